//! What a board's name says about it.

use jiff::civil::Date;
use mazerace_maze::Difficulty;
use mazerace_protocol::Board;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Kind {
    Matched { difficulty: Difficulty, fog: bool },
    Daily(Date),
    Course,
    Unknown,
}

impl Kind {
    pub(super) fn of(board: &Board) -> Self {
        match board.difficulty_and_fog() {
            Some((difficulty, fog)) => Self::Matched { difficulty, fog },
            None if board.is_course() => Self::Course,
            None => board.daily_date().map_or(Self::Unknown, Self::Daily),
        }
    }

    pub(super) fn title(self) -> String {
        match self {
            Self::Matched { difficulty, fog } => format!("{}{}", label(difficulty), if fog { ", in fog" } else { "" }),
            Self::Daily(date) => format!("Daily maze, {}", date.strftime("%-d %B %Y")),
            Self::Course => "One course".into(),
            Self::Unknown => "No such board".into(),
        }
    }

    pub(super) fn explanation(self) -> String {
        match self {
            Self::Matched { difficulty, .. } => {
                let (side, steps) = (difficulty.side(), difficulty.par_steps());
                format!("A new {side}×{side} maze every race, always {steps} steps by the shortest way.")
            }
            Self::Daily(_) => "One maze for everyone until midnight UTC. Only the first try counts.".into(),
            Self::Course => "Everyone who has finished this very maze under the same rules.".into(),
            Self::Unknown => "Check its name, or choose one of those above.".into(),
        }
    }
}

pub(super) fn label(difficulty: Difficulty) -> &'static str {
    match difficulty {
        Difficulty::Easy => "Easy",
        Difficulty::Medium => "Medium",
        Difficulty::Hard => "Hard",
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_board_is_titled_by_its_name() {
        let titles = ["hard-fog", "easy", "daily-2027-01-05", "daily-2027-13-05", "course-d3b24a81"]
            .map(|name| Kind::of(&name.parse().unwrap()).title());
        assert_eq!(titles, ["Hard, in fog", "Easy", "Daily maze, 5 January 2027", "No such board", "One course"]);
    }
}
