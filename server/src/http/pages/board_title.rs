//! What a page calls a board.

use mazerace_maze::Difficulty;
use mazerace_protocol::Board;
use mazerace_text::{Language, t};

use super::request::format_date;

pub(super) fn title(board: &Board, lang: Language) -> String {
    match *board {
        Board::Standard { difficulty, fog: false } => difficulty_name(difficulty, lang),
        Board::Standard { difficulty, fog: true } => {
            t!(lang, "board-fog", difficulty = difficulty_name(difficulty, lang))
        }
        Board::Daily(date) => t!(lang, "board-daily", date = format_date(date, lang)),
        Board::Course(_) => t!(lang, "board-one-course"),
        Board::Unknown(_) => t!(lang, "board-unknown"),
    }
}

pub(super) fn explanation(board: &Board, lang: Language) -> String {
    match board {
        Board::Standard { difficulty, .. } => {
            t!(lang, "board-difficulty-explanation", side = difficulty.side(), steps = difficulty.par_steps())
        }
        Board::Daily(_) => t!(lang, "board-daily-explanation"),
        Board::Course(_) => t!(lang, "board-course-explanation"),
        Board::Unknown(_) => t!(lang, "board-unknown-explanation"),
    }
}

pub(super) fn difficulty_name(difficulty: Difficulty, lang: Language) -> String {
    match difficulty {
        Difficulty::Easy => t!(lang, "difficulty-easy"),
        Difficulty::Medium => t!(lang, "difficulty-medium"),
        Difficulty::Hard => t!(lang, "difficulty-hard"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_board_is_titled_by_its_name() {
        let [english, chinese] = ["en", "zh-CN"].map(|tag| {
            ["hard-fog", "easy", "daily-2027-01-05", "daily-2027-13-05", "course-d3b24a81d3b24a81d3b24a81"]
                .map(|name| title(&name.parse().unwrap(), Language::closest([tag])))
        });
        assert_eq!(english, ["Hard in fog", "Easy", "Daily maze, 5 Jan 2027", "No such board", "One course"]);
        assert_eq!(chinese[2], "每日迷宫 2027年1月5日");
    }
}
