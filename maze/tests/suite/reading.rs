//! The kinds of text file that are read, as they come and as people save them.

use mazerace_maze::file::{self, ReadOptions};
use mazerace_maze::{Algorithm, Ends, Maze, Point, Recipe};
use proptest::prelude::*;

use crate::{arbitrary, maze, read, read_with};

const GARDEN: &str = "####### #S..#.# ###.#.# #....G# #######";

/// Writes wall, floor, start and goal as given, with `between` between tiles.
fn as_text(maze: &Maze, [wall, floor, start, goal]: [&str; 4], between: &str) -> Vec<String> {
    let cell = |tile| [wall, floor, start, goal]["#.SG".find(tile).expect("no items")];
    maze.grid().rows().iter().map(|row| row.chars().map(cell).collect::<Vec<_>>().join(between)).collect()
}

fn array(maze: &Maze, tiles: [&str; 4], [open, close]: [&str; 2], between_rows: &str) -> String {
    let rows: Vec<String> = as_text(maze, tiles, ", ").iter().map(|row| format!("{open}{row}{close}")).collect();
    format!("{open}{}{close}", rows.join(between_rows))
}

/// A maze with walls only between its cells, with posts `pitch` characters apart.
fn ascii_art(maze: &Maze, post: char, pitch: usize) -> String {
    let cell = |x: usize, y: usize, tile| match (x % 2, y % 2, tile) {
        (0, 0, _) => post.to_string(),
        (0, _, '#') => "|".to_owned(),
        (_, _, '#') => "-".repeat(pitch - 1),
        (column, _, tile) => format!("{:^1$}", if tile == '.' { ' ' } else { tile }, [1, pitch - 1][column]),
    };
    let line =
        |(y, row): (usize, &String)| row.chars().enumerate().map(|(x, tile)| cell(x, y, tile)).collect::<String>();
    maze.grid().rows().iter().enumerate().map(line).collect::<Vec<_>>().join("\n")
}

/// The same maze in every kind of text. It has a solid border, and its start is nearer the top left than its goal.
fn every_kind(maze: &Maze) -> Vec<String> {
    let (digits, start, goal) = (["1", "0", "2", "3"], maze.start(), maze.goals()[0]);
    let header = format!("{} {}\n{} {} {} {}", maze.height(), maze.width(), start.x, start.y, goal.x, goal.y);
    let lines = |tiles, between| as_text(maze, tiles, between).join("\n");
    vec![
        format!("mazerace 1\n{}", lines(["#", ".", "S", "G"], "")),
        lines(["#", " ", "S", "E"], ""),
        lines(["X", "O", "A", "B"], ""),
        lines(["W", ".", "P", "T"], " "),
        lines(["*", " ", "R", "F"], " "),
        lines(["█", "-", "S", "G"], "  "),
        lines(["%", " ", "P", "."], ""),
        lines(["x", "", "S", "F"], ","),
        lines(["#", "", "S", "G"], "\t"),
        lines(["\"1\"", "\"0\"", "\"S\"", "\"E\""], ";"),
        lines(digits, ""),
        lines(digits, ", "),
        lines(["0", "1", "3", "2"], "\t"),
        lines(["1.0", "0.0", "2.0", "3.0"], "  "),
        lines(["1E+00", "0E+00", "2E+00", "3E+00"], ","),
        lines(["1.000e+00", "0.000e+00", "2.000e+00", "3.000e+00"], " "),
        format!("{header}\n{}", lines(["1", "0", "0", "0"], " ")),
        format!("{header}\n{}", lines(["#", ".", ".", "."], "")),
        format!("{}\n{}\n\n{}", maze.height(), maze.width(), lines(digits, " ")),
        array(maze, digits, ["[", "]"], ","),
        format!("maze = {}", array(maze, digits, ["(", ")"], ",  # don't touch\n")),
        format!("int maze[5][7] = {};", array(maze, digits, ["{", "}"], ", /* row [1] */\n")),
        format!("char maze[][7] = {};", array(maze, ["'#'", "' '", "'S'", "'G'"], ["{", "}"], ",\n")),
        format!("{{\"size\": [7, 5], \"grid\": {}}}", array(maze, digits, ["[\n", "\n]"], ",").replace(", ", ",\n")),
        format!("[\"{}\"]", as_text(maze, ["#", " ", "S", "G"], "").join("\",\n \"")),
        ascii_art(maze, '+', 2),
        ascii_art(maze, '+', 3),
        ascii_art(maze, 'o', 4),
    ]
}

