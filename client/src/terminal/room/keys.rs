//! Which key does what in a room.

use mazerace_game::room::{Directions, Intent, Offer, RoomModel, Screen, offers, race_view};
use mazerace_maze::Direction;
use ratatui::crossterm::event::KeyCode;

pub(super) struct Binding {
    pub(super) key: KeyCode,
    pub(super) action: Action,
    /// The key's name and what it does, for the footer. None if another binding's hint covers it.
    pub(super) hint: Option<(String, String)>,
}

pub(super) enum Action {
    Intent(Intent),
    Steer(Direction),
    /// Moves the host's pick this far down the list of names.
    Pick(isize),
    Answer(bool),
    HandIn,
    Internet,
    ShowBoards,
}

/// The model's offers, with the screen's `own` keys before the way out.
pub(super) fn around(model: &RoomModel, own: Vec<Binding>) -> Vec<Binding> {
    let is_between_races = matches!(model.screen(), Screen::Lobby | Screen::Results);
    let mut bindings = match race_view(model).filter(|_| !is_between_races).map(|view| view.directions) {
        Some(Directions::Steer) => directions(t!("terminal-run"), Action::Steer),
        Some(Directions::MoveCursor) => {
            directions(t!("terminal-cursor"), |way| Action::Intent(Intent::MoveCursor(way)))
        }
        Some(_) => up_and_down(t!("terminal-follow"), |places| Action::Intent(Intent::FollowNext(places))).into(),
        None => Vec::new(),
    };
    bindings.extend(offers(model).into_iter().filter_map(of_offer));
    let way_out = bindings.pop();
    bindings.extend(own);
    let mut hint = Some(("1-6".into(), t!("terminal-emote")));
    for ((offer, _), digit) in model.emotes().into_iter().flat_map(|bar| bar.offers).zip('1'..) {
        bindings.push(Binding { key: KeyCode::Char(digit), action: Action::Intent(offer.intent), hint: hint.take() });
    }
    if is_between_races {
        bindings.push(bind(KeyCode::Char('l'), t!("leaderboard"), Action::ShowBoards));
    }
    bindings.extend(way_out);
    bindings
}

pub(super) fn of_offer(offer: Offer) -> Option<Binding> {
    let key = match offer.intent {
        _ if !offer.is_enabled => return None,
        _ if offer.is_primary => KeyCode::Enter,
        Intent::Ready(_) | Intent::Restart => KeyCode::Char('r'),
        Intent::Start => KeyCode::Char('s'),
        Intent::GiveUp | Intent::ShowGallery(_) => KeyCode::Char('g'),
        Intent::SameMaze => KeyCode::Char('m'),
        Intent::ShowLobby | Intent::ShowResults | Intent::ShowDailyMaze => KeyCode::Char('o'),
        Intent::Close => KeyCode::Char('c'),
        Intent::Kick(_) => KeyCode::Char('x'),
        Intent::Pardon(_) => KeyCode::Char('p'),
        Intent::Rename(_) => KeyCode::Char('n'),
        Intent::Lock(_) => KeyCode::Char('k'),
        Intent::SetTeam(_, team) => KeyCode::F(team.0 as u8),
        Intent::EndRace => KeyCode::Backspace,
        Intent::Leave => KeyCode::Esc,
        _ => return None,
    };
    Some(bind(key, offer.label, Action::Intent(offer.intent)))
}

pub(super) fn yes_or_cancel(yes: String) -> Vec<Binding> {
    vec![bind(KeyCode::Enter, yes, Action::Answer(true)), bind(KeyCode::Esc, t!("cancel"), Action::Answer(false))]
}

pub(super) fn letter(letter: char, label: String, intent: Intent) -> Binding {
    bind(KeyCode::Char(letter), label, Action::Intent(intent))
}

pub(super) fn up_and_down(label: String, action: impl Fn(isize) -> Action) -> [Binding; 2] {
    [
        Binding { key: KeyCode::Up, action: action(-1), hint: Some(("↑↓".into(), label)) },
        Binding { key: KeyCode::Down, action: action(1), hint: None },
    ]
}

fn directions(label: String, action: impl Fn(Direction) -> Action) -> Vec<Binding> {
    let keys = [
        (KeyCode::Up, 'w', Direction::Up),
        (KeyCode::Left, 'a', Direction::Left),
        (KeyCode::Down, 's', Direction::Down),
        (KeyCode::Right, 'd', Direction::Right),
    ];
    let mut hint = Some(("←↑↓→ WASD".into(), label));
    let keys = keys.into_iter().flat_map(|(arrow, letter, way)| [(arrow, way), (KeyCode::Char(letter), way)]);
    keys.map(|(key, direction)| Binding { key, action: action(direction), hint: hint.take() }).collect()
}

pub(super) fn bind(key: KeyCode, label: String, action: Action) -> Binding {
    let name = match key {
        KeyCode::Char(' ') => "Space".into(),
        KeyCode::Char(letter) => letter.to_ascii_uppercase().into(),
        KeyCode::Enter => "Enter".into(),
        KeyCode::Backspace => "Bksp".into(),
        other => other.to_string(),
    };
    Binding { key, action, hint: Some((name, label)) }
}
