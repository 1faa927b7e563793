//! The game.

fn main() {}