fn as_people_save_it(text: &str) -> Vec<Vec<u8>> {
    let each_line =
        |before: &str, after: &str| text.lines().map(|it| format!("{before}{it}{after}\n")).collect::<String>();
    let utf16 =
        |mark: &str, bytes: fn(u16) -> [u8; 2]| format!("{mark}{text}").encode_utf16().flat_map(bytes).collect();
    let texts = [
        text.to_owned(),
        text.to_lowercase(),
        text.to_uppercase(),
        text.replace('\n', "\r"),
        format!("\u{feff}{}\x1a", each_line("", "\r")),
        each_line("", "  "),
        each_line("    ", ""),
        each_line("\t", ""),
        each_line("", "\n"),
        format!("\n \n{text}\n,,,\n\n"),
        format!("Sam's garden (2nd try)\n======\n{text}\nS = start, E = exit, # = wall"),
        format!("Level 10\n--------\n{text}\n\nBest: 12 steps"),
        format!("Secret\n******\n\n{text}\n\nhttps://example.org/maze?id=1"),
        format!("Forest\n{text}\nStart at top"),
        format!("# Easy maze\n{text}\n2026-01-31"),
        format!("{0}\n# My maze #\n{0}\n\n{text}", "#".repeat(11)),
    ];
    let gbk = encoding_rs::GBK.encode(&format!("3 第三关\r\n{text}")).0.into_owned();
    let others =
        [utf16("\u{feff}", u16::to_le_bytes), utf16("\u{feff}", u16::to_be_bytes), utf16("", u16::to_le_bytes), gbk];
    texts.into_iter().map(String::into_bytes).chain(others).collect()
}

#[track_caller]
pub(crate) fn assert_reads(text: &str, rows: &str, assumed: &[&str]) {
    let reading = read(text);
    assert_eq!(reading.maze.grid(), maze(rows).grid());
    assert_eq!(reading.assumed.len(), assumed.len(), "{:?}", reading.assumed);
    for (assumption, words) in reading.assumed.iter().zip(assumed) {
        assert!(assumption.to_string().contains(words), "{assumption}");
    }
}

