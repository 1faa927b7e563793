//! The game in a window: macroquad runs the loop and the input, and egui lays out and paints.

mod app;
mod bidi;
mod clipboard;
mod draw;
mod fonts;
mod frame;
mod input;
mod navigation;
mod screens;
mod sound;
mod theme;
mod widgets;

use std::cell::Cell;
use std::num::NonZeroU32;
use std::panic::{self, AssertUnwindSafe};
use std::process::ExitCode;
use std::rc::Rc;
use std::time::Duration;

use anyhow::bail;
use macroquad::miniquad::conf::{Conf, Platform};
use tokio::sync::oneshot;

use self::app::App;
use self::frame::Frames;
use self::input::Source;
use self::navigation::Stack;
use crate::play::PlayArgs;
use crate::system::signals;

/// Long enough for a server in this process to save its last times and tell its guests.
const INTERRUPTION_TIMEOUT: Duration = Duration::from_secs(8);

const NO_DISPLAY: &str = "cannot open a window, as there is no display here or it has no OpenGL.
These work without one:
  mazerace terminal    race, host and join in this terminal
  mazerace-server      a dedicated server
  mazerace --help      bots, leaderboards, replays and maze tools";

pub(crate) fn run(args: PlayArgs, max_fps: NonZeroU32) -> anyhow::Result<ExitCode> {
    let app = App::new(&args);
    let source = Source::new();
    let conf = Conf {
        window_title: source.window_title(),
        window_width: theme::WINDOW_SIZE.x as i32,
        window_height: theme::WINDOW_SIZE.y as i32,
        high_dpi: true,
        fullscreen: app.profile.preferences.full_screen,
        icon: Some(draw::icon()),
        platform: Platform { linux_wm_class: "mazerace", ..Platform::default() },
        ..Conf::default()
    };

    // macroquad reports a missing display by panicking, which is muted until the window is known to be open.
    let report_panic = panic::take_hook();
    panic::set_hook(Box::new(|panic| tracing::debug!(%panic, "no window")));
    let opened = Rc::new(Cell::new(false));
    let game = {
        let opened = Rc::clone(&opened);
        async move {
            opened.set(true);
            panic::set_hook(report_panic);
            play(app, args, Frames::new(max_fps.get(), source)).await;
        }
    };
    match panic::catch_unwind(AssertUnwindSafe(|| macroquad::Window::from_config(conf, game))) {
        Ok(()) => Ok(ExitCode::SUCCESS),
        Err(_) if opened.get() => bail!("the game has crashed; the message above says where"),
        Err(_) => bail!(NO_DISPLAY),
    }
}

/// The signal still ends the game if the window is stuck, and so never hears of it.
fn watch_for_interruption() -> oneshot::Receiver<()> {
    let (tell, told) = oneshot::channel();
    if let Ok(signal) = signals::interruption() {
        tokio::spawn(async {
            signal.await;
            let _ = tell.send(());
            tokio::time::sleep(INTERRUPTION_TIMEOUT).await;
            std::process::exit(1);
        });
    }
    told
}

async fn play(mut app: App, args: PlayArgs, mut frames: Frames) {
    let mut stack = Stack::new(screens::first(&app, args), screens::room);
    let mut interruption = watch_for_interruption();
    while !stack.is_empty() {
        frames.run(&mut app, &mut stack);
        if interruption.try_recv().is_ok() {
            stack.interrupt(&mut app);
        }
        macroquad::window::next_frame().await;
    }
}
