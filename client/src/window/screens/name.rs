//! The one question that a new player is asked.

use crate::text::Describe;
use egui::{Rect, Ui, vec2};
use mazerace_protocol::Name;

use super::title::Title;
use crate::play::PlayArgs;
use crate::window::app::App;
use crate::window::navigation::{Go, Screen};
use crate::window::widgets::{Button, Field, area, caption, error, heading};
use crate::window::{draw, theme};

pub(super) struct NamePrompt {
    typed: String,
    /// Stands in for an empty field, so that the mouse alone gets past this screen.
    suggestion: String,
    problem: Option<String>,
    args: PlayArgs,
}

impl NamePrompt {
    pub(super) fn new(args: PlayArgs) -> Self {
        let suggestion = t!("name-suggestion", number = rand::random_range(10..100));
        Self { typed: String::new(), suggestion, problem: None, args }
    }

    fn submit(&mut self, app: &mut App) -> Go {
        match if self.typed.is_empty() { &self.suggestion } else { &self.typed }.parse::<Name>() {
            Ok(name) => {
                app.change_preferences(|preferences| preferences.name = Some(name));
                Go::instead(Title::new(self.args.clone()))
            }
            Err(problem) => {
                self.problem = Some(problem.describe());
                Go::Stay
            }
        }
    }
}

impl Screen for NamePrompt {
    fn name(&self) -> &'static str {
        "name"
    }

    fn show(&mut self, ui: &mut Ui, app: &mut App) -> Go {
        let window = ui.max_rect().shrink(theme::MARGIN);
        let column = Rect::from_center_size(window.center(), vec2(460.0, 400.0).min(window.size()));
        draw::logo(ui.painter(), column);
        area(ui, column.with_min_y(column.top() + 120.0), |ui| {
            heading(ui, &t!("name-question"));
            if Field::new(&mut self.typed, &self.suggestion).main().changed(ui) {
                self.problem = None;
            }
            caption(ui, &t!("name-explanation"));
            let submitted = Button::primary(t!("name-continue")).width(ui.available_width()).height(56.0).pressed(ui);
            if let Some(problem) = &self.problem {
                error(ui, problem);
            }
            if submitted { self.submit(app) } else { Go::Stay }
        })
    }
}
