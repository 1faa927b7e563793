//! Reading a race back.

use mazerace_maze::Maze;
use mazerace_protocol::{PlayerId, RaceId, RaceMs, Replay, Run};

use super::{
    backend::Backend,
    columns::is_id,
    error::StoreError,
    mazes::StoredMaze,
    transaction::{from_row, values},
};

/// `[1234567,"right"],`
pub(crate) const BYTES_PER_STEP: usize = 18;

pub(crate) enum RaceStatus {
    /// There is no such race, or nobody has finished it.
    Unknown,
    /// Its replay is withheld, since it would give away the maze and the way through.
    Running,
    Over(StoredRace),
}

/// A race as it is stored. Decoding a long one is slow, so the caller chooses where that happens.
pub struct StoredRace {
    id: RaceId,
    course: Course,
    /// Id, name, time, steps, whether a bot, and moves.
    runs: Vec<(i64, String, Option<i64>, i64, i64, String)>,
}

struct Course {
    id: String,
    maze: StoredMaze,
    step_ms: i64,
    fog: i64,
    clock: String,
}

from_row!(Course { id, step_ms, fog, clock; maze });

pub(super) async fn race_status(backend: &Backend, id: &RaceId) -> Result<RaceStatus, StoreError> {
    if !is_id(&id.0) {
        return Ok(RaceStatus::Unknown);
    }
    let mut db = backend.read().await?;
    let sql = "SELECT course, running_on FROM races WHERE id = $1";
    let Some((course, running_on)) = db.row::<(String, Option<String>)>(sql, values![&*id.0]).await? else {
        return Ok(RaceStatus::Unknown);
    };
    if let Some(server) = running_on
        && backend.is_alive(&mut db, &server).await?
    {
        return Ok(RaceStatus::Running);
    }
    let sql = "SELECT courses.id, tiles, step_ms, fog, clock FROM courses JOIN mazes ON mazes.id = maze
               WHERE courses.id = $1";
    let course = db.row(sql, values![&*course]).await?;
    let sql = "SELECT id, shown_name, time_ms, steps, bot, moves FROM runs WHERE race = $1
               ORDER BY time_ms IS NULL, time_ms, id";
    let runs = db.rows(sql, values![&*id.0]).await?;
    Ok(course.map_or(RaceStatus::Unknown, |course| RaceStatus::Over(StoredRace { id: id.clone(), course, runs })))
}

pub(super) async fn replay_bytes(backend: &Backend, id: &RaceId) -> Result<usize, StoreError> {
    if !is_id(&id.0) {
        return Ok(0);
    }
    let sql = "SELECT CAST(width * height + $2 * (SELECT coalesce(sum(steps), 0) FROM runs WHERE race = $1) AS BIGINT)
               FROM races JOIN courses ON courses.id = races.course JOIN mazes ON mazes.id = maze
               WHERE races.id = $1";
    Ok(backend.read().await?.count(sql, values![&*id.0, BYTES_PER_STEP as i64]).await? as usize)
}

impl StoredRace {
    pub(crate) fn is_in(&self, maze: &Maze) -> bool {
        self.course.maze == StoredMaze::encode(maze)
    }

    /// Whether a finisher's run is on the bots' boards. Without such a run, whether every finisher's is.
    pub(crate) fn is_on_bots_board(&self, run: Option<PlayerId>) -> bool {
        let finishers = || self.runs.iter().filter(|(_, _, time_ms, ..)| time_ms.is_some());
        let chosen = run.and_then(|run| finishers().find(|(id, ..)| *id == i64::from(run.0)));
        chosen.map_or_else(|| finishers().all(|(.., bot, _)| *bot != 0), |(.., bot, _)| *bot != 0)
    }

    /// The replay.
    pub fn decode(self) -> Result<Replay, StoreError> {
        let Course { id: course, maze, step_ms, fog, clock } = self.course;
        let runs = self.runs.into_iter().map(|(id, name, time_ms, steps, _, moves)| {
            Ok(Run {
                id: Some(PlayerId(id as u32)),
                name: name.into(),
                time_ms: time_ms.map(RaceMs),
                steps: steps as u32,
                moves: serde_json::from_str(&moves).map_err(StoreError::unreadable)?,
            })
        });
        Ok(Replay {
            race: self.id,
            course: course.try_into().map_err(StoreError::unreadable)?,
            maze: maze.decode()?,
            step_ms: step_ms as u32,
            fog: Some(fog as u32),
            clock: serde_json::from_value(clock.into()).map_err(StoreError::unreadable)?,
            runs: runs.collect::<Result<_, StoreError>>()?,
            version: Replay::VERSION,
        })
    }
}
