//! The file of marks that a hosting game keeps: a name, then three columns a race, then whatever else the server has.

use mazerace_protocol::{RaceId, RaceMs, Results, Text, to_csv};
use mazerace_session::{Outcome, Race};

use crate::standings::places;

const CELLS_A_RACE: usize = 3;
/// How the server's sheet begins the title of a race's column, and marks someone who did not finish.
const SERVER_RACE_TITLE: &str = "Race ";
const SERVER_NO_FINISH: &str = "DNF";

/// It follows the server's sheet. Only with an older server, which has none, does it add up the results by itself.
#[derive(Default)]
pub struct ScoreSheet {
    /// Each race's number in the room.
    numbers: Vec<usize>,
    added: Vec<RaceId>,
    extra_titles: Vec<String>,
    rows: Vec<Row>,
}

struct Row {
    name: Text,
    races: Vec<String>,
    extras: Vec<String>,
}

/// A name, a time, steps and a place.
type Mark<'a> = (&'a Text, Option<RaceMs>, u32, Option<u32>);

impl ScoreSheet {
    pub fn is_empty(&self) -> bool {
        self.numbers.is_empty()
    }

    /// Takes over the server's sheet, which knows who is who and outlasts this game. One with no race changes nothing.
    pub fn replace_with(&mut self, server_csv: &str) {
        let mut reader = csv::ReaderBuilder::new().has_headers(false).from_reader(server_csv.as_bytes());
        let Ok(records) = reader.records().collect::<Result<Vec<_>, _>>() else { return };
        let Some((titles, records)) = records.split_first() else { return };
        let number = |title: &str| title.strip_prefix(SERVER_RACE_TITLE)?.split(' ').next()?.parse::<usize>().ok();
        if !titles.iter().any(|title| number(title).is_some()) {
            return;
        }
        let cells = |record: &csv::StringRecord, of_races: bool| {
            let cells = titles.iter().zip(record).skip(1).filter(|(title, _)| number(title).is_some() == of_races);
            Vec::from_iter(cells.map(|(_, cell)| cell.to_owned()))
        };
        let translate = |cell: String| if cell == SERVER_NO_FINISH { t!("sheet-no-finish") } else { cell };
        let row = |record: &csv::StringRecord| Row {
            name: record.get(0).unwrap_or_default().into(),
            races: cells(record, true).into_iter().map(translate).collect(),
            extras: cells(record, false),
        };
        self.numbers = titles.iter().filter_map(number).step_by(CELLS_A_RACE).collect();
        (self.extra_titles, self.rows) = (cells(titles, false), records.iter().map(row).collect());
    }

    pub fn add(&mut self, results: &Results) {
        self.add_race(&results.race, results.standings.iter().map(|it| (&it.name, it.time_ms, it.steps, it.place)));
    }

    /// For a race that the host leaves before its results come: the finishes so far stand. One not yet begun is none.
    pub fn add_cut_short(&mut self, race: &Race) {
        let racers = race.standings();
        let marks = racers.iter().zip(places(&racers, |a, b| a.outcome == b.outcome)).map(|(racer, place)| {
            let time = if let Outcome::Finished(time) = racer.outcome { Some(time) } else { None };
            (&racer.name, time, racer.steps, time.map(|_| place))
        });
        if racers.iter().any(|racer| racer.steps > 0) {
            self.add_race(race.id(), marks);
        }
    }

    pub fn to_csv(&self) -> String {
        let titles = self.numbers.iter().flat_map(|&race| {
            [t!("sheet-time", race = race), t!("sheet-steps", race = race), t!("sheet-place", race = race)]
        });
        let header = Vec::from_iter([t!("name")].into_iter().chain(titles).chain(self.extra_titles.clone()));
        let line = |row: &Row| [&[row.name.to_string()], &row.races[..], &row.extras[..]].concat();
        to_csv([header].into_iter().chain(self.rows.iter().map(line)))
    }

