use mazerace_maze::{Maze, Point, Tile};
use proptest::prelude::*;

use super::edits::line;
use super::pen::Pen;
use super::size::resized;
use super::*;

struct Fixture {
    document: Document,
    pen: Pen,
}

impl Fixture {
    fn with(rows: &[&str]) -> Self {
        Self { document: Document::opened(String::new(), maze(rows), None), pen: Pen::default() }
    }

    fn stroke(&mut self, tool: Tool, points: &[(u16, u16)]) -> Result<(), EditError> {
        if self.pen.tool() != tool {
            self.pen.select_tool(tool);
        }
        self.pen.press(&mut self.document, points[0].into())?;
        for &point in points {
            self.pen.drag(&mut self.document, point.into());
        }
        self.pen.release(&mut self.document);
        Ok(())
    }

    fn rows(&self) -> Vec<String> {
        self.document.maze().grid().rows()
    }
}

fn maze(rows: &[&str]) -> Maze {
    Maze::from_rows(rows).unwrap()
}

#[test]
fn a_drag_from_floor_adds_walls_and_a_drag_from_a_wall_erases_only_walls() {
    let mut editor = Fixture::with(&[".S..G.", "#k##.#"]);
    editor.stroke(Tool::Wall, &[(0, 0), (5, 0)]).unwrap();
    editor.stroke(Tool::Wall, &[(0, 1), (4, 1)]).unwrap();
    assert_eq!(editor.rows(), ["#S##G#", ".k...#"]);
}

#[test]
fn a_whole_stroke_is_one_step_of_undo_and_a_new_one_ends_redo() {
    let mut editor = Fixture::with(&["S....G"]);
    editor.stroke(Tool::Wall, &[(1, 0), (2, 0), (3, 0)]).unwrap();
    editor.stroke(Tool::Key, &[(4, 0)]).unwrap();
    editor.document.undo();
    editor.document.undo();
    assert_eq!((editor.rows(), editor.document.can_undo()), (vec!["S....G".into()], false));
    editor.document.redo();
    assert_eq!(editor.rows(), ["S###.G"]);

    editor.stroke(Tool::Eraser, &[(4, 0)]).unwrap();
    assert!(editor.document.can_redo(), "a stroke that changes nothing is no step");
    editor.stroke(Tool::Trap, &[(4, 0)]).unwrap();
    assert!(!editor.document.can_redo());
}

#[test]
fn undo_forgets_the_oldest_steps_of_a_huge_maze() {
    let mazes = [blank(513, 513), blank(513, 512)];
    let mut document = Document::unsaved(blank(5, 5));
    for maze in mazes.iter().cycle().take(300) {
        document.replace(maze.clone());
    }
    let undone = std::iter::from_fn(|| document.can_undo().then(|| document.undo())).count();
    assert_eq!(undone, 255);
}

#[test]
fn right_clicks_set_the_start_and_then_the_goal() {
    let mut editor = Fixture::with(&["S.#..G"]);
    let mut click = |x| {
        editor.pen.set_next_end(&mut editor.document, Point::new(x, 0));
        editor.rows().concat()
    };
    assert_eq!([2, 0, 0].map(&mut click), ["..S..G", "G.S...", "S.G..."]);
}

#[test]
fn a_dragged_start_leaves_the_tiles_that_it_passes_unchanged() {
    let mut editor = Fixture::with(&["S#k..G"]);
    editor.stroke(Tool::Wall, &[(0, 0), (1, 0), (2, 0), (3, 0)]).unwrap();
    assert_eq!(editor.rows(), [".#kS.G"]);
}

#[test]
fn the_start_and_the_last_goal_cannot_be_erased() {
    let mut editor = Fixture::with(&["S...G"]);
    assert_eq!(editor.stroke(Tool::Eraser, &[(0, 0)]), Err(EditError::CoversEnd));
    assert_eq!(editor.stroke(Tool::ExtraGoal, &[(4, 0)]), Err(EditError::CoversEnd));
    editor.stroke(Tool::ExtraGoal, &[(2, 0)]).unwrap();
    editor.stroke(Tool::Eraser, &[(4, 0), (0, 0)]).unwrap();
    assert_eq!(editor.rows(), ["S.G.."]);
}

#[test]
fn portals_are_added_and_removed_in_pairs() {
    let mut editor = Fixture::with(&["S1..1G"]);
    editor.stroke(Tool::Portal, &[(2, 0)]).unwrap();
    assert_eq!(editor.rows(), ["S1..1G"]);
    editor.stroke(Tool::Portal, &[(3, 0)]).unwrap();
    assert_eq!(editor.rows(), ["S1221G"]);
    editor.stroke(Tool::Wall, &[(1, 0)]).unwrap();
    assert_eq!(editor.rows(), ["S#22.G"]);
    editor.stroke(Tool::Portal, &[(3, 0)]).unwrap();
    assert_eq!(editor.rows(), ["S#...G"]);

    let mut full = Fixture::with(&["S112233445566778899.G"]);
    assert_eq!(full.stroke(Tool::Portal, &[(19, 0)]), Err(EditError::NoPortalLeft));
}

