//! Typing into one line of text.

use ratatui::crossterm::event::{Event, KeyCode, KeyEvent, KeyModifiers};
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};
use tui_input::backend::crossterm::to_input_request;
use tui_input::{Input, InputRequest};

/// Far more than any invite.
const MAX_BYTES: usize = 1000;

#[derive(Default)]
pub(super) struct TextField(Input);

impl TextField {
    pub(super) fn new(text: String) -> Self {
        Self(Input::new(text))
    }

    pub(super) fn text(&self) -> &str {
        self.0.value()
    }

    /// Returns whether the key or the paste was for the text.
    pub(super) fn edit(&mut self, event: &Event) -> bool {
        if let Event::Paste(text) = event {
            let letters = text.trim().chars().map(|letter| if letter.is_control() { ' ' } else { letter });
            for letter in letters.take(MAX_BYTES) {
                self.apply(InputRequest::InsertChar(letter));
            }
            return true;
        }
        let request = event.as_key_event().and_then(shell_key).or_else(|| to_input_request(event));
        request.map(|request| self.apply(request)).is_some()
    }

    /// With its cursor. A secret is shown as dots.
    pub(super) fn spans(&self, is_secret: bool) -> [Span<'static>; 3] {
        let mut letters = self.text().chars().map(|letter| if is_secret { '•' } else { letter });
        let before = String::from_iter(letters.by_ref().take(self.0.cursor()));
        let under_cursor = letters.next().unwrap_or(' ').to_string();
        [before.bold(), under_cursor.reversed(), String::from_iter(letters).bold()]
    }

    /// Between its label and what is wrong with it.
    pub(super) fn line(&self, label: &str, problem: &str) -> Line<'static> {
        let (label, problem) = (format!("{label} "), format!(" {problem}"));
        Line::from_iter([label.into()].into_iter().chain(self.spans(false)).chain([problem.into()]))
    }

    fn apply(&mut self, request: InputRequest) {
        match request {
            InputRequest::InsertChar(letter) if letter.is_control() => {}
            InputRequest::InsertChar(_) | InputRequest::Yank if self.text().len() >= MAX_BYTES => {}
            _ => _ = self.0.handle(request),
        }
    }
}

/// The keys of a shell that tui-input lacks, or expects with a Meta that terminals do not send.
fn shell_key(key: KeyEvent) -> Option<InputRequest> {
    Some(match (key.modifiers, key.code) {
        (KeyModifiers::CONTROL, KeyCode::Char('d')) => InputRequest::DeleteNextChar,
        (KeyModifiers::CONTROL, KeyCode::Backspace) => InputRequest::DeletePrevWord,
        (KeyModifiers::SHIFT, KeyCode::Backspace) => InputRequest::DeletePrevChar,
        (KeyModifiers::ALT, KeyCode::Char('b') | KeyCode::Left) => InputRequest::GoToPrevWord,
        (KeyModifiers::ALT, KeyCode::Char('f') | KeyCode::Right) => InputRequest::GoToNextWord,
        (KeyModifiers::ALT, KeyCode::Char('d')) => InputRequest::DeleteNextWord,
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_paste_is_one_line_of_bounded_length() {
        let mut field = TextField::default();
        field.edit(&Event::Paste(" Ann\r\x1bLee\n".into()));
        assert_eq!(field.text(), "Ann  Lee");
        field.edit(&Event::Paste("x".repeat(1 << 20)));
        assert_eq!(field.text().len(), MAX_BYTES);
    }
}