    /// One row a name. A race that is heard of again after a drop is kept once.
    fn add_race<'a>(&mut self, race: &RaceId, marks: impl Iterator<Item = Mark<'a>>) {
        if self.added.contains(race) {
            return;
        }
        self.added.push(race.clone());
        self.numbers.push(self.numbers.last().map_or(1, |last| last + 1));
        let (before, after) = ((self.numbers.len() - 1) * CELLS_A_RACE, self.numbers.len() * CELLS_A_RACE);
        for (name, time, steps, place) in marks {
            let index = self.rows.iter().position(|row| row.is_of(name)).unwrap_or_else(|| {
                let extras = vec![String::new(); self.extra_titles.len()];
                self.rows.push(Row { name: name.clone(), races: Vec::new(), extras });
                self.rows.len() - 1
            });
            let place = place.map_or_else(|| t!("sheet-no-finish"), |place| place.to_string());
            self.rows[index].races.resize(before, String::new());
            self.rows[index].races.extend([time.map(in_seconds).unwrap_or_default(), steps.to_string(), place]);
        }
        self.rows.iter_mut().for_each(|row| row.races.resize(after, String::new()));
        self.rows.sort_by_cached_key(|row| row.name.search_key());
    }
}

impl Row {
    /// In the server's sheet, a name that would run as a formula has an apostrophe in front.
    fn is_of(&self, name: &Text) -> bool {
        self.name == *name || self.name.strip_prefix('\'') == Some(name)
    }
}

/// Without minutes, since a colon suits neither a spreadsheet nor a file's name.
pub fn in_seconds(time: RaceMs) -> String {
    format!("{}.{:03}", time.0 / 1000, time.0 % 1000)
}

#[cfg(test)]
mod tests {
    use mazerace_maze::{Grid, Tile};
    use mazerace_protocol::{PlayerId, Standing};

    use super::*;

    fn race(id: &str, racers: &[(&str, Option<i64>)]) -> Results {
        let standings = (1..).zip(racers).map(|(place, &(name, time))| {
            let standing = Standing::builder().id(PlayerId(place)).name(name.into()).place(time.map(|_| place));
            standing.time_ms(time.map(RaceMs)).steps(60 + place).points(0).build()
        });
        let results = Results::builder().race(RaceId(id.into())).round(1).rows(Grid::filled(1, 1, Tile::Floor));
        results.standings(standings.collect()).build()
    }

    #[test]
    fn leavers_latecomers_and_non_finishers_each_have_a_row() {
        let mut sheet = ScoreSheet::default();
        sheet.add(&race("a", &[("Zoë", Some(6050)), ("bo", None)]));
        sheet.add(&race("a", &[("Zoë", Some(6050)), ("bo", None)]));
        sheet.add(&race("b", &[("=Ann", Some(71_000)), ("Zoë", Some(72_500))]));
        let csv = sheet.to_csv();
        let rows: Vec<&str> = csv.lines().skip(1).collect();
        assert_eq!(rows, ["'=Ann,,,,71.000,61,1", "bo,,62,DNF,,,", "Zoë,6.050,61,1,72.500,62,2"]);
    }

    #[test]
    fn the_servers_sheet_keeps_the_files_columns_in_their_places_and_the_points_go_last() {
        let mut sheet = ScoreSheet::default();
        sheet.add(&race("a", &[("Rude", Some(6050))]));
        let titles = "Race 7 time (s),Race 7 steps,Race 7 place";
        sheet.replace_with(&format!("\u{feff}Name,Points,{titles}\r\nÉmile,10,6.050,61,1\r\nZoe,0,,3,DNF\r\n"));
        sheet.add(&race("b", &[("Zoe", Some(7000))]));
        let header = format!("\u{feff}Name,{titles},{},Points", titles.replace('7', "8"));
        assert_eq!(
            Vec::from_iter(sheet.to_csv().lines()),
            [&header, "Émile,6.050,61,1,,,,10", "Zoe,,3,DNF,7.000,61,1,0"]
        );
    }

    #[test]
    fn every_row_is_as_long_as_the_titles() {
        let mut sheet = ScoreSheet::default();
        sheet.replace_with("Name,Points\r\nAnn,0\r\n");
        assert_eq!(sheet.to_csv(), ScoreSheet::default().to_csv());
        sheet.replace_with("Name,Points,Race 1 time (s),Race 1 steps,Race 1 place\r\nAnn,10,6.050,61,1\r\n");
        sheet.add(&race("b", &[("Bo", Some(7000))]));
        assert_eq!(Vec::from_iter(sheet.to_csv().lines().skip(1)), ["Ann,6.050,61,1,,,,10", "Bo,,,,7.000,61,1,"]);
    }
}
