//! The upper part of the file dialog: the current path, the usual folders, and the list of files.

use std::io;
use std::path::{Path, PathBuf};

use egui::{Align, Align2, Key, Modifiers, Painter, Rect, ScrollArea, Sense, Stroke, StrokeKind, Ui, vec2};

use super::listing::{Entry, Listing, MAX_ENTRIES};
use crate::files::paths::{self, short_name};
use crate::net::Task;
use crate::window::theme::{self, GAP};
use crate::window::widgets::{Button, Row, area, paint_text, row, scrolling};

const ROW_HEIGHT: f32 = 32.0;
const BAR_HEIGHT: f32 = 36.0;
const PLACES_WIDTH: f32 = 160.0;

pub(super) struct Browser {
    listing: Listing,
    loading: Task<io::Result<Listing>>,
    load_error: Option<io::Error>,
    places: Vec<PathBuf>,
    finding_places: Task<Vec<PathBuf>>,
    filter: String,
    /// Indices into the listing.
    shown: Vec<usize>,
    /// An index into `shown`.
    selected: Option<usize>,
    /// The row that must be scrolled into view.
    scroll_to: Option<usize>,
}

/// What the player did in the browser.
pub(super) enum Action {
    ChangedFolder,
    Selected,
    DoubleClicked,
}

impl Browser {
    pub(super) fn new(folder: PathBuf) -> Self {
        let mut browser = Self {
            listing: Listing { folder: folder.clone(), entries: Vec::new() },
            loading: Task::default(),
            load_error: None,
            places: vec![folder.clone()],
            finding_places: Task::blocking(paths::places),
            filter: String::new(),
            shown: Vec::new(),
            selected: None,
            scroll_to: None,
        };
        browser.open(folder);
        browser
    }

    pub(super) fn folder(&self) -> &Path {
        &self.listing.folder
    }

    pub(super) fn open(&mut self, folder: PathBuf) {
        self.listing = Listing { folder: folder.clone(), entries: Vec::new() };
        self.loading = Task::blocking(move || Listing::read(&folder));
        self.load_error = None;
        self.set_filter("");
    }

    pub(super) fn open_parent(&mut self) {
        if let Some(parent) = self.folder().parent() {
            self.open(parent.to_owned());
        }
    }

    /// Shows only the names with `text` in them, and selects none.
    pub(super) fn set_filter(&mut self, text: &str) {
        self.filter = text.into();
        self.shown = self.listing.matching(text);
        self.selected = None;
        self.scroll_to = Some(0);
    }

    pub(super) fn selection(&self) -> Option<&Entry> {
        Some(&self.listing.entries[self.shown[self.selected?]])
    }

    /// The only entry that the filter leaves.
    pub(super) fn sole_match(&self) -> Option<PathBuf> {
        let [only] = self.shown[..] else { return None };
        Some(self.folder().join(&self.listing.entries[only].name))
    }

    /// Unless `can_select_files`, files are listed greyed out.
    pub(super) fn show(&mut self, ui: &mut Ui, height: f32, can_select_files: bool) -> Option<Action> {
        self.poll_tasks(ui);
        let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::hover());
        let (bar, rest) = rect.split_top_bottom_at_y(rect.top() + BAR_HEIGHT);
        let (places, list) = rest.with_min_y(rest.top() + GAP).split_left_right_at_x(rect.left() + PLACES_WIDTH);

        let up = Button::new(t!("files-up")).width(PLACES_WIDTH - GAP).height(BAR_HEIGHT);
        let up = row(ui, bar, Align::Min, |ui| up.enabled(self.folder().parent().is_some()).pressed(ui));
        paint_path(ui.painter(), bar.with_min_x(list.left()), self.folder());
        let place = area(ui, places.with_max_x(places.right() - GAP), |ui| self.show_places(ui));
        let place = place.or_else(|| self.folder().parent().filter(|_| up).map(Path::to_owned));

