//! Something true to be proud of, for more people than the winner.

use mazerace_text::Language;
use std::collections::BTreeSet;

use mazerace_maze::{Distances, Maze, Point, Tile};
use mazerace_protocol::limits::WALL_SIGHT_TILES;
use mazerace_protocol::{PlayerId, RaceMs, Results, Standing};

use crate::Timeline;
use crate::text::Describe;

const PHOTO_FINISH: RaceMs = RaceMs(200);
/// Less is the luck of any race.
const FEWEST_PLACES_GAINED: u32 = 2;
const MAX_AWARDS: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Award {
    /// The steps that their walls added to the others' shortest ways.
    BestWalls(u32),
    /// The places gained since the winner was half way.
    Comeback(u32),
    /// The places gained since the last race.
    MostImproved(u32),
    /// The margin over the next finisher.
    PhotoFinish(RaceMs),
    /// The fewest steps of any finisher.
    CleanestRoute(u32),
    /// The most tiles stood on.
    Explorer(u32),
}

/// All that an award is judged on.
pub(crate) struct Evidence<'a> {
    pub(crate) results: &'a Results,
    pub(crate) maze: &'a Maze,
    pub(crate) distances: &'a Distances,
    pub(crate) timelines: &'a [Timeline],
}

impl Evidence<'_> {
    /// Each goes to someone who is best at it, or to nobody. Nobody gets two, and the winner only the one for walls.
    pub(crate) fn awards(&self) -> Vec<(PlayerId, Award)> {
        let standings = &self.results.standings;
        let kinds = [
            best(standings, |racer| self.cost_of_walls(racer.id).filter(|&steps| steps > 0), Award::BestWalls),
            best(standings, |racer| self.places_since_half_way(racer), Award::Comeback),
            best(standings, |racer| places_gained(racer.last_place?, racer.place?), Award::MostImproved),
            self.photo_finishes(),
            best(standings, |racer| racer.time_ms.map(|_| !racer.steps), |inverted| Award::CleanestRoute(!inverted)),
            best(standings, |racer| self.tiles_stood_on(racer.id), Award::Explorer),
        ];
        let mut awards: Vec<(PlayerId, Award)> = Vec::new();
        for candidates in kinds.into_iter().filter(|_| standings.len() > 1) {
            let is_due = |(racer, award): &(&Standing, Award)| {
                (racer.place != Some(1) || matches!(award, Award::BestWalls(_)))
                    && awards.iter().all(|(id, _)| *id != racer.id)
            };
            let winner = candidates.into_iter().find(is_due);
            awards.extend(winner.map(|(racer, award)| (racer.id, award)));
        }
        awards.truncate(MAX_AWARDS);
        awards
    }

    /// For each rival, from where they came upon the first of these walls: their way with them, less that without.
    fn cost_of_walls(&self, owner: PlayerId) -> Option<u32> {
        let walls = &self.results.walls;
        let is_only_theirs = |at: &Point| walls.iter().all(|wall| wall.at() != *at || wall.id == owner);
        let own = Vec::from_iter(walls.iter().map(|wall| wall.at()).filter(is_only_theirs));
        let mut grid = own.first().map(|_| self.maze.grid().clone())?;
        for &at in own.iter().filter(|&&at| self.maze.grid().contains(at)) {
            grid.set(at, Tile::Floor);
        }
        let without = Distances::new(&Maze::new(grid).ok()?);
        let sees_one =
            |from: Point| own.iter().any(|at| at.x.abs_diff(from.x).max(at.y.abs_diff(from.y)) <= WALL_SIGHT_TILES);
        let cost = |timeline: &Timeline| {
            let &from = timeline.positions.iter().find(|position| sees_one(position.at))?;
            self.distances.steps_to_goal(from)?.checked_sub(without.steps_to_goal(from)?)
        };
        Some(self.timelines.iter().filter(|timeline| timeline.id != Some(owner)).filter_map(cost).sum())
    }

    fn places_since_half_way(&self, racer: &Standing) -> Option<u32> {
        let half_way = RaceMs(self.results.standings.first()?.time_ms?.0 / 2);
        let to_go =
            |timeline: &Timeline| self.distances.steps_to_goal(timeline.position_at(half_way)).unwrap_or(u32::MAX);
        let own = to_go(self.timeline(racer.id)?);
        places_gained(1 + self.timelines.iter().filter(|timeline| to_go(timeline) < own).count() as u32, racer.place?)
    }

    /// The closest first.
    fn photo_finishes(&self) -> Vec<(&Standing, Award)> {
        let pairs = self.results.standings.iter().zip(self.results.standings.iter().skip(1));
        let margins = pairs.filter_map(|(ahead, behind)| Some((ahead, behind.time_ms? - ahead.time_ms?)));
        let mut close = Vec::from_iter(margins.filter(|(_, margin)| (RaceMs(1)..=PHOTO_FINISH).contains(margin)));
        close.sort_by_key(|&(_, margin)| margin);
        close.into_iter().map(|(racer, margin)| (racer, Award::PhotoFinish(margin))).collect()
    }

    /// None unless they went well beyond the shortest way.
    fn tiles_stood_on(&self, id: PlayerId) -> Option<u32> {
        let positions = &self.timeline(id)?.positions;
        let tiles = BTreeSet::from_iter(positions.iter().map(|position| (position.at.x, position.at.y))).len() as u32;
        Some(tiles)
            .filter(|&tiles| self.distances.steps_to_goal(positions[0]).is_some_and(|par| 4 * tiles > 5 * (par + 1)))
    }

    fn timeline(&self, id: PlayerId) -> Option<&Timeline> {
        self.timelines.iter().find(|timeline| timeline.id == Some(id))
    }
}

