//! The game in a terminal, on the same session code as the window.

mod boards;
mod dash;
mod maze;
mod menu;
mod room;
mod style;

use std::io::{self, IsTerminal};
use std::mem::ManuallyDrop;
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Duration;

use anyhow::{Context, ensure};
use ratatui::crossterm::event::{self, Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers};
use ratatui::{DefaultTerminal, Frame};

use self::menu::Menu;
use crate::cli::PlayArgs;
use crate::host::SoloServer;
use crate::net::Task;
use crate::profile::{Profile, StoredError};
use crate::signals;
use crate::text::{self, Describe};

const FRAME: Duration = Duration::from_millis(15);
const STILL_FRAME: Duration = Duration::from_millis(100);

struct App {
    data_dir: PathBuf,
    profile: Profile,
    solo_server: SoloServer,
    /// What went wrong last. The next key clears it.
    complaint: Option<String>,
}

trait Screen {
    /// Runs before every frame, also while covered. Returns where to go.
    fn update(&mut self, app: &mut App) -> Go;
    fn draw(&self, frame: &mut Frame, app: &App);
    fn press(&mut self, key: KeyCode, app: &mut App) -> Go;

    fn is_moving(&self) -> bool {
        false
    }

    /// Whether the player has a seat on someone else's server.
    fn holds_a_seat(&self) -> bool {
        false
    }

    /// Called when the screen goes away for good.
    fn close(&mut self, _app: &mut App) {}
}

#[must_use]
enum Go {
    Stay,
    /// To this screen, from any that cover it.
    Here,
    Back,
    Into(Box<dyn Screen>),
}

/// Gives the terminal back however the game ends.
///
/// Ratatui's own `Drop` is never run, since it panics if the terminal has gone.
struct Tty(ManuallyDrop<DefaultTerminal>);

impl Drop for Tty {
    fn drop(&mut self) {
        let _ = self.0.show_cursor();
        let _ = ratatui::try_restore();
    }
}

pub(crate) fn run(args: PlayArgs) -> anyhow::Result<ExitCode> {
    ensure!(
        io::stdin().is_terminal() && io::stdout().is_terminal(),
        "this needs a terminal for its input and output; over SSH, add -t. `mazerace bot` needs none"
    );
    let mut stop = Task::spawn(signals::interruption_or_hang_up().context("cannot listen for signals")?);
    let data_dir = args.data_dir();
    let (profile, troubles) = Profile::open(&data_dir, args.name.as_ref());
    text::set_language(profile.preferences.language.as_deref());
    let complaint = troubles.first().map(Describe::describe);
    let mut app = App { solo_server: SoloServer::new(data_dir.clone()), data_dir, profile, complaint };

    let mut tty = Tty(ManuallyDrop::new(ratatui::try_init().context("cannot take over the terminal")?));
    let mut screens: Vec<Box<dyn Screen>> = vec![Box::new(Menu::new(&app, args))];
    let mut outcome = Ok(true);
    while matches!(outcome, Ok(true)) && stop.take().is_none() {
        outcome = turn(&mut tty.0, &mut app, &mut screens);
    }
    drop(tty);
    // A guest whose terminal has gone, as when SSH is cut, just drops out. That keeps their seat for them.
    if !matches!(outcome, Ok(false)) && screens.iter().any(|screen| screen.holds_a_seat()) {
        std::process::exit(outcome.is_err().into());
    }
    keep(&mut screens, 0, &mut app);
    outcome.map(|_| ExitCode::SUCCESS).context("the terminal has failed")
}

/// Draws a frame and takes a key. Returns whether the game goes on.
fn turn(terminal: &mut DefaultTerminal, app: &mut App, screens: &mut Vec<Box<dyn Screen>>) -> io::Result<bool> {
    let mut index = 0;
    while let Some(screen) = screens.get_mut(index) {
        let go = screen.update(app);
        follow(screens, index, go, app);
        index += 1;
    }
    let Some(top) = screens.last_mut() else { return Ok(false) };
    terminal.draw(|frame| top.draw(frame, app))?;
    if event::poll(if top.is_moving() { FRAME } else { STILL_FRAME })?
        && let Event::Key(KeyEvent { code, modifiers, kind: KeyEventKind::Press | KeyEventKind::Repeat, .. }) =
            event::read()?
    {
        if modifiers == KeyModifiers::CONTROL {
            return Ok(code != KeyCode::Char('c'));
        }
        app.complaint = None;
        let go = top.press(code, app);
        follow(screens, screens.len() - 1, go, app);
    }
    Ok(true)
}

/// Goes where the screen at `index` says.
fn follow(screens: &mut Vec<Box<dyn Screen>>, index: usize, go: Go, app: &mut App) {
    match go {
        Go::Stay => {}
        Go::Here => keep(screens, index + 1, app),
        Go::Back => keep(screens, index, app),
        Go::Into(next) => {
            keep(screens, index + 1, app);
            screens.push(next);
        }
    }
}

fn keep(screens: &mut Vec<Box<dyn Screen>>, count: usize, app: &mut App) {
    screens.drain(count..).rev().for_each(|mut screen| screen.close(app));
}

impl App {
    fn report(&mut self, outcome: Result<(), StoredError>) {
        if let Err(trouble) = outcome {
            self.complaint = Some(trouble.describe());
        }
    }
}
