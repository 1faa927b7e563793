//! PNG images from other programs.

use mazerace_maze::file::ReadOptions;
use png::{BitDepth, ColorType, Encoder};

use crate::{maze, read, refusal};

fn png(width: u32, height: u32, colour: ColorType, depth: BitDepth, samples: &[u8]) -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut encoder = Encoder::new(&mut bytes, width, height);
    encoder.set_color(colour);
    encoder.set_depth(depth);
    encoder.write_header().and_then(|mut writer| writer.write_image_data(samples)).expect("samples for every pixel");
    bytes
}

fn grey(width: u32, pixels: &[u8]) -> Vec<u8> {
    png(width, pixels.len() as u32 / width, ColorType::Grayscale, BitDepth::Eight, pixels)
}

#[test]
fn a_paint_programs_colours_are_near_enough_and_transparent_is_floor() {
    let (green, red, brown, cream) = ([34, 177, 76, 255], [237, 28, 36, 255], [70, 50, 30, 255], [250, 240, 200, 255]);
    let reading = read(png(5, 1, ColorType::Rgba, BitDepth::Eight, &[green, cream, [0; 4], red, brown].concat()));
    assert_eq!((reading.maze, reading.assumed), (maze("S..G#"), Vec::new()));
}

#[test]
fn any_depth_is_read() {
    let sixteen = [0_u16, 65535, 0, 0, 65535, 0, 0, 65535, 0].map(u16::to_be_bytes).concat();
    for (depth, samples) in [(BitDepth::One, &[0b0100_0000; 3][..]), (BitDepth::Sixteen, &sixteen)] {
        assert_eq!(read(png(3, 3, ColorType::Grayscale, depth, samples)).maze, maze("#S# #.# #G#"));
    }
}

#[test]
fn an_enlarged_image_is_read_square_by_square() {
    let reading = read(grey(6, &[0, 0, 255, 255, 0, 0].repeat(6)));
    assert_eq!(reading.maze, maze("#S# #.# #G#"));
    assert!(reading.assumed[0].to_string().contains("2×2 squares"));
}

#[test]
fn a_little_grey_is_reported_and_much_is_refused() {
    let reading = read(grey(3, &[0, 255, 0, 0, 140, 0, 0, 255, 0, 0, 255, 0]));
    assert!(reading.assumed[0].to_string().starts_with("1 of the pixels"));
    assert!(refusal(grey(3, &[0, 140, 120].repeat(3)), ReadOptions::default()).contains("neither dark nor light"));
}

#[test]
fn two_green_pixels_are_two_starts() {
    let image = png(3, 1, ColorType::Rgb, BitDepth::Eight, &[0, 255, 0, 255, 0, 0, 0, 255, 0]);
    assert!(refusal(image, ReadOptions::default()).starts_with("pixel 2,0: a second start"));
}

#[test]
fn a_huge_image_is_refused_on_its_header_alone() {
    let mut header = Vec::new();
    drop(Encoder::new(&mut header, 2_000_000_000, 60_000).write_header());
    assert!(refusal(header, ReadOptions::default()).starts_with("the maze is 2000000000×60000 tiles"));
}

#[test]
fn an_image_that_is_cut_short_is_refused() {
    let image = grey(3, &[0, 255, 0].repeat(3));
    for length in [4, 20, 40, image.len() - 24] {
        assert!(refusal(&image[..length], ReadOptions::default()).starts_with("the PNG image is damaged"), "{length}");
    }
}
