//! The real game in a real window, on a virtual display of its own so that each has its own keyboard.

use std::{
    fs::{self, File},
    path::Path,
    process::Stdio,
    time::Duration,
};

use mazerace_maze::Direction;
use mazerace_protocol::{Invite, RaceMs, RaceStart};
use tempfile::{NamedTempFile, TempDir};
use tokio::{
    io::{AsyncBufReadExt, BufReader},
    process::{Child, Command},
    time::sleep,
};

use crate::{eventually, guide::Guide, programs, running::signal};

/// A few frames, for what the game does not log.
const SETTLE: Duration = Duration::from_millis(400);

/// Killed when it is dropped. What it shows is known from its log.
pub struct Window {
    game: Child,
    display: Display,
    log: NamedTempFile,
    /// How much of the log has been looked at.
    read_bytes: usize,
}

struct Display {
    server: Child,
    name: String,
    /// Where Xvfb keeps its screen.
    folder: TempDir,
}

impl Window {
    /// Few, since they are drawn in software.
    pub const FRAMES_PER_SECOND: u32 = 12;

    /// Opens the game on a data folder, with these flags.
    pub async fn open(data_dir: &Path, flags: &[&str]) -> Self {
        Self::open_with(programs::command("mazerace"), data_dir, flags).await
    }

    /// The same, for a command that has been prepared.
    pub async fn open_with(mut game: std::process::Command, data_dir: &Path, flags: &[&str]) -> Self {
        let (display, log) = (Display::start().await, NamedTempFile::new().expect("a log file"));
        game.arg("--data-dir").arg(data_dir).args(["--max-fps", &Self::FRAMES_PER_SECOND.to_string()]).args(flags);
        // The guide gives one step at a time.
        game.args(["--steering", "step"].into_iter().filter(|_| !flags.contains(&"--steering")));
        game.envs([
            ("DISPLAY", &*display.name),
            ("LP_NUM_THREADS", "1"),
            ("LANG", "C"),
            ("RUST_LOG", "mazerace=debug"),
        ]);
        game.stderr(File::create(log.path()).expect("the log opens"));
        let game = Command::from(game).kill_on_drop(true).spawn().expect("the game starts");
        let window = Self { game, display, log, read_bytes: 0 };
        eventually("the first screen", async || window.log().contains("showing").then_some(())).await;
        window
            .xdotool(&[
                "search",
                "--sync",
                "--onlyvisible",
                "--name",
                "Mazerace",
                "windowmove",
                "0",
                "0",
                "windowfocus",
                "--sync",
            ])
            .await;
        window
    }

    /// Waits for the next log line with `text` in it, and returns the rest of that line.
    pub async fn logs(&mut self, text: &str) -> String {
        let found = eventually(text, async || {
            let log = self.log();
            assert!(self.game.try_wait().is_ok_and(|ended| ended.is_none()), "the game has ended: {log}");
            let from = self.read_bytes + log[self.read_bytes..].find(text)? + text.len();
            Some((from, log[from..].split_once('\n')?.0.to_owned()))
        });
        let rest;
        (self.read_bytes, rest) = found.await;
        rest
    }

    /// Waits until it goes to that screen.
    pub async fn shows(&mut self, screen: &str) {
        self.logs(&format!("screen=\"{screen}\"")).await;
    }

    /// Presses a key that leads to that screen.
    pub async fn go(&mut self, key: &str, screen: &str) {
        self.key(key).await;
        self.shows(screen).await;
    }

    /// The room that it entered last.
    pub async fn invite(&self) -> Invite {
        eventually("a room", async || self.log().rsplit_once("invite=")?.1.split_once('\n')?.0.parse().ok()).await
    }

    /// Taps a key, named as X names it, and gives the game time to act on it.
    pub async fn key(&self, key: &str) {
        self.xdotool(&["key", key]).await;
        sleep(SETTLE).await;
    }

    /// Taps an arrow.
    pub async fn tap(&self, direction: Direction) {
        self.xdotool(&["key", &format!("{direction:?}")]).await;
    }

    /// Taps the arrows that `guide` asks for, to the finish.
    pub async fn follow(&self, guide: &mut Guide, race: &RaceStart) -> RaceMs {
        guide.lead(race, Duration::from_millis(2), async |direction| self.tap(direction).await).await
    }

    /// Presses a mouse button at the first point, moves through the others, and lets go.
    pub async fn drag(&self, button: &str, points: &[(u16, u16)]) {
        for (index, (x, y)) in points.iter().enumerate() {
            self.xdotool(&["mousemove", &x.to_string(), &y.to_string()]).await;
            if index == 0 {
                sleep(SETTLE).await;
                self.xdotool(&["mousedown", button]).await;
            }
        }
        self.xdotool(&["mouseup", button]).await;
        sleep(SETTLE).await;
    }

    /// Stops or restarts the display. While it is stopped, the game cannot finish a frame.
    pub fn freeze(&self, frozen: bool) {
        signal(self.display.server.id().expect("the display is running"), if frozen { "STOP" } else { "CONT" });
    }

    /// The game's process.
    pub fn process_id(&self) -> u32 {
        self.game.id().expect("the game is running")
    }

    /// Ends the game with no chance to tidy up.
    pub async fn kill(mut self) {
        self.game.kill().await.expect("the game can be killed");
    }

    /// Runs `xdotool` on its display.
    pub async fn xdotool(&self, arguments: &[&str]) {
        crate::run(self.command("xdotool").args(arguments)).await;
    }

    /// Changes the keyboard's layout, named as `setxkbmap` names it.
    pub async fn set_layout(&self, layout: &str) {
        crate::run(self.command("setxkbmap").arg(layout)).await;
    }

    /// What another program gets when it asks the clipboard for this target, such as `UTF8_STRING`.
    pub async fn clipboard(&self, target: &str) -> String {
        crate::run(self.command("xclip").args(["-out", "-selection", "clipboard", "-target", target])).await
    }

    /// How many pixels on its display have this red, green and blue.
    pub fn pixels_of(&self, [red, green, blue]: [u8; 3]) -> usize {
        let screen = fs::read(self.display.folder.path().join("Xvfb_screen0")).expect("Xvfb keeps its screen");
        // From the end, since the pixels come after a header.
        screen.rchunks_exact(4).filter(|pixel| pixel[..3] == [blue, green, red]).count()
    }

    /// Another program on its display.
    pub fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command.env("DISPLAY", &self.display.name).kill_on_drop(true);
        command
    }

    fn log(&self) -> String {
        fs::read_to_string(self.log.path()).unwrap_or_default()
    }
}

impl Drop for Window {
    fn drop(&mut self) {
        if std::thread::panicking() {
            eprintln!("the game's log:\n{}", self.log());
        }
    }
}

impl Display {
    async fn start() -> Self {
        let mut command = Command::new("Xvfb");
        // It picks a free number, and prints it.
        command.args(["-displayfd", "1", "-screen", "0", "1280x800x24", "-nolisten", "tcp", "-noreset"]);
        let folder = TempDir::new().expect("a folder");
        command.arg("-fbdir").arg(folder.path());
        let mut server =
            command.stdout(Stdio::piped()).stderr(Stdio::null()).kill_on_drop(true).spawn().expect("Xvfb is installed");
        let mut number = String::new();
        BufReader::new(server.stdout.as_mut().expect("it is piped")).read_line(&mut number).await.expect("Xvfb starts");
        Self { server, name: format!(":{}", number.trim()), folder }
    }
}
