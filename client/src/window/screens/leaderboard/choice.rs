//! Which board to show.

use egui::{Align, Key, Rect, Ui, vec2};
use jiff::civil::Date;
use mazerace_game::text::Describe;
use mazerace_maze::Difficulty;
use mazerace_protocol::{Board, ServerUrl};

use crate::system::environment::today;
use crate::window::app::App;
use crate::window::widgets::{Button, area, hotkey, keyed_segments, row, stepper};

/// How many days back the daily boards can be paged.
const DAILY_HISTORY_DAYS: usize = 365;

#[derive(Clone, PartialEq)]
pub(super) struct Choice {
    /// None stands for this computer.
    pub(super) server: Option<ServerUrl>,
    pub(super) bots: bool,
    tab: Tab,
    fog: bool,
    day: Date,
    /// Of the race just run.
    course: Option<Board>,
}

#[derive(Clone, Copy, PartialEq)]
enum Tab {
    Difficulty(Difficulty),
    Daily,
    Course,
}

impl Choice {
    pub(super) fn new(server: Option<ServerUrl>, course: Option<Board>, boards: &[Board]) -> Self {
        let day = boards.iter().find_map(Board::daily_date).unwrap_or_else(today);
        let tab = if course.is_some() { Tab::Course } else { Tab::Difficulty(Difficulty::Easy) };
        let fallback = Self { server, bots: false, tab, fog: false, day, course };
        let mut shared = shared_tabs().flat_map(|tab| [false, true].map(|fog| Self { tab, fog, ..fallback.clone() }));
        shared.find(|choice| boards.contains(&choice.board())).unwrap_or(fallback.clone())
    }

    pub(super) fn board(&self) -> Board {
        match (self.tab, &self.course) {
            (Tab::Difficulty(difficulty), _) => Board::difficulty(difficulty, self.fog),
            (Tab::Course, Some(course)) => course.clone(),
            _ => Board::daily(self.day),
        }
    }

    /// Returns whether it changed.
    pub(super) fn edit(&mut self, ui: &mut Ui, app: &App, header: Rect, filters: Rect) -> bool {
        let before = self.clone();
        row(ui, header.with_min_x(header.left().max(header.right() - 420.0)), Align::Min, |ui| {
            self.pick_server(ui, app)
        });
        area(ui, filters, |ui| {
            self.pick_tab(ui);
            ui.horizontal(|ui| self.pick_variant(ui));
        });
        *self != before
    }

    fn pick_server(&mut self, ui: &mut Ui, app: &App) {
        let mut servers: Vec<Option<&ServerUrl>> = vec![None];
        servers.extend(app.preferences().recent_servers.iter().map(Some));
        let current = self.server.clone();
        let mut index = servers.iter().position(|&server| server == current.as_ref()).unwrap_or_else(|| {
            servers.push(current.as_ref());
            servers.len() - 1
        });
        stepper(ui, &mut index, 0..servers.len(), |index| app.server_label(servers[index]));
        if hotkey(ui, Key::S) {
            index = (index + 1) % servers.len();
        }
        self.server = servers[index].cloned();
    }

    fn pick_tab(&mut self, ui: &mut Ui) {
        let tabs: Vec<Tab> = shared_tabs().chain(self.course.is_some().then_some(Tab::Course)).collect();
        let label = |tab| match tab {
            Tab::Difficulty(difficulty) => Difficulty::describe(&difficulty),
            Tab::Daily => t!("maze-daily"),
            Tab::Course => t!("board-course"),
        };
        let keys = [Key::Num1, Key::Num2, Key::Num3, Key::Num4, Key::Num5];
        keyed_segments(ui, &mut self.tab, tabs.into_iter().zip(keys).map(|(tab, key)| (tab, label(tab), Some(key))));
    }

    fn pick_variant(&mut self, ui: &mut Ui) {
        let toggle = |ui: &mut Ui, label: String, key, value: &mut bool| {
            *value ^= Button::new(label).lit(*value).key(key).height(36.0).pressed(ui);
        };
        toggle(ui, t!("board-bots"), Key::B, &mut self.bots);
        match self.tab {
            Tab::Difficulty(_) => toggle(ui, t!("mode-fog"), Key::F, &mut self.fog),
            Tab::Daily => {
                let mut days: Vec<Date> = today().series(jiff::Span::new().days(-1)).take(DAILY_HISTORY_DAYS).collect();
                days.reverse();
                let size = vec2(ui.available_width().min(280.0), 36.0);
                ui.allocate_ui(size, |ui| stepper(ui, &mut self.day, days, |day| day.to_string()));
            }
            Tab::Course => {}
        }
    }
}

fn shared_tabs() -> impl Iterator<Item = Tab> {
    Difficulty::ALL.map(Tab::Difficulty).into_iter().chain([Tab::Daily])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_starts_on_the_shared_board_of_the_race_or_else_its_course() {
        let course: Board = "c-1".parse().unwrap();
        for shared in ["hard-fog", "medium", "daily-2026-02-03", "c-1"] {
            let boards = [course.clone(), shared.parse().unwrap()];
            assert_eq!(Choice::new(None, Some(course.clone()), &boards).board().as_str(), shared);
        }
    }
}
