//! From the edges along one side of a picture to the bounds of its tiles, some of which show no edge.

/// Below this, a pixel more or less is the difference between one square and two.
const MIN_SQUARE_PIXELS: f64 = 2.0;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Style {
    /// Walls of one width and corridors of another, in turn.
    Lines,
    /// Squares of about one size.
    Squares,
}

/// In pixels.
#[derive(Clone, Copy)]
pub(super) struct Spacing {
    style: Style,
    /// From one cell or square to the next.
    pub(super) pitch: f64,
    /// The thickness of the line between two cells. Squares have none.
    line: f64,
}

impl Spacing {
    /// The outermost tiles are not measured, since borders are drawn thicker and screenshots cut them thinner.
    pub(super) fn of(edges: &[usize], style: Style) -> Option<Self> {
        let widths = widths(edges);
        let inner = widths.get(1..widths.len() - 1)?;
        let (spans, line) = match style {
            Style::Squares if inner.iter().any(|&width| width < MIN_SQUARE_PIXELS) => return None,
            Style::Squares => (inner.iter().step_by(1), 0.0),
            Style::Lines => (inner.iter().step_by(2), unit(inner.iter().skip(1).step_by(2)).unwrap_or(widths[0])),
        };
        let rough = Self { style, pitch: unit(spans.clone())? + line, line };
        let (pixels, count) = spans.fold((0.0, 0.0), |sums, &it| (sums.0 + it + line, sums.1 + rough.count_in(it)));
        Some(Self { pitch: pixels / count, ..rough })
    }

    /// Where each tile begins, and where the last ends. `None` if the edges are not spaced in this way.
    pub(super) fn bounds(self, edges: &[usize]) -> Option<Vec<usize>> {
        let (widths, has_lines) = (widths(edges), self.style == Style::Lines);
        if has_lines && widths.len().is_multiple_of(2) {
            return None;
        }
        let mut bounds = Vec::new();
        for (index, (&edge, &width)) in edges.iter().zip(&widths).enumerate() {
            let is_line = has_lines && index % 2 == 0;
            let count = if is_line { 1.0 } else { self.count_in(width) };
            let expected = if is_line { self.line } else { count * self.pitch - self.line };
            let is_outer = index == 0 || index + 1 == widths.len();
            if !is_outer && (width - expected).abs() > (expected.min(self.pitch - self.line) / 4.0).max(1.0) {
                return None;
            }
            bounds.push(edge);
            for step in 1..count as usize {
                let next = edge as f64 + step as f64 * (width + self.line) / count;
                bounds.extend(has_lines.then_some((next - self.line).round() as usize));
                bounds.push(next.round() as usize);
            }
        }
        bounds.extend(edges.last());
        bounds.is_sorted_by(|one, next| one < next).then_some(bounds)
    }

    /// How many cells or squares lie between two edges.
    fn count_in(self, width: f64) -> f64 {
        ((width + self.line) / self.pitch).round().max(1.0)
    }
}

fn widths(edges: &[usize]) -> Vec<f64> {
    edges.windows(2).map(|pair| (pair[1] - pair[0]) as f64).collect()
}

/// The mean of those widths that are about the smallest, as opposed to a multiple of it.
fn unit<'a>(widths: impl Iterator<Item = &'a f64> + Clone) -> Option<f64> {
    let smallest = widths.clone().copied().reduce(f64::min)?;
    let singles = widths.filter(|&&width| width < 1.5 * smallest || width <= smallest + 1.0);
    Some(singles.clone().sum::<f64>() / singles.count() as f64)
}
