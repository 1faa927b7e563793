//! `mazerace load`: a crowd of racers, to see what a server can take.

mod member;
mod tally;

use std::process::ExitCode;
use std::sync::Arc;
use std::time::Duration;

use anyhow::Context;
use clap::{Args, value_parser};
use futures_util::future::try_join_all;
use futures_util::{StreamExt, TryStreamExt, stream};
use mazerace_maze::Recipe;
use mazerace_protocol::{ClientMessage, MazeChoice, ServerUrl, Settings};
use tokio::task::JoinSet;
use tokio::time::{Instant, sleep, sleep_until};

use self::member::Member;
use self::tally::{Sightings, Tally};
use super::output::print;

/// Connections that are opened at once.
const ARRIVALS: usize = 32;
/// For the server's pace to follow the load.
const WARM_UP: Duration = Duration::from_secs(2);

#[derive(Args, Clone)]
pub(super) struct LoadArgs {
    /// A server of your own. Unless it is on loopback, raise its --address-* limits first.
    #[arg(long, value_name = "URL")]
    server: ServerUrl,

    /// Rooms that race.
    #[arg(long, value_name = "N", default_value_t = 10, value_parser = value_parser!(u16).range(..=5000))]
    rooms: u16,

    /// Racers in each room. Each makes 10 moves a second, and none ever finishes.
    #[arg(long, value_name = "N", default_value_t = 8, value_parser = value_parser!(u16).range(2..=64))]
    racers: u16,

    /// Watchers in each room.
    #[arg(long, value_name = "N", default_value_t = 0, value_parser = value_parser!(u16).range(..=256))]
    watchers: u16,

    /// Further connections, which say hello and nothing more.
    #[arg(long, value_name = "N", default_value_t = 0)]
    idle: u16,

    /// The side of each maze, in tiles.
    #[arg(long, value_name = "TILES", default_value_t = 31, value_parser = value_parser!(u16).range(5..=513))]
    size: u16,

    /// Close each room after about this many seconds, and open another.
    #[arg(long, value_name = "S", value_parser = value_parser!(u16).range(1..))]
    room_life: Option<u16>,

    /// How long to measure for.
    #[arg(long, value_name = "S", default_value_t = 10, value_parser = value_parser!(u16).range(1..=3600))]
    seconds: u16,
}

impl LoadArgs {
    pub(super) async fn run(self) -> anyhow::Result<ExitCode> {
        // Many systems allow a process only 1024 open files unless it asks for more.
        let _ = rlimit::increase_nofile_limit(u64::MAX);
        let (tally, mut tasks) = (Arc::new(Tally::default()), JoinSet::new());
        let mut idlers = stream::iter(0..self.idle).map(|_| Member::connect(&self.server)).buffer_unordered(ARRIVALS);
        while let Some(idler) = idlers.try_next().await? {
            tasks.spawn(idler.idle());
        }
        let rooms_at_once = ARRIVALS.div_ceil(self.racers.into());
        let mut rooms = stream::iter(0..self.rooms).map(|_| self.open_room()).buffer_unordered(rooms_at_once);
        while let Some(members) = rooms.try_next().await? {
            tasks.spawn(self.clone().keep_racing(members, Arc::clone(&tally)));
        }

        let measure = async {
            sleep(WARM_UP).await;
            print("measuring\n")?;
            tally.reset();
            sleep(Duration::from_secs(self.seconds.into())).await;
            print(format!("{}\n", tally.report(self.seconds)))
        };
        tokio::select! {
            done = measure => done?,
            Some(failed) = tasks.join_next() => failed.context("a connection's task failed")??,
        }
        Ok(ExitCode::SUCCESS)
    }

    /// The racers come first, and the race has been asked for.
    async fn open_room(&self) -> anyhow::Result<Vec<Member>> {
        let mut settings = Settings::default();
        settings.maze = MazeChoice::Generated {
            recipe: Recipe { width: self.size, height: self.size, ..Recipe::default() },
            seed: None,
        };
        (settings.countdown_ms, settings.time_limit_s) = (0, 2 * 3600);
        let mut members = vec![Member::connect(&self.server).await?];
        let (server, code) = (
            &self.server,
            members[0].enter(ClientMessage::Create { settings: Some((&settings).into()), watch: None }).await?,
        );
        for index in 1..self.racers + self.watchers {
            members.push(Member::join(server, code, index >= self.racers).await?);
        }
        members[0].send(&ClientMessage::Start).await?;
        Ok(members)
    }

    /// Ends only by failing.
    async fn keep_racing(self, mut members: Vec<Member>, tally: Arc<Tally>) -> anyhow::Result<()> {
        loop {
            let life =
                self.room_life.map(|seconds| Duration::from_secs(seconds.into()).mul_f64(rand::random_range(0.5..1.5)));
            // The last to join is the last to be sent each tick.
            let (sightings, observer) = (Sightings::new(&tally), members.len() - 1);
            let race = members.iter_mut().enumerate().map(|(index, member)| member.race(&sightings, index == observer));
            tokio::select! {
                failed = try_join_all(race) => return failed.map(drop),
                () = sleep_until(Instant::now() + life.unwrap_or_default()), if life.is_some() => {}
            }
            try_join_all(members.iter_mut().map(|member| member.send(&ClientMessage::Leave))).await?;
            members = self.open_room().await?;
        }
    }
}
