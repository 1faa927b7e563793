//! Worksheets: mazes laid out on sheets, and then their answers.

use mazerace_maze::file::{Drawing, Legend};
use mazerace_maze::{Difficulty, Maze, Seed};
use mazerace_protocol::MazeChoice;
use mazerace_text::Language;
use serde::{Deserialize, Serialize};

use crate::text::Describe;
use crate::{Mode, Size};

/// Enough for a class in which nobody has their neighbour's.
pub const MAX_MAZES: usize = 60;

/// What to print, but for a maze of the player's own.
#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct PrintOptions {
    /// One of [`kinds`].
    pub kind: String,
    /// Of the first maze. The others count up from it.
    pub seed: String,
    pub count: usize,
    pub per_sheet: usize,
    pub has_answers: bool,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "Worksheet"))]
pub struct Sheet {
    pub is_answers: bool,
    pub mazes: Vec<PrintedMaze>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct PrintedMaze {
    /// Its number, and for an answer its steps.
    pub caption: String,
    pub svg: String,
    /// For its link.
    pub code: String,
}

/// The id, the name and the mazes of each kind that can be printed.
pub fn kinds(lang: Language) -> Vec<(&'static str, String, MazeChoice)> {
    let standard = Difficulty::ALL.map(|it| (it.name(), Size::Standard(it).describe(lang), it.into()));
    let modes = [("items", Mode::Items), ("shape", Mode::Shape)];
    standard
        .into_iter()
        .chain(modes.map(|(id, mode)| (id, mode.describe(lang), mode.maze(Difficulty::Medium))))
        .collect()
}

/// With `own`, there are so many copies of that maze, and one answer. It fails with what is wrong with the options.
pub fn sheets(options: &PrintOptions, own: Option<&Maze>, lang: Language) -> Result<Vec<Sheet>, String> {
    if !(1..=MAX_MAZES).contains(&options.count) {
        return Err(t!(lang, "print-count-invalid", most = MAX_MAZES));
    }
    let mazes = own.map_or_else(|| generate(options, lang), |maze| Ok(vec![maze.clone(); options.count]))?;
    let printed = |is_answers: bool, (index, maze): (usize, &Maze)| {
        let answer = if is_answers { maze.shortest_path() } else { None };
        let number = if own.is_some() { 1 } else { index + 1 };
        let caption = match &answer {
            Some(moves) => t!(lang, "print-answer", number = number, steps = moves.len()),
            None if is_answers => t!(lang, "print-no-answer", number = number),
            None => t!(lang, "print-maze", number = number),
        };
        let svg = Drawing { name: Some(&caption), answer: answer.as_deref(), legend: legend(lang) }.to_svg(maze);
        PrintedMaze { caption, svg, code: maze.to_code() }
    };
    let answers = if options.has_answers { &mazes[..if own.is_some() { 1 } else { mazes.len() }] } else { &[] };
    let mut sheets = Vec::new();
    for (is_answers, mazes) in [(false, &mazes[..]), (true, answers)] {
        let numbered = Vec::from_iter(mazes.iter().enumerate());
        for group in numbered.chunks(options.per_sheet.max(1)) {
            sheets.push(Sheet { is_answers, mazes: group.iter().map(|&maze| printed(is_answers, maze)).collect() });
        }
    }
    Ok(sheets)
}

/// For an SVG file too.
pub fn legend(lang: Language) -> Legend {
    Legend([
        t!(lang, "tool-start"),
        t!(lang, "tool-goal"),
        t!(lang, "legend-key"),
        t!(lang, "legend-door"),
        t!(lang, "legend-trap"),
        t!(lang, "legend-portal"),
    ])
}

fn generate(options: &PrintOptions, lang: Language) -> Result<Vec<Maze>, String> {
    let kind = kinds(lang).into_iter().find(|(id, ..)| id.eq_ignore_ascii_case(options.kind.trim()));
    let (.., choice) = kind.ok_or_else(|| t!(lang, "print-kind-invalid"))?;
    let first: Seed =
        options.seed.trim().parse().map_err(|_| t!(lang, "seed-invalid", most = Seed::MAX.to_string()))?;
    let seeds = (first.get()..).map(Seed::from_bits).take(options.count);
    Ok(seeds.filter_map(|seed| choice.generate(seed)).collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_seeds_count_up_and_the_answers_begin_on_a_sheet_of_their_own() {
        let options =
            PrintOptions { kind: "Medium".into(), seed: "5".into(), count: 3, per_sheet: 2, has_answers: true };
        let sheets = sheets(&options, None, Language::english()).unwrap();
        let layout = Vec::from_iter(sheets.iter().map(|sheet| (sheet.is_answers, sheet.mazes.len())));
        assert_eq!(layout, [(false, 2), (false, 1), (true, 2), (true, 1)]);
        assert_eq!(Maze::from_code(&sheets[1].mazes[0].code), Some(Difficulty::Medium.generate(Seed::from_bits(7))));
        assert_eq!(sheets[3].mazes[0].caption, "Maze 3: 112 steps");
    }

    #[test]
    fn the_answer_to_a_maze_with_no_way_through_says_so() {
        let options = PrintOptions { kind: "".into(), seed: "".into(), count: 2, per_sheet: 2, has_answers: true };
        let sheets = sheets(&options, Some(&Maze::from_rows(&["S#G"]).unwrap()), Language::english()).unwrap();
        let captions = Vec::from_iter(sheets.iter().flat_map(|sheet| &sheet.mazes).map(|maze| &*maze.caption));
        assert_eq!(captions, ["Maze 1", "Maze 1", "Maze 1: no way through"]);
    }
}
