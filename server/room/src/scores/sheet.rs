//! A room's marks as a spreadsheet.

use mazerace_protocol::{Name, Sheet, Text, to_csv};

use super::history::{History, Mark, Row};
use crate::{entrant::Entrant, roster::Roster};

const CELLS_PER_MARK: usize = 3;

/// One person's line. Someone who is here but has not raced yet has no `row`.
struct Line<'a> {
    entrant: Entrant,
    shown_name: &'a Text,
    row: Option<&'a Row>,
}

/// Only the room's creator may know who is behind each alias: the host's role can pass to a pupil.
pub(crate) fn sheet(history: &History, roster: &Roster, is_for_creator: bool) -> Sheet {
    let lines = lines(history, roster);
    let behind_alias = |line: &Line| roster.name_behind_alias(&line.entrant).map(Name::to_string);
    let has_typed_names = is_for_creator && lines.iter().any(|line| behind_alias(line).is_some());

    let mut header = vec!["Name".to_owned(), "Points".to_owned()];
    header.extend(has_typed_names.then(|| "Typed name".to_owned()));
    for number in history.race_numbers() {
        header.extend(["time (s)", "steps", "place"].map(|what| format!("Race {number} {what}")));
    }
    let cells = |line: &Line| {
        let mut cells = vec![line.shown_name.to_string(), line.row.map_or(0, |row| row.points).to_string()];
        cells.extend(has_typed_names.then(|| behind_alias(line).unwrap_or_default()));
        let mark = |number| line.row?.marks.iter().find(|mark| mark.number == number);
        cells.extend(history.race_numbers().flat_map(|number| mark(number).map(mark_cells).unwrap_or_default()));
        cells
    };
    let csv = to_csv([header].into_iter().chain(lines.iter().map(cells)));
    Sheet::builder().csv(csv).barred(roster.bars().players()).build()
}

/// About how many cells the sheet has.
pub(crate) fn sheet_cells(history: &History) -> usize {
    history.rows().len() * history.race_numbers().count() * CELLS_PER_MARK
}

/// By name, without the server's bots and those who are barred.
fn lines<'a>(history: &'a History, roster: &'a Roster) -> Vec<Line<'a>> {
    let line = |row: &'a Row| Line { entrant: row.entrant.clone(), shown_name: &row.shown_name, row: Some(row) };
    let mut lines: Vec<_> = history.rows().iter().map(line).collect();
    for member in roster.iter().filter(|member| !member.watching) {
        let entrant = member.entrant();
        if lines.iter().all(|line| line.entrant != entrant) {
            lines.push(Line { entrant, shown_name: &member.shown_name, row: None });
        }
    }
    lines.retain(|line| line.entrant.key().is_some_and(|key| !roster.bars().contains(key)));
    lines.sort_by_cached_key(|line| line.shown_name.search_key());
    lines
}

fn mark_cells(mark: &Mark) -> [String; CELLS_PER_MARK] {
    [
        mark.time.map(|time| format!("{}.{:03}", time.0 / 1000, time.0 % 1000)).unwrap_or_default(),
        mark.steps.to_string(),
        mark.place.map_or_else(|| "DNF".to_owned(), |place| place.to_string()),
    ]
}