#[test]
fn every_kind_of_file_gives_the_same_maze_however_it_is_saved() {
    let garden = maze(GARDEN);
    let fault = |bytes: Vec<u8>| {
        let outcome = file::read(&bytes, &ReadOptions::default()).map(|reading| reading.maze.into_grid());
        (outcome.as_ref() != Ok(garden.grid())).then(|| format!("{:?}\n  {outcome:?}", String::from_utf8_lossy(&bytes)))
    };
    let faults: Vec<String> =
        every_kind(&garden).iter().flat_map(|it| as_people_save_it(it)).filter_map(fault).collect();
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn no_typing_error_changes_a_maze_silently() {
    let (field, mut faults) = (maze("S...... .#####. .#...#. ...#..G ......."), Vec::new());
    let borderless = [(["#", ".", "S", "G"], ""), (["X", "O", "A", "B"], " "), (["#", "-", "S", "E"], ",")];
    let borderless = borderless.map(|(tiles, between)| as_text(&field, tiles, between).join("\n"));
    for text in every_kind(&maze(GARDEN)).into_iter().chain(borderless) {
        let clean = read(&text);
        for (offset, character) in text.char_indices().filter(|&(_, character)| character != '\n') {
            for typed in ["?", "z", "=", &format!("?{character}")] {
                let damaged = [&text[..offset], typed, &text[offset + character.len_utf8()..]].concat();
                if let Ok(reading) = file::read(damaged.as_bytes(), &ReadOptions::default())
                    && reading.maze != clean.maze
                    && reading.assumed == clean.assumed
                {
                    faults.push(format!("{damaged:?}\n  {:?}", reading.maze.grid()));
                }
            }
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn a_native_file_has_items_and_a_name_that_is_safe_to_show() {
    let reading = read("mazerace 1\nname: 迷宫\x1b[2J \nSk1^\nD1.G\n");
    assert_eq!((reading.maze, reading.name.as_deref()), (maze("Sk1^ D1.G"), Some("迷宫 [2J")));
    assert_eq!(read(b"mazerace 1\nname: Caf\xe9 au lait\nSG").name.as_deref(), Some("Café au lait"));
}

#[test]
fn a_spreadsheets_margins_are_not_tiles() {
    assert_reads("My maze,,,,,\n,,,,,\n,x,x,x,x,\n,x,S,,F,\n,x,x,x,x,\n,,,,,\n", "#### #S.G ####", &[]);
    assert_reads("2;3;;\n0;0;2;1\n0;0;1;\n1;0;0;\n", "S.# #.G", &[]);
    assert_reads("S,,1\n1,0,G", "S.# #.G", &["empty cells"]);
}

#[test]
fn a_short_row_is_filled_up_with_floor() {
    assert_reads("####\n#S\n#G\n####", "#### #S.. #G.. ####", &["line 2 and 1 more"]);
    assert_reads("S 0 1\n1\n1 0 G", "S.# #.. #.G", &["line 2 is short"]);
}

#[test]
fn a_blank_line_inside_one_border_does_not_split_the_maze() {
    assert_reads("#####\n#S..#\n\n#..G#\n#####", "##### #S..# #..G# #####", &["blank lines"]);
    assert_reads("#####\n#S..#\n#..G#\n\n#####", "##### #S..# #..G# #####", &["blank lines"]);
}

#[test]
fn a_row_of_floor_at_the_edge_is_not_an_underline() {
    assert_reads("Yard\n----\nS-#G\n----", ".... S.#G ....", &[]);
    assert_reads("SOOO\nXXXO\nEOOO", "S... ###. G...", &[]);
    assert_reads("Box\nSOOO\nXXXO\nEOOO", "S... ###. G...", &[]);
    assert_reads("Garden\n######\n####\n#SG#\n####", "#### #SG# ####", &[]);
}

#[test]
fn zero_is_wall_only_where_it_fills_the_border_and_no_full_header_says_otherwise() {
    assert_reads("0 0 0 0\n0 S G 0\n0 0 0 0", "#### #SG# ####", &["0 is taken as wall"]);
    assert_reads("3 4\n0 0 3 2\n0 0 0 0\n0 1 1 0\n0 0 0 0", "S... .##. ...G", &[]);
    assert_reads("S 0 0 0\n0 1 1 0\n0 0 0 G", "S... .##. ...G", &[]);
}

#[test]
fn of_two_and_three_the_one_nearer_the_top_left_is_the_start() {
    assert_reads("3 0 1\n1 0 2", "S.# #.G", &["3 is taken as the start"]);
    assert_reads("S 0 1\n1 0 2", "S.# #.G", &["2 is taken as the goal"]);
    assert_reads("2 3\n2 1 0 0\n2 0 1\n1 0 3", "G.# #.S", &[]);
}

#[test]
fn goals_that_may_be_something_else_are_reported() {
    assert_reads("WWWW\nWSFW\nWWGW", "#### #SG# ##G#", &["2 tiles are taken as goals"]);
    assert_reads("#SEEE\n#EE#F", "#SGGG #GG#G", &["6 tiles are taken as goals"]);
    assert_reads("#S.G\n#G.#", "#S.G #G.#", &[]);
}

#[test]
fn zeros_with_a_blank_floor_are_walls() {
    let (text, rows) =
        ("0 000\n0   0\n0 0 0\n0 0 0\n0   0\n0 0 0\n0   0\n000 0", "#S### #...# #.#.# #.#.# #...# #.#.# #...# ###G#");
    assert_eq!(read(text).maze, maze(rows));
    let open = "S 00\n0  0\n00 G";
    assert!(crate::refusal(open, ReadOptions::default()).ends_with("--wall 0"));
    assert_eq!(read_with(open, ReadOptions { wall: Some('0'), ..ReadOptions::default() }).maze, maze("S.## #..# ##.G"));
}

#[test]
fn full_width_characters_are_tiles_and_stay_as_they_are_in_a_name() {
    for (tiles, between) in
        [(["１", "０", "２", "３"], "，"), (["１", "０", "２", "３"], ""), (["＃", "\u{3000}", "Ｓ", "Ｇ"], "")]
    {
        let text = format!("第三关（简单）\n{}", as_text(&maze(GARDEN), tiles, between).join("\n"));
        assert_eq!(read(&text).maze, maze(GARDEN));
        assert_eq!(read(encoding_rs::GBK.encode(&text).0).maze, maze(GARDEN));
    }
    assert_eq!(
        read_with("S＠.\n.＠G", ReadOptions { wall: Some('＠'), ..ReadOptions::default() }).maze,
        maze("S#. .#G")
    );
    assert_eq!(read("mazerace 1\nname: 加油！\nSG").name.as_deref(), Some("加油！"));
}

#[test]
fn pac_mans_dots_are_goals_and_his_ghosts_are_floor() {
    assert_reads("%%%%%%\n%P G.%\n%%%%%%", "###### #S..G# ######", &[]);
    assert_reads("%%%%%%\n%P.G.%\n%%%%%%", "###### #S.G.# ######", &[]);
}

#[test]
fn unmarked_ends_follow_the_first_convention_that_fits() {
    assert_reads("###.#\n....#\n#####", "###S# G...# #####", &["gap", "gap"]);
    assert_reads("#.###\n#..S#\n#####", "#G### #..S# #####", &["gap"]);
    assert_reads("#####\n#...#\n#####", "##### #S.G# #####", &["first floor", "last floor"]);
    let mouse = "o-o-o-o-o\n|       |\no o o o o\n|       |\no o o o o\n|       |\no-o-o-o-o";
    let tiles = "######### #.......# #.#.#.#.# #..G.G..# #.#.#.#.# #S......# #########";
    assert_reads(mouse, tiles, &["micromouse", "micromouse"]);
}

#[test]
fn a_flat_list_is_a_square_unless_its_lines_say_otherwise() {
    for list in ["[1,2,1,1,0,1,1,3,1]", "1 2 1 1 0 1 1 3 1", "121101131", "{1,2,1,1,\n0,1,1,3,1}"] {
        assert_reads(list, "#S# #.# #G#", &["3×3 square", "2 is taken"]);
    }
    assert_reads("[2 0 1 1; 1 0 0 3]", "S.## #..G", &["each line", "2 is taken"]);
}

#[test]
fn options_override_walls_marks_and_headers() {
    let (start, goal) = (Some(Point::new(1, 0)), Some(Point::new(0, 0)));
    let with_wall = |wall| ReadOptions { wall: Some(wall), ..ReadOptions::default() };
    assert_eq!(read_with("S@.\n.@G", with_wall('@')).maze, maze("S#. .#G"));
    assert_eq!(read_with("S*#\n#*G", with_wall('#')).maze, maze("S.# #.G"));
    assert_eq!(read_with("S 0 X\nX 0 G", with_wall('x')).maze, maze("S.# #.G"));
    assert_eq!(read_with("S 0 1\n1 0 G", with_wall('0')).maze, maze("S#. .#G"));
    assert_eq!(read_with("SS#\n#GG", ReadOptions { start, goal, ..ReadOptions::default() }).maze, maze("GS# #.."));
    assert_eq!(
        read_with("2 3\n0 0 2 1\n0 0 1\n1 0 0", ReadOptions { start, ..ReadOptions::default() }).maze,
        maze(".S# #.G")
    );
}

proptest! {
    #![proptest_config(arbitrary::repeatable(60))]

    #[test]
    fn a_generated_maze_is_read_the_same_from_every_kind_of_file(recipe in arbitrary::recipe(), seed: u64) {
        prop_assume!(recipe.algorithm != Algorithm::Scatter);
        let maze = crate::generate(Recipe { items: false, ends: Ends::Corners, ..recipe }, seed);
        for text in every_kind(&maze) {
            prop_assert_eq!(&read(&text).maze, &maze, "{}", text);
        }
    }

    #[test]
    fn a_file_with_a_few_bytes_changed_is_read_or_refused_without_a_panic(
        edits in prop::collection::vec((any::<prop::sample::Index>(), prop::sample::select(&b"\n\t ,;#01S2+-|[]\"o\xe9\0"[..]), 0..3_usize), 1..5),
    ) {
        let others = [crate::cell_tables::MMS, ",0,1,2\n0,S,1,0\n1,0,0,G", r#"{"g": [0,1,0,0,0,0,1,1,0], "start": [0, 1], "rows": 3, "cols": 3}"#];
        for mut bytes in every_kind(&maze(GARDEN)).iter().map(String::as_str).chain(others).flat_map(as_people_save_it) {
            for (index, byte, replaced) in &edits {
                let start = index.index(bytes.len() - replaced);
                bytes.splice(start..start + replaced, [*byte]);
            }
            match file::read(&bytes, &ReadOptions::default()) {
                Ok(reading) => prop_assert!(reading.maze.grid().tiles().len() <= bytes.len().pow(2)),
                Err(error) => prop_assert!(!error.to_string().contains(char::is_control)),
            }
        }
    }
}

#[test]
fn a_matrix_without_marks_is_read_the_way_that_has_a_way_through() {
    let rows = |text: &str| crate::read(text).maze.grid().rows();
    assert_eq!(rows("1,1,0,0\n0,1,0,0\n0,1,1,1"), ["S.##", "#.##", "#..G"]);
    assert_eq!(rows("0,0,1,1\n1,0,1,1\n1,0,0,0"), ["S.##", "#.##", "#..G"]);
    // Its wall all round says what 1 is, though that leaves no way.
    assert_eq!(rows("1,1,1,1,1\n1,0,1,0,1\n1,1,1,1,1"), ["#####", "#S#G#", "#####"]);
}

#[test]
fn true_is_wall_and_false_floor_however_they_are_spelt() {
    for text in [
        "[[false,true,true],\n [false,false,true],\n [true,false,false]]",
        "FALSE;TRUE;TRUE\nFALSE;FALSE;TRUE\nTRUE;FALSE;FALSE",
        "False True True\nFalse False True\nTrue False False",
        "[[False  True  True]\n [False False  True]\n [ True False False]]",
    ] {
        assert_eq!(crate::read(text).maze.grid().rows(), ["S##", "..#", "#.G"], "{text}");
    }
}

#[test]
fn a_row_of_mostly_floor_after_a_blank_line_begins_no_second_maze() {
    assert_eq!(crate::read("1,1,1,1,1\n\n0,0,0,0,1\n1,1,1,0,0\n1,1,1,1,1").maze.height(), 4);
}

#[test]
fn rows_in_objects_and_an_endless_line_are_refused_for_what_they_are() {
    for row in ["1,0,1", "1,0,1,1,0,1,1,0,1,1,0"] {
        let text = format!("{{\"rows\": [{}]}}", vec![format!("{{\"cells\": [{row}]}}"); 5].join(","));
        assert!(crate::refusal(text, Default::default()).contains("object of its own"));
    }
    for piece in ["#", "1,", "word "] {
        assert!(crate::refusal(piece.repeat(2_000_000), Default::default()).contains("far longer than a row"));
    }
}
