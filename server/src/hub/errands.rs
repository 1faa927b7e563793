//! The slow work that a room asks for, and the way back for its answers.

use std::sync::Arc;

use jiff::Timestamp;
use mazerace_protocol::{Failure, MazeChoice};

use super::LiveRoom;
use crate::{
    record::Finish,
    room::{CourseRequest, SaveNews},
    saver::Listener,
    socket::Link,
};

impl LiveRoom {
    /// News goes through the room, which knows if the finisher has come back on another connection. If they have left
    /// it, or it has closed, the news goes to the connection on which they finished.
    pub(super) fn listener(self: &Arc<Self>, finish: &Finish, link: &Arc<Link>) -> Listener {
        let (live, link) = (Arc::downgrade(self), Arc::downgrade(link));
        let (race, run) = (finish.race.id.clone(), finish.run.id);
        let stop_timing = self.hub.metrics.time_save();
        let tell = move |news: SaveNews| {
            if matches!(news, SaveNews::Saved(_)) {
                stop_timing();
            }
            let pass_on =
                |live: Arc<Self>| live.drive(|room, _| room.handle_save_news(run, race.clone(), news.clone()));
            if live.upgrade().and_then(pass_on) != Some(true)
                && let Some(link) = link.upgrade()
            {
                link.send(&news.into_message(race.clone()));
            }
        };
        Listener { race: finish.race.id.clone(), run, tell: Box::new(tell) }
    }

    pub(super) async fn draw(self: Arc<Self>, request: CourseRequest) {
        let ticket = request.ticket;
        if let Err(failure) = self.draw_and_start(request).await {
            self.drive(|room, now| room.handle_course(now, ticket, Err(failure)));
        }
    }

    async fn draw_and_start(self: &Arc<Self>, request: CourseRequest) -> Result<(), Failure> {
        let upload = match &request.settings.maze {
            MazeChoice::Uploaded { id } => self.hub.store.upload(id).await?,
            _ => None,
        };
        let tiles = match (&request.settings.maze, &upload) {
            (MazeChoice::Generated { recipe, .. }, _) => usize::from(recipe.width) * usize::from(recipe.height),
            (_, upload) => upload.as_ref().map_or(0, |maze| maze.grid().tiles().len()),
        };
        let live = Arc::clone(self);
        // Starting is part of the job, since a large `race` is slow to encode too.
        let job = move || {
            if live.inspect(|room| room.awaits(request.ticket)) == Some(true) {
                let course = request.draw(Timestamp::now(), upload);
                live.drive(|room, now| room.handle_course(now, request.ticket, course));
            }
        };
        self.hub.workshop.run(tiles, job).await
    }
}
