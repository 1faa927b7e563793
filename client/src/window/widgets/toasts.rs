//! Short messages that come and go at the top of the window.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use egui::{Align2, Area, Color32, Context, Frame, Id, Label, Order, RichText, Stroke, vec2};

use crate::window::bidi::in_drawing_order;
use crate::window::theme;

const MAX_SHOWN: usize = 3;

#[derive(Default)]
pub(in crate::window) struct Toasts(VecDeque<Toast>);

struct Toast {
    text: String,
    colour: Color32,
    until: Instant,
}

impl Toasts {
    pub(in crate::window) fn tell(&mut self, text: String) {
        self.push(text, theme::GOOD);
    }

    pub(in crate::window) fn warn(&mut self, text: String) {
        self.push(text, theme::BAD);
    }

    pub(in crate::window) fn clear_warnings(&mut self) {
        self.0.retain(|toast| toast.colour != theme::BAD);
    }

    pub(in crate::window) fn show(&mut self, ctx: &Context) {
        self.0.retain(|toast| Instant::now() < toast.until);
        if self.0.is_empty() {
            return;
        }
        let area = Area::new(Id::new("toasts")).order(Order::Tooltip).interactable(false);
        area.anchor(Align2::CENTER_TOP, vec2(0.0, theme::GAP)).show(ctx, |ui| {
            ui.set_max_width(640.0_f32.min(ctx.screen_rect().width() * 0.8));
            for toast in &self.0 {
                let frame = Frame::NONE.fill(theme::RAISED).stroke(Stroke::new(1.5, toast.colour));
                frame.corner_radius(theme::CORNER).inner_margin(12).show(ui, |ui| {
                    ui.add(Label::new(RichText::new(in_drawing_order(&toast.text)).color(theme::TEXT)).wrap());
                });
            }
        });
    }

    fn push(&mut self, text: String, colour: Color32) {
        self.0.retain(|toast| toast.text != text);
        if self.0.len() == MAX_SHOWN {
            self.0.pop_front();
        }
        let reading_time = Duration::from_secs(2) + Duration::from_millis(60) * text.len().min(300) as u32;
        self.0.push_back(Toast { text, colour, until: Instant::now() + reading_time });
    }
}
