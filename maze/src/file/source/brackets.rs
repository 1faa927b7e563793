//! Pairing the brackets in program text.

use std::ops::Range;

use crate::file::grid::layout::{comment_length, string_length};

/// Bounds the memory that a file of nothing but brackets can take. An array with this many rows is too large anyway.
pub(in crate::file) const MAX_LISTS: usize = 100_000;

const PAIRS: [(char, char); 3] = [('[', ']'), ('{', '}'), ('(', ')')];

#[derive(Default)]
pub(in crate::file) struct Brackets {
    /// What lies inside each pair that holds no other.
    pub(in crate::file) innermost: Vec<Range<usize>>,
    /// Those without a partner, by their closing character, and where they are.
    unmatched: Vec<(char, usize)>,
}

impl Brackets {
    /// Inside brackets, strings and comments are skipped. Outside, a quote is as likely to be a title's apostrophe.
    pub(in crate::file) fn scan(text: &str) -> Self {
        let (mut found, mut open) = (Self::default(), Vec::new());
        let (mut offset, mut is_innermost) = (0, false);
        while let Some(character) = text[offset..].chars().next()
            && found.innermost.len() + found.unmatched.len() + open.len() < MAX_LISTS
        {
            if let Some(&(_, closer)) = PAIRS.iter().find(|&&(opener, _)| opener == character) {
                open.push((closer, offset));
                is_innermost = true;
            } else if PAIRS.iter().any(|&(_, closer)| closer == character) {
                match open.pop_if(|(closer, _)| *closer == character) {
                    Some((_, start)) if std::mem::take(&mut is_innermost) => found.innermost.push(start + 1..offset),
                    Some(_) => {}
                    None => found.unmatched.push((character, offset)),
                }
            }
            let rest = &text[offset..];
            let skipped = open.last().and_then(|_| string_length(rest).or_else(|| comment_length(rest)));
            offset += skipped.unwrap_or(character.len_utf8());
        }
        found.unmatched.extend(open.into_iter().rev());
        found
    }

    /// Where a bracket without a partner is. Round ones are common in prose, so they count only on request.
    pub(in crate::file) fn unmatched(&self, counting_round: bool) -> Option<usize> {
        self.unmatched.iter().find(|&&(closer, _)| counting_round || closer != ')').map(|&(_, offset)| offset)
    }
}
