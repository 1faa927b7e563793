//! Reading a race back.

use mazerace_protocol::{PlayerId, RaceId, RaceMs, Replay, Run};

use super::{Store, StoreError, is_id, maze_of, sql::values};

/// A race as it is stored. Decoding a long one is slow, so the caller chooses where that happens.
pub struct StoredRace {
    id: RaceId,
    /// Board, tiles, `step_ms`, `fog` and `clock`.
    course: (String, String, i64, i64, String),
    /// Id, name, time, steps and moves.
    runs: Vec<(i64, String, Option<i64>, i64, String)>,
}

impl Store {
    /// `None` if the race has no finisher, or is still on: its replay would give the maze and the way through away.
    pub async fn race(&self, id: &RaceId) -> Result<Option<StoredRace>, StoreError> {
        if !is_id(&id.0) {
            return Ok(None);
        }
        let mut db = self.backend.read().await?;
        let sql = "SELECT course, running_on FROM races WHERE id = $1";
        let Some((course, running_on)) = db.row::<(String, Option<String>)>(sql, values![&*id.0]).await? else {
            return Ok(None);
        };
        if let Some(server) = running_on
            && self.backend.is_alive(&mut db, &server).await?
        {
            return Ok(None);
        }
        let sql = "SELECT id, tiles, step_ms, fog, clock FROM courses WHERE id = $1";
        let course = db.row(sql, values![&*course]).await?;
        let sql = "SELECT id, shown_name, time_ms, steps, moves FROM runs WHERE race = $1
                   ORDER BY time_ms IS NULL, time_ms, id";
        let runs = db.rows(sql, values![&*id.0]).await?;
        Ok(course.map(|course| StoredRace { id: id.clone(), course, runs }))
    }
}

impl StoredRace {
    pub(crate) fn bytes(&self) -> usize {
        self.course.1.len() + self.runs.iter().map(|(.., moves)| moves.len()).sum::<usize>()
    }

    /// The replay.
    pub fn decode(self) -> Result<Replay, StoreError> {
        let (course, tiles, step_ms, fog, clock) = self.course;
        let runs = self.runs.into_iter().map(|(id, name, time_ms, steps, moves)| {
            let run = Run::builder().id(Some(PlayerId(id as u32))).name(name.into()).time_ms(time_ms.map(RaceMs));
            Ok(run.steps(steps as u32).moves(serde_json::from_str(&moves).map_err(StoreError::unreadable)?).build())
        });
        Ok(Replay::builder()
            .race(self.id)
            .course(course.try_into().map_err(StoreError::unreadable)?)
            .maze(maze_of(&tiles)?)
            .step_ms(step_ms as u32)
            .fog(Some(fog as u32))
            .clock(serde_json::from_value(clock.into()).map_err(StoreError::unreadable)?)
            .runs(runs.collect::<Result<_, StoreError>>()?)
            .build())
    }
}
