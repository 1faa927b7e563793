//! Splits a program's output into lines of bounded length.

use std::ops::Range;

use crate::fault::Cause;

/// Enough for every step of a run in one answer.
const MAX_LINE_BYTES: usize = 1024 * 1024;
const READ_BYTES: usize = 16 * 1024;

#[derive(Default)]
pub(super) struct Lines {
    buffer: Vec<u8>,
    /// The line that [`Lines::advance`] last found.
    current: Range<usize>,
    /// Where the next line begins.
    next: usize,
    /// How many of its bytes are known not to end it.
    searched: usize,
}

impl Lines {
    /// Where to append more output.
    pub(super) fn buffer(&mut self) -> &mut Vec<u8> {
        let done = self.current.start;
        self.buffer.drain(..done);
        self.current = 0..self.current.end - done;
        self.next -= done;
        self.buffer.reserve(READ_BYTES);
        &mut self.buffer
    }

    /// The output has ended, so a last line needs no newline.
    pub(super) fn end(&mut self) {
        if self.next < self.buffer.len() && !self.buffer.ends_with(b"\n") {
            self.buffer.push(b'\n');
        }
    }

    /// Moves on to the next line, if all of it has come.
    pub(super) fn advance(&mut self) -> Result<bool, Cause> {
        let unsearched = &self.buffer[self.next + self.searched..];
        let newline = unsearched.iter().position(|&byte| byte == b'\n');
        self.searched += newline.unwrap_or(unsearched.len());
        if self.searched > MAX_LINE_BYTES {
            return Err(Cause::LongLine(MAX_LINE_BYTES));
        }
        if newline.is_some() {
            self.current = self.next..self.next + self.searched;
            self.next = self.current.end + 1;
            self.searched = 0;
        }
        Ok(newline.is_some())
    }

    pub(super) fn current(&self) -> &[u8] {
        &self.buffer[self.current.clone()]
    }

    /// The unfinished line that is being waited for, or else the current one.
    pub(super) fn latest(&self) -> &[u8] {
        if self.searched > 0 { &self.buffer[self.next..][..self.searched] } else { self.current() }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lines_are_the_same_however_the_output_is_cut() {
        for size in 1..12 {
            let (mut lines, mut found) = (Lines::default(), Vec::new());
            for piece in b"up\n\nleft down\nright".chunks(size).map(Some).chain([None]) {
                match piece {
                    Some(piece) => lines.buffer().extend(piece),
                    None => lines.end(),
                }
                while lines.advance().unwrap() {
                    found.push(String::from_utf8(lines.current().to_vec()).unwrap());
                }
            }
            assert_eq!(found, ["up", "", "left down", "right"]);
        }
    }

    #[test]
    fn a_line_is_refused_as_soon_as_it_is_too_long() {
        let mut lines = Lines::default();
        lines.buffer().extend(vec![b'x'; MAX_LINE_BYTES]);
        assert_eq!(lines.advance(), Ok(false));
        lines.buffer().push(b'x');
        assert_eq!(lines.advance(), Err(Cause::LongLine(MAX_LINE_BYTES)));
        assert!(lines.latest().starts_with(b"xxx"));
    }
}
