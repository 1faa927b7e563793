//! The game in a terminal, on the same model as the window.

mod app;
mod boards;
mod keyboard;
mod list;
mod maze;
mod menu;
mod navigation;
mod room;
mod style;
mod text_field;

use std::io::{self, IsTerminal};
use std::mem::ManuallyDrop;
use std::process::ExitCode;
use std::time::Duration;

use anyhow::{Context, ensure};
use ratatui::DefaultTerminal;
use ratatui::crossterm::event::{DisableBracketedPaste, EnableBracketedPaste, Event, KeyCode, KeyModifiers};
use ratatui::crossterm::execute;

use self::app::App;
use self::keyboard::Keyboard;
use self::menu::Menu;
use self::navigation::{Screen, follow, keep};
use crate::net::Task;
use crate::play::PlayArgs;
use crate::system::signals;

const FRAME: Duration = Duration::from_millis(15);
const STILL_FRAME: Duration = Duration::from_millis(100);

/// Gives the terminal back however the game ends.
///
/// Ratatui's own `Drop` is never run, since it panics if the terminal has gone.
struct Tty(ManuallyDrop<DefaultTerminal>);

impl Drop for Tty {
    fn drop(&mut self) {
        let _ = execute!(io::stdout(), DisableBracketedPaste);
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
    let mut app = App::new(&args);

    let mut tty = Tty(ManuallyDrop::new(ratatui::try_init().context("cannot take over the terminal")?));
    // So that pasted text is not taken for commands. Windows' console reports a paste as keys, whatever is asked.
    if cfg!(unix) {
        execute!(io::stdout(), EnableBracketedPaste).context("cannot take over the terminal")?;
    }
    let mut keyboard = Keyboard::default();
    let mut screens: Vec<Box<dyn Screen>> = vec![Box::new(Menu::new(&app, args))];
    let mut outcome = Ok(true);
    while matches!(outcome, Ok(true)) && stop.take().is_none() {
        outcome = run_frame(&mut tty.0, &mut keyboard, &mut app, &mut screens);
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
fn run_frame(
    terminal: &mut DefaultTerminal,
    keyboard: &mut Keyboard,
    app: &mut App,
    screens: &mut Vec<Box<dyn Screen>>,
) -> io::Result<bool> {
    let mut index = 0;
    while let Some(screen) = screens.get_mut(index) {
        let go = screen.update(app);
        follow(screens, index, go, app);
        index += 1;
    }
    let Some(top) = screens.last_mut() else { return Ok(false) };
    terminal.draw(|frame| top.draw(frame, app))?;
    let Some(event) = keyboard.read(if top.is_moving() { FRAME } else { STILL_FRAME })? else { return Ok(true) };
    app.notice = None;
    if !top.edit(&event)
        && let Event::Key(key) = event
    {
        if key.modifiers == KeyModifiers::CONTROL {
            return Ok(key.code != KeyCode::Char('c'));
        }
        let go = top.press(key.code, app);
        follow(screens, screens.len() - 1, go, app);
    }
    Ok(true)
}
