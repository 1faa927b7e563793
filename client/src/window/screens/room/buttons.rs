//! The buttons that a room's screens share, and the key of each offer.

use egui::{Key, Ui};
use mazerace_game::room::{Intent, Offer, RoomModel, Screen, offers};

use crate::play::OpenRoom;
use crate::window::app::App;
use crate::window::input::Control;
use crate::window::navigation::Go;
use crate::window::screens::settings::SettingsScreen;
use crate::window::widgets::{Button, Page, error};

pub(super) const HEIGHT: f32 = 48.0;

/// A page whose way back is the model's way out, and the offers that are left for its footer.
pub(super) fn page(ui: &mut Ui, model: &RoomModel, title: &str, intents: &mut Vec<Intent>) -> (Page, Vec<Offer>) {
    let mut offers = offers(model);
    let way_out = offers.pop().map(|offer| offer.label).unwrap_or_default();
    let page = Page::with_back_label(ui, title, 1400.0, way_out);
    intents.extend(page.back.then_some(Intent::Leave));
    (page, offers)
}

/// Returns the offer's intent if its button or its key was pressed. `style` sizes the button.
pub(super) fn offer(
    ui: &mut Ui,
    app: &App,
    model: &RoomModel,
    offer: Offer,
    style: impl Fn(Button) -> Button,
) -> Option<Intent> {
    let control = match offer.intent {
        Intent::Restart => Some(Control::Restart),
        Intent::Start if model.kind.is_solo() && model.screen() == Screen::Results => Some(Control::Restart),
        Intent::GiveUp => Some(Control::GiveUp),
        _ => None,
    };
    let button = Button::new(offer.label);
    let button = match (&offer.intent, control) {
        _ if offer.is_primary => button.lit(offer.intent != Intent::Ready(false)).key(Key::Enter),
        (_, Some(control)) => button.cap(&control.key(app.input.layout, app.preferences())),
        (Intent::Ready(_), _) => button.key(Key::R),
        (Intent::SameMaze, _) => button.key(Key::M),
        (Intent::ShowLobby | Intent::ShowResults | Intent::ShowDailyMaze, _) => button.key(Key::O),
        (Intent::Close, _) => button.key(Key::Q),
        (Intent::EndRace, _) => button.key(Key::Backspace).cap("Bksp"),
        (Intent::Leave, _) => button.key(Key::Escape),
        _ => button,
    };
    let keys_are_ours = offer.is_enabled && ui.memory(|memory| memory.top_modal_layer().is_none());
    let is_bound_key = keys_are_ours && control.is_some_and(|control| app.is_pressed(control));
    (style(button).enabled(offer.is_enabled).pressed(ui) || is_bound_key).then_some(offer.intent)
}

/// The player's own settings, which need not cost them the room.
pub(super) fn settings(ui: &mut Ui, app: &App) -> Go {
    let is_pressed = Button::new(t!("title-settings")).quiet().key(Key::F10).height(36.0).pressed(ui);
    if is_pressed { Go::to(SettingsScreen::new(app)) } else { Go::Stay }
}

/// Nothing until there is a file.
pub(super) fn score_sheet(ui: &mut Ui, app: &mut App, room: &OpenRoom) {
    let hidden = app.preferences().hide_invite;
    match room.sheet.status(hidden) {
        Some(Err(failure)) => error(ui, &failure),
        Some(Ok(file)) if Button::new(t!("sheet-where")).quiet().height(32.0).pressed(ui) => {
            let file = file.display().to_string();
            ui.ctx().copy_text(file.clone());
            // The file's name holds the room's code.
            app.toasts.tell(if hidden { t!("sheet-path-copied-hidden") } else { t!("sheet-path-copied", file = file) });
        }
        _ => {}
    }
}
