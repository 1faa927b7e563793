//! Every fault, grouped by entrant and kind.

use maud::{Markup, html};

use super::{Report, counted, run_id};
use crate::fault::Fault;
use crate::ranking::Standing;
use crate::results::MazeResult;

pub(super) fn section(report: &Report<'_>) -> Markup {
    html! {
        @if report.standings.iter().any(|standing| !standing.faults.is_empty()) {
            section.card {
                h2 { "Faults" }
                @for standing in report.standings {
                    @for code in standing.faults.keys() { (group(report, standing, code)) }
                }
            }
        }
    }
}

/// The first is shown, and the others are folded away.
fn group(report: &Report<'_>, standing: &Standing, code: &str) -> Markup {
    let faults = report.mazes.iter().filter_map(|maze| Some((maze, maze.runs[standing.entrant].fault.as_deref()?)));
    let mut faults = faults.filter(|(_, fault)| fault.cause.code() == code).map(|it| entry(report, standing, it));
    let count = standing.faults[code];
    html! {
        .faults {
            h3 { (report.name(standing)) span.pill.bad { (code) " in " (counted(count, "maze")) } }
            (faults.next().unwrap_or_default())
            @if count > 1 {
                details { summary { (count - 1) " more" } @for entry in faults { (entry) } }
            }
        }
    }
}

fn entry(report: &Report<'_>, standing: &Standing, (maze, fault): (&MazeResult, &Fault)) -> Markup {
    let id = run_id(maze, standing);
    html! {
        dl.fault id={ "fault-" (id) } {
            dt.where { "Where" }
            dd.where { button.link data-opens={ "run-" (id) } { (report.arena.mazes.name(maze.index)) ", turn " (fault.turn) } }
            dt.cause { "Cause" }
            dd.cause { (fault.cause) }
            @if let Some(printed) = &fault.printed { dt { "Printed" } dd { pre { (printed) } } }
            @if !fault.log.is_empty() { dt { "Stderr" } dd { pre { @for line in &fault.log { (line) "\n" } } } }
            dt { "Repeat" }
            dd { pre.command { (report.arena.repeat_command(maze.index, standing.entrant)) } }
        }
    }
}