#[test]
fn work_is_unsaved_exactly_while_it_differs_from_the_file() {
    let mut editor = Fixture::with(&["S..G"]);
    editor.stroke(Tool::Wall, &[(1, 0)]).unwrap();
    let saving = editor.document.snapshot();
    editor.stroke(Tool::Wall, &[(2, 0)]).unwrap();
    editor.document.mark_saved(saving, "a.maze".into());
    assert!(editor.document.has_unsaved_work(), "the second wall came after the save began");
    editor.document.undo();
    assert!(!editor.document.has_unsaved_work());
    editor.document.name = "Renamed".into();
    assert!(editor.document.has_unsaved_work());
    editor.document.name.clear();
    editor.document.mark_file_deleted();
    assert!(editor.document.has_unsaved_work());
}

#[test]
fn resizing_moves_the_outer_wall_and_brings_the_goal_inside() {
    let before = maze(&["#######", "#S#1..#", "#.#.#1#", "#...#G#", "#######"]);
    assert_eq!(resized(&before, 5, 5).grid().rows(), ["#####", "#S#.#", "#.#.#", "#..G#", "#####"]);
    let grown = ["########", "#S#1...#", "#.#.#1.#", "#...#G.#", "#......#", "########"];
    assert_eq!(resized(&before, 8, 6).grid().rows(), grown);
    assert_eq!(resized(&before, 7, 5), before);
    assert_eq!(resized(&maze(&["S.G"]), 5, 5).grid().rows()[..2], ["S.G..", "....."]);
}

fn any_point() -> impl Strategy<Value = (u16, u16)> {
    (0..9_u16, 0..9_u16)
}

proptest! {
    #[test]
    fn a_line_joins_its_ends_by_the_fewest_steps(from in any_point(), to in any_point()) {
        let points: Vec<Point> = line(from.into(), to.into()).collect();
        prop_assert_eq!(points.last(), Some(&to.into()));
        prop_assert_eq!(points.len() as u32, Point::from(from).distance(to.into()) + 1);
        prop_assert!(points.windows(2).all(|pair| pair[0].distance(pair[1]) == 1));
    }

    #[test]
    fn any_edits_can_be_resized_undone_and_redone(
        strokes in prop::collection::vec((prop::sample::select(&Tool::ALL), any_point(), any_point()), 0..30),
        size in (5..12_u16, 5..12_u16),
    ) {
        let mut editor = Fixture { document: Document::unsaved(blank(9, 9)), pen: Pen::default() };
        for (tool, from, to) in strokes {
            let placed = editor.stroke(tool, &[from, to]).is_ok();
            let expected = [(Tool::Start, Tile::Start), (Tool::Goal, Tile::Goal)].into_iter().find(|it| it.0 == tool);
            prop_assert!(expected.is_none_or(|(_, tile)| placed && editor.document.maze().grid().get(to.into()) == tile));
        }
        editor.document.replace(resized(editor.document.maze(), size.0, size.1));
        let last = editor.rows();
        prop_assert_eq!((last[0].len(), last.len()), (size.0.into(), size.1.into()));
        while editor.document.can_undo() {
            editor.document.undo();
        }
        prop_assert_eq!(editor.rows(), blank(9, 9).grid().rows());
        while editor.document.can_redo() {
            editor.document.redo();
        }
        prop_assert_eq!(editor.rows(), last);
    }
}

#[test]
fn the_pointer_and_the_arrows_draw_on_the_tiles_of_the_last_picture() {
    let mut editor = Editor::default();
    editor.open(Document::unsaved(blank(7, 5)));
    EditorPicture::default().draw(&mut editor, None, emath::Rect::from_x_y_ranges(0.0..=70.0, 0.0..=50.0), 1.0);
    editor.press(Some(emath::pos2(35.0, 15.0))).unwrap();
    editor.move_pointer(emath::pos2(35.0, 25.0));
    editor.release();
    editor.move_cursor(mazerace_maze::Direction::Left);
    editor.run(Command::Select(Tool::Trap));
    editor.press(None).unwrap();
    editor.release();
    assert_eq!(editor.document.maze().grid().rows()[1..4], ["#S.#..#", "#.^#..#", "#....G#"]);
    editor.run(Command::Undo);
    editor.run(Command::Undo);
    assert_eq!(**editor.document.maze(), blank(7, 5));
}
