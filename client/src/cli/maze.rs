//! `mazerace maze`: generating, solving and converting mazes.

mod input;
mod output;
mod report;

use std::process::ExitCode;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, Subcommand, value_parser};
use mazerace_maze::file::Format;
use mazerace_maze::{Algorithm, Ends, Recipe, Seed, Solver};

use self::input::Input;
use self::output::Output;
use super::output::{print, print_stderr};

const EXIT_UNSOLVABLE: u8 = 1;
/// The same status that a bad argument gets.
const EXIT_REFUSED: u8 = 2;

/// A parser for one of the maze crate's enums, which lets the help list the choices.
macro_rules! one_of {
    ($kind:ty) => {
        PossibleValuesParser::new(<$kind>::ALL.map(<$kind>::name)).try_map(|name| name.parse::<$kind>())
    };
}

#[derive(Subcommand)]
pub(crate) enum MazeCommand {
    /// Generate a maze. The same arguments and seed always give the same one.
    Generate(Generate),
    /// Find a path through a maze file. Exits with 0 if there is one, 1 if not, and 2 if the file is refused.
    Solve(Solve),
    /// Write a maze file in another format.
    Convert(Convert),
}

#[derive(Args)]
pub(crate) struct Generate {
    /// How the walls are laid out.
    #[arg(long, default_value_t, value_parser = one_of!(Algorithm))]
    algorithm: Algorithm,

    /// In tiles, 5 to 8193. An even width is rounded up to odd, except for scatter.
    #[arg(long, default_value_t = Recipe::default().width, value_parser = side_parser())]
    width: u16,

    /// In tiles, like the width.
    #[arg(long, default_value_t = Recipe::default().height, value_parser = side_parser())]
    height: u16,

    /// The random seed [default: a random one, shown on standard error].
    #[arg(long)]
    seed: Option<Seed>,

    /// How many of the dead ends to open into loops, 0 to 100.
    #[arg(long, value_name = "PERCENT", default_value_t)]
    #[arg(value_parser = value_parser!(u8).range(..=i64::from(Recipe::MAX_BRAID)))]
    braid: u8,

    /// Where the start and the goal go.
    #[arg(long, default_value_t, value_parser = one_of!(Ends))]
    ends: Ends,

    /// Add a key and doors, traps and portals.
    #[arg(long)]
    items: bool,

    /// [default: png or svg if the output's name ends so, or else grid]
    #[arg(long, value_parser = one_of!(Format))]
    format: Option<Format>,

    #[command(flatten)]
    output: Output,
}

#[derive(Args)]
pub(crate) struct Solve {
    #[command(flatten)]
    input: Input,

    /// How to search. Only dfs may find a path that is not the shortest.
    #[arg(long, default_value_t, value_parser = one_of!(Solver))]
    solver: Solver,

    /// Print the answer as JSON.
    #[arg(long)]
    json: bool,

    /// Also print the maze, with the path drawn on it.
    #[arg(long, conflicts_with = "json")]
    show: bool,
}

#[derive(Args)]
pub(crate) struct Convert {
    #[command(flatten)]
    input: Input,

    /// The format to write.
    #[arg(long, value_parser = one_of!(Format))]
    format: Format,

    #[command(flatten)]
    output: Output,
}

pub(crate) fn run(command: MazeCommand) -> ExitCode {
    let outcome = match command {
        MazeCommand::Generate(arguments) => generate(&arguments),
        MazeCommand::Solve(arguments) => solve(&arguments),
        MazeCommand::Convert(arguments) => convert(&arguments),
    };
    outcome.unwrap_or_else(|error| {
        print_stderr(format_args!("mazerace: {error:#}"));
        ExitCode::from(EXIT_REFUSED)
    })
}

fn generate(arguments: &Generate) -> anyhow::Result<ExitCode> {
    let &Generate { algorithm, width, height, seed: given_seed, braid, ends, items, format, ref output } = arguments;
    let seed = given_seed.unwrap_or_else(|| Seed::from_bits(rand::random()));
    let maze = Recipe { algorithm, width, height, braid, ends, items }.generate(seed)?;
    output.save(&maze, None, format.map_or_else(|| output.format_from_extension(), Ok)?)?;
    if given_seed.is_none() {
        print_stderr(format_args!("To get this maze again, add --seed {seed}"));
    }
    Ok(ExitCode::SUCCESS)
}

fn solve(arguments: &Solve) -> anyhow::Result<ExitCode> {
    let reading = arguments.input.read()?;
    let path = arguments.solver.solve(&reading.maze);
    if arguments.json {
        print(report::json(&reading, path.as_deref())?.as_bytes())?;
    } else {
        for assumption in &reading.assumed {
            print_stderr(assumption);
        }
        if arguments.show {
            print(report::maze_with_path(&reading.maze, path.as_deref()).as_bytes())?;
        }
        print(report::summary(&reading.maze, path.as_deref()).as_bytes())?;
    }
    Ok(if path.is_some() { ExitCode::SUCCESS } else { ExitCode::from(EXIT_UNSOLVABLE) })
}

fn convert(arguments: &Convert) -> anyhow::Result<ExitCode> {
    let reading = arguments.input.read()?;
    for assumption in &reading.assumed {
        print_stderr(assumption);
    }
    arguments.output.save(&reading.maze, reading.name.as_deref(), arguments.format)?;
    if arguments.format.drops_goals(&reading.maze) {
        let goals = reading.maze.goals().len();
        print_stderr(format_args!(
            "Warning: format {} has one goal, so only the nearest of {goals} is kept.",
            arguments.format
        ));
    }
    Ok(ExitCode::SUCCESS)
}

fn side_parser() -> impl TypedValueParser<Value = u16> {
    value_parser!(u16).range(i64::from(*Recipe::SIDES.start())..=i64::from(*Recipe::SIDES.end()))
}