        ui.painter().rect_filled(list, theme::CORNER, theme::GROUND);
        let moved = self.handle_arrow_keys(ui, can_select_files).then_some(Action::Selected);
        let clicked = area(ui, list.shrink(6.0), |ui| self.show_entries(ui, can_select_files));
        if let Some(empty_message) = self.empty_message() {
            let galley =
                ui.painter().layout(empty_message, theme::regular(theme::BODY), theme::MUTED, list.width() * 0.8);
            ui.painter().galley(list.center() - galley.size() / 2.0, galley, theme::MUTED);
        }
        place.map(|place| self.open(place)).map(|()| Action::ChangedFolder).or(clicked).or(moved)
    }

    fn poll_tasks(&mut self, ui: &Ui) {
        if let Some(mut places) = self.finding_places.take() {
            places.retain(|place| !self.places.contains(place));
            self.places.append(&mut places);
        }
        match self.loading.take() {
            Some(Ok(listing)) => {
                self.shown = listing.matching(&self.filter);
                self.listing = listing;
            }
            Some(Err(error)) => self.load_error = Some(error),
            None if self.loading.is_pending() => ui.ctx().request_repaint(),
            None => {}
        }
    }

    /// Says why the list is empty, if it is.
    fn empty_message(&self) -> Option<String> {
        Some(match &self.load_error {
            _ if !self.shown.is_empty() => return None,
            _ if self.loading.is_pending() => t!("loading"),
            Some(error) => t!("files-unlisted", cause = error.to_string()),
            None if self.filter.trim().is_empty() => t!("files-empty"),
            None if self.filter.contains(std::path::is_separator) => t!("files-typed-path"),
            None => t!("files-no-match"),
        })
    }

    fn show_places(&self, ui: &mut Ui) -> Option<PathBuf> {
        scrolling(ui, "places", |ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            let mut chosen = None;
            for place in &self.places {
                let mut row = Row::clickable(ui, ROW_HEIGHT).marked(place == self.folder());
                row.rest(&short_name(place), theme::MUTED);
                if row.response.clicked() {
                    ui.input_mut(|input| input.consume_key(Modifiers::NONE, Key::Enter));
                    chosen = Some(place.clone());
                }
            }
            chosen
        })
    }

    /// The arrows work even while the text field has the focus. Returns whether the selection was moved.
    fn handle_arrow_keys(&mut self, ui: &Ui, can_select_files: bool) -> bool {
        let moves = [(Key::ArrowDown, 1), (Key::ArrowUp, -1), (Key::PageDown, 10), (Key::PageUp, -10)];
        let presses = |key| ui.input_mut(|input| input.count_and_consume_key(Modifiers::NONE, key)).cast_signed();
        let by: isize = moves.into_iter().map(|(key, rows)| presses(key) * rows).sum();
        if by == 0 {
            return false;
        }
        let selectable = self.shown.partition_point(|&index| can_select_files || self.listing.entries[index].is_folder);
        // Counted from 1, so that going up from the first row selects nothing again.
        let number = self.selected.map_or(0, |index| index + 1).saturating_add_signed(by).min(selectable);
        self.selected = number.checked_sub(1);
        self.scroll_to = self.selected;
        true
    }

    fn show_entries(&mut self, ui: &mut Ui, can_select_files: bool) -> Option<Action> {
        ui.spacing_mut().item_spacing.y = 0.0;
        let count = self.shown.len() + usize::from(self.listing.entries.len() == MAX_ENTRIES && !self.shown.is_empty());
        let list = ScrollArea::vertical().id_salt("entries").auto_shrink(false).animated(false).drag_to_scroll(false);
        let shown = list.show_rows(ui, ROW_HEIGHT, count, |ui, rows| {
            if let Some(index) = self.scroll_to.take() {
                let top = ui.max_rect().top() + (index as f32 - rows.start as f32) * ROW_HEIGHT;
                ui.scroll_to_rect(Rect::from_x_y_ranges(ui.max_rect().x_range(), top..=top + ROW_HEIGHT), None);
            }
            rows.fold(None, |action, index| self.show_entry(ui, index, can_select_files).or(action))
        });
        shown.inner
    }

    fn show_entry(&mut self, ui: &mut Ui, index: usize, can_select_files: bool) -> Option<Action> {
        let mut row = Row::new(ui, ROW_HEIGHT).marked(self.selected == Some(index));
        let Some(entry) = self.shown.get(index).map(|&index| &self.listing.entries[index]) else {
            row.rest(&t!("files-too-many"), theme::MUTED);
            return None;
        };
        let selectable = can_select_files || entry.is_folder;
        // Not focusable, or Tab would have to pass every file.
        let response = ui.interact(row.response.rect, ui.id().with(index), Sense::CLICK);
        if selectable && response.hovered() {
            row.painter.rect_filled(response.rect, 8, theme::TEXT.gamma_multiply(0.06));
        }
        let icon = row.take_left(32.0);
        paint_icon(&row.painter, icon, entry.is_folder);
        let name = entry.name.to_string_lossy().replace(char::is_control, " ");
        row.rest(&name, if selectable { theme::TEXT } else { theme::MUTED.gamma_multiply(0.7) });
        (selectable && response.clicked()).then(|| {
            let again = self.selected.replace(index) == Some(index);
            if again && response.double_clicked() { Action::DoubleClicked } else { Action::Selected }
        })
    }
}

/// A path that is too long is cut at its beginning.
fn paint_path(painter: &Painter, rect: Rect, path: &Path) {
    let (text, font) = (path.display().to_string(), theme::regular(theme::BODY));
    let fits = |text: &String| painter.layout_no_wrap(text.clone(), font.clone(), theme::TEXT).size().x <= rect.width();
    let tails = text.match_indices(std::path::is_separator).skip(1).map(|(at, _)| format!("…{}", &text[at..]));
    let shown = std::iter::once(text.clone()).chain(tails).find(fits).unwrap_or_else(|| short_name(path));
    paint_text(painter, rect, Align2::LEFT_CENTER, &shown, font, theme::TEXT);
}

fn paint_icon(painter: &Painter, cell: Rect, is_folder: bool) {
    let centre = cell.left_center() + vec2(10.0, 1.0);
    if is_folder {
        let body = Rect::from_center_size(centre, vec2(20.0, 14.0));
        painter.rect_filled(Rect::from_min_size(body.min - vec2(0.0, 3.0), vec2(9.0, 8.0)), 2, theme::ACCENT);
        painter.rect_filled(body, 2, theme::ACCENT);
    } else {
        let page = Rect::from_center_size(centre, vec2(14.0, 18.0));
        painter.rect_stroke(page, 2, Stroke::new(1.5, theme::MUTED), StrokeKind::Inside);
    }
}
