use mazerace_maze::Direction::{Left, Right, Up};

use super::*;

fn honest() -> Replay {
    let maze = Maze::from_rows(&["#####", "#S.G#", "#####"]).unwrap();
    let moves = vec![(RaceMs(200), Right), (RaceMs(350), Right)];
    let run = Run { id: None, name: "Ann".into(), time_ms: Some(RaceMs(450)), steps: 2, moves };
    Replay {
        race: RaceId::from_random([0; 10]),
        course: Board::course(&maze, 100, 4, ClockStart::Go),
        maze,
        step_ms: 100,
        clock: ClockStart::Go,
        fog: Some(4),
        runs: vec![run],
        version: Replay::VERSION,
    }
}

fn verify_after(tamper: impl FnOnce(&mut Replay)) -> Result<(), ReplayError> {
    let mut replay = honest();
    tamper(&mut replay);
    replay.verify()
}

#[track_caller]
fn assert_fault(wanted: RunFault, tamper: impl FnOnce(&mut Run)) {
    assert_eq!(verify_after(|replay| tamper(&mut replay.runs[0])), Err(ReplayError::Run("Ann".into(), wanted)));
}

#[test]
fn an_honest_replay_holds_whether_or_not_it_names_its_fog() {
    assert_eq!(honest().verify(), Ok(()));
    assert_eq!(verify_after(|replay| replay.fog = None), Ok(()));
}

#[test]
fn a_tampered_run_is_caught() {
    assert_fault(RunFault::Time(RaceMs(450)), |run| run.time_ms = Some(RaceMs(449)));
    assert_fault(RunFault::Time(RaceMs(450)), |run| run.time_ms = None);
    assert_fault(RunFault::TooSoon(1), |run| run.moves[0].0 = RaceMs(-1));
    assert_fault(RunFault::TooSoon(2), |run| run.moves[1].0 = RaceMs(299));
    assert_fault(RunFault::Wall(2), |run| run.moves[1].1 = Up);
    assert_fault(RunFault::NoFinish, |run| run.moves[1].1 = Left);
    assert_fault(RunFault::AfterFinish(3), |run| run.moves.push((RaceMs(900), Left)));
    assert_fault(RunFault::StepCount(2), |run| run.steps = 1);
}

#[test]
fn a_tampered_maze_or_rule_is_caught() {
    let opened = Maze::from_rows(&["##.##", "#S.G#", "#####"]).unwrap();
    assert_eq!(verify_after(|replay| replay.maze = opened), Err(ReplayError::Course));
    assert_eq!(verify_after(|replay| replay.fog = Some(0)), Err(ReplayError::Course));
    assert_eq!(verify_after(|replay| replay.step_ms = 0), Err(ReplayError::Pace(0)));
}

#[test]
fn a_newer_format_is_refused_as_such() {
    assert_eq!(Replay::decode(br#"{"version": 2, "tiles": 7}"#), Err(ReplayError::Version(2)));
    assert_eq!(Replay::decode(&serde_json::to_vec(&honest()).unwrap()), Ok(honest()));
}
