//! The arena against the least that its work could cost: starting Python, and a bare pipe.

use std::io::{self, BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Command, Stdio};
use std::{env, fs, thread};

use mazerace_maze::file::{self, Format};
use mazerace_maze::{Recipe, Seed, Strategy};
use mazerace_protocol::{Settings, limits::MAX_STEPS};
use mazerace_tests::programs;
use serde_json::Value;

use crate::{median, milliseconds, process::peak_bytes};

/// With this argument, the benchmarks' own program is the compiled bot.
pub(crate) const BOT_ARGUMENT: &str = "--pipe-bot";
const PYTHON_BOT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../examples/pipe_bot.py");
const EVERY_STRATEGY: &str = "--strategy wall --strategy tremaux --strategy frontier --strategy perfect";

/// Steps to and fro until it is stopped.
pub(crate) fn be_a_bot() {
    let (mut input, mut output, mut line) = (io::stdin().lock(), io::stdout().lock(), Vec::new());
    for answer in ["right\n", "left\n"].iter().cycle() {
        line.clear();
        if input.read_until(b'\n', &mut line).unwrap() == 0 {
            return;
        }
        output.write_all(answer.as_bytes()).unwrap();
    }
}

pub(crate) fn run() {
    let folder = tempfile::tempdir().unwrap();
    programs::path("mazerace");
    python_bots();
    turns(folder.path());
    strategies(folder.path());
    let mib = |mazes| peak_bytes(&format!("arena {EVERY_STRATEGY} --jobs 2 --mazes {mazes}")) / f64::from(1 << 20);
    println!("  memory for 4 entrants: {:.1} MiB on 100 mazes, {:.1} MiB on 1,000", mib(100), mib(1000));
}

/// The seconds that the whole command takes, and each entrant's steps in each maze that it finished.
fn arena(flags: &str, more: impl IntoIterator<Item = String>) -> (f64, Vec<Vec<f64>>) {
    let (mut command, mut json) = (programs::command("mazerace"), Vec::new());
    command.args(["arena", "--format", "json"]).args(flags.split(' ')).args(more);
    let seconds = milliseconds(|| json = command.output().unwrap().stdout) / 1000.0;
    let results: Value = serde_json::from_slice(&json).unwrap();
    let steps =
        |entrant: &Value| entrant["runs"].as_array().unwrap().iter().filter_map(|run| run["steps"].as_f64()).collect();
    (seconds, results["entrants"].as_array().unwrap().iter().map(steps).collect())
}

fn python_bots() {
    // `python3` may be a version manager's script, which takes longer to start than Python does.
    let python = Command::new("python3").args(["-c", "import sys; print(sys.executable, end='')"]).output().unwrap();
    let python = String::from_utf8(python.stdout).unwrap();
    let (seconds, steps) = arena("--jobs 2", (0..10).map(|bot| format!("--bot={bot}='{python}' '{PYTHON_BOT}'")));
    assert!(steps.iter().all(|steps| steps.len() == 100));

    // Live, all ten share each race.
    let Settings { countdown_ms, step_ms, .. } = Settings::default();
    let live: f64 = steps[0].iter().map(|steps| (f64::from(countdown_ms) + steps * f64::from(step_ms)) / 1000.0).sum();
    println!("  10 Python bots on 100 mazes: {seconds:.1} s, {:.0} times faster than {live:.0} s live", live / seconds);

    for (what, arguments) in [("the bot with no input", &[PYTHON_BOT][..]), ("an empty Python", &["-c", "pass"])] {
        let start = || assert!(Command::new(&python).args(arguments).stdin(Stdio::null()).status().unwrap().success());
        let start_half = || {
            for _ in 0..500 {
                start();
            }
        };
        let floor = milliseconds(|| thread::scope(|scope| [(); 2].map(|()| _ = scope.spawn(start_half)))) / 1000.0;
        println!("    {:.2} times the {floor:.1} s of starting {what} 1,000 times", seconds / floor);
    }
}

fn turns(folder: &Path) {
    let (maze, bot) = (folder.join("corridor"), env::current_exe().unwrap());
    fs::write(&maze, "mazerace 1\nS..G\n").unwrap();
    let flags = [format!("--bot=it='{}' {BOT_ARGUMENT}", bot.display()), format!("--maze={}", maze.display())];
    let (mut ours, mut bare) = (Vec::new(), Vec::new());
    for _ in 0..3 {
        ours.push(arena("--think-s 600", flags.clone()).0);
        bare.push(bare_pipe(&bot));
    }
    let [ours, bare] = [ours, bare].map(|seconds| median(seconds) * 1e6 / f64::from(MAX_STEPS));
    println!("  a turn with a compiled bot: {ours:.1} µs, {:.2} times a bare pipe's {bare:.1} µs", ours / bare);
}

/// The seconds for as many turns as a run may have, by blocking writes and reads of a fixed line.
fn bare_pipe(bot: &Path) -> f64 {
    let turn =
        r#"{"x":1,"y":0,"has_key":false,"open":["right","left"],"goals":[[3,0]],"width":4,"height":1,"seen":[]}"#;
    let (turn, mut answer) = (format!("{turn}\n"), Vec::new());
    let mut bot = Command::new(bot).arg(BOT_ARGUMENT).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let (mut input, mut output) = (bot.stdin.take().unwrap(), BufReader::new(bot.stdout.take().unwrap()));
    let time = milliseconds(move || {
        for _ in 0..MAX_STEPS {
            answer.clear();
            input.write_all(turn.as_bytes()).unwrap();
            output.read_until(b'\n', &mut answer).unwrap();
        }
    });
    bot.wait().unwrap();
    time / 1000.0
}

/// In files, as drawing a medium maze takes longer than running it.
fn strategies(folder: &Path) {
    let save = |seed| {
        let maze = Recipe { width: 201, height: 201, ..Recipe::default() }.generate(Seed::from_bits(seed)).unwrap();
        let path = folder.join(format!("maze-{seed}"));
        fs::write(&path, file::write(&maze, None, Format::default()).unwrap()).unwrap();
        format!("--maze={}", path.display())
    };
    let files = Vec::from_iter((0..100).map(save));
    let millions = |(seconds, steps): (f64, Vec<Vec<f64>>)| steps.concat().iter().sum::<f64>() / seconds / 1e6;
    for strategy in Strategy::ALL {
        let rates = (0..3).map(|_| millions(arena(&format!("--jobs 1 --strategy {strategy}"), files.clone())));
        println!("  {strategy:<9}{:5.1} million steps a second in 100 mazes of 201x201", median(rates.collect()));
    }
    let rate = millions(arena(&format!("--jobs 1 {EVERY_STRATEGY}"), []));
    println!("  all four {rate:5.1} million steps a second in 100 medium mazes, with drawing them");
}
