//! The end of a program's standard error.

use mazerace_protocol::Text;

use crate::fault::printable;

const SHOWN_BYTES: usize = 1000;
const SHOWN_LINES: usize = 10;
const READ_BYTES: usize = 16 * 1024;

#[derive(Default)]
pub(super) struct Log(Vec<u8>);

impl Log {
    /// Where to append more.
    pub(super) fn buffer(&mut self) -> &mut Vec<u8> {
        self.0.drain(..self.0.len() - self.end().len());
        self.0.reserve(READ_BYTES);
        &mut self.0
    }

    pub(super) fn last_lines(&self) -> Vec<Text> {
        let lines = self.end().rsplit(|&byte| byte == b'\n').filter(|line| !line.trim_ascii().is_empty());
        let mut lines: Vec<Text> = lines.take(SHOWN_LINES).map(printable).collect();
        lines.reverse();
        lines
    }

    fn end(&self) -> &[u8] {
        &self.0[self.0.len().saturating_sub(SHOWN_BYTES)..]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_end_of_a_flood_is_kept() {
        let mut log = Log::default();
        for number in 0..100_000 {
            log.buffer().extend(format!("line {number}\r\n").bytes());
        }
        assert!(log.0.capacity() < 4 * READ_BYTES);
        assert_eq!(log.last_lines(), Vec::from_iter((99_990..100_000).map(|it| Text::from(format!("line {it}")))));
    }
}