impl Award {
    pub(crate) fn title(self, lang: Language) -> String {
        match self {
            Self::BestWalls(_) => t!(lang, "award-walls"),
            Self::Comeback(_) => t!(lang, "award-comeback"),
            Self::MostImproved(_) => t!(lang, "award-improved"),
            Self::PhotoFinish(_) => t!(lang, "award-photo-finish"),
            Self::CleanestRoute(_) => t!(lang, "award-cleanest"),
            Self::Explorer(_) => t!(lang, "award-explorer"),
        }
    }
}

/// What earned it.
impl Describe for Award {
    fn describe(&self, lang: Language) -> String {
        match *self {
            Self::BestWalls(steps) => t!(lang, "award-walls-detail", steps = steps),
            Self::Comeback(places) | Self::MostImproved(places) => t!(lang, "award-places-detail", places = places),
            Self::PhotoFinish(margin) => t!(lang, "award-photo-finish-detail", time = margin.to_string()),
            Self::CleanestRoute(steps) => t!(lang, "award-cleanest-detail", steps = steps),
            Self::Explorer(tiles) => t!(lang, "award-explorer-detail", tiles = tiles),
        }
    }
}

/// Everyone who shares the highest score.
fn best(
    racers: &[Standing],
    score: impl Fn(&Standing) -> Option<u32>,
    award: fn(u32) -> Award,
) -> Vec<(&Standing, Award)> {
    let scores = Vec::from_iter(racers.iter().filter_map(|racer| Some((racer, score(racer)?))));
    let highest = scores.iter().map(|&(_, score)| score).max();
    scores
        .into_iter()
        .filter(|&(_, score)| Some(score) == highest)
        .map(|(racer, score)| (racer, award(score)))
        .collect()
}

fn places_gained(from: u32, to: u32) -> Option<u32> {
    from.checked_sub(to).filter(|&gained| gained >= FEWEST_PLACES_GAINED)
}

#[cfg(test)]
mod tests {
    use mazerace_protocol::{PlacedWall, ServerMessage};

    use serde_json::json;

    use super::*;
    use crate::sparse_message;

    /// The wall at 6,0 closes a way of 8 steps, and leaves one of 12.
    const ROWS: [&str; 3] = ["S.....#.G", ".####.##.", "........."];
    const ROUND: &str = "ddrrrrrrrruu";

    /// Each racer is when they set off and their moves, in order of id. All finish.
    fn race(racers: &[(i64, &str)]) -> (Results, Vec<Timeline>) {
        let maze = Maze::from_rows(&ROWS).unwrap();
        let time = |&(start, moves): &(i64, &str)| RaceMs(start + 100 * moves.len() as i64);
        let standings = (1..).zip(racers).map(|(id, racer)| {
            let place = 1 + racers.iter().filter(|other| time(other) < time(racer)).count();
            json!({
                "id": id, "name": "", "place": place, "time_ms": time(racer), "steps": racer.1.len(), "points": 0,
                "moves": racer.1,
            })
        });
        let message =
            json!({"type": "results", "race": "r", "round": 1, "rows": ROWS, "standings": Vec::from_iter(standings)});
        let ServerMessage::Results(mut results) = sparse_message::completed(message) else { unreachable!() };
        let timelines = results.standings.iter().zip(racers).map(|(standing, &(start, _))| {
            let mut timeline = Timeline::of_standing(&maze, standing, RaceMs(100));
            for at in &mut timeline.starts {
                *at = *at + RaceMs(start);
            }
            timeline
        });
        let timelines = timelines.collect();
        results.standings.sort_by_key(|standing| standing.place);
        (*results, timelines)
    }

    fn awards((results, timelines): &(Results, Vec<Timeline>)) -> Vec<(u32, Award)> {
        let maze = Maze::from_rows(&ROWS).unwrap();
        let evidence = Evidence { results, maze: &maze, distances: &Distances::new(&maze), timelines };
        evidence.awards().into_iter().map(|(id, award)| (id.0, award)).collect()
    }

    #[test]
    fn a_wall_counts_the_steps_that_it_cost_the_others() {
        let mut race = race(&[(0, "rrrrrddrrruu"), (900, ROUND)]);
        race.0.walls = vec![PlacedWall { id: PlayerId(2), x: 6, y: 0 }];
        assert_eq!(awards(&race), [(2, Award::BestWalls(4))]);
    }

    #[test]
    fn a_late_starter_who_passes_two_has_made_a_comeback_and_a_close_pair_a_photo_finish() {
        let dawdling = "ddrrrrrrrlrlrlrlrlrruu";
        let race = race(&[(0, ROUND), (0, dawdling), (150, dawdling), (700, ROUND)]);
        assert_eq!(awards(&race), [(4, Award::Comeback(2)), (2, Award::PhotoFinish(RaceMs(150)))]);
    }

    #[test]
    fn an_award_that_only_the_winner_has_earned_goes_to_nobody() {
        assert_eq!(awards(&race(&[(0, ROUND), (900, "rlddrrrrrrrruu")])), []);
        assert_eq!(awards(&race(&[(0, ROUND), (900, ROUND)])), [(2, Award::CleanestRoute(12))]);
    }

    #[test]
    fn the_most_improved_has_gained_most_places_since_the_last_race() {
        let mut now = race(&[0, 600, 900, 300].map(|start| (start, ROUND)));
        for standing in &mut now.0.standings {
            standing.last_place = Some(standing.id.0);
        }
        assert_eq!(awards(&now)[0], (4, Award::MostImproved(2)));
    }
}
