//! The few things that a front end must be able to draw. Lengths are in points.

use std::sync::Arc;

use emath::{Pos2, Rect, Vec2};

use super::Colour;

/// Shapes, to be drawn from the first to the last.
#[derive(Debug, Default)]
pub struct Picture {
    pub shapes: Vec<Shape>,
}

#[derive(Debug)]
pub enum Shape {
    Rect {
        rect: Rect,
        /// The radius of its corners.
        corner: f32,
        paint: Paint,
    },
    Circle {
        centre: Pos2,
        radius: f32,
        paint: Paint,
    },
    /// Filled, and convex.
    Polygon {
        points: Vec<Pos2>,
        colour: Colour,
    },
    /// With flat ends.
    Line {
        ends: [Pos2; 2],
        width: f32,
        colour: Colour,
    },
    /// Bold, on a plate that fits it.
    Text {
        centre: Pos2,
        size: f32,
        text: String,
        colour: Colour,
        plate: Colour,
    },
    /// Stretched to fill `rect`.
    Layer {
        rect: Rect,
        opacity: f32,
        layer: Arc<Layer>,
    },
}

#[derive(Clone, Copy, Debug)]
pub enum Paint {
    Fill(Colour),
    /// Of this width, centred on the edge.
    Outline(f32, Colour),
}

/// A part that seldom changes. For as long as it is the same `Arc`, a front end may keep what it has drawn of it.
#[derive(Debug)]
pub enum Layer {
    /// Measured from the layer's top left.
    Shapes(Vec<Shape>),
    /// Row by row.
    Pixels { width: usize, pixels: Vec<Colour>, is_smooth: bool },
}

impl Picture {
    pub(crate) fn rect(&mut self, rect: Rect, corner: f32, colour: Colour) {
        self.shapes.push(Shape::Rect { rect, corner, paint: Paint::Fill(colour) });
    }

    pub(crate) fn outline(&mut self, rect: Rect, corner: f32, width: f32, colour: Colour) {
        self.shapes.push(Shape::Rect { rect, corner, paint: Paint::Outline(width, colour) });
    }

    pub(crate) fn disc(&mut self, centre: Pos2, radius: f32, colour: Colour) {
        self.shapes.push(Shape::Circle { centre, radius, paint: Paint::Fill(colour) });
    }

    pub(crate) fn ring(&mut self, centre: Pos2, radius: f32, width: f32, colour: Colour) {
        self.shapes.push(Shape::Circle { centre, radius, paint: Paint::Outline(width, colour) });
    }

    pub(crate) fn polygon(&mut self, points: impl IntoIterator<Item = Pos2>, colour: Colour) {
        self.shapes.push(Shape::Polygon { points: points.into_iter().collect(), colour });
    }

    pub(crate) fn line(&mut self, ends: [Pos2; 2], width: f32, colour: Colour) {
        self.shapes.push(Shape::Line { ends, width, colour });
    }

    /// A level or upright stroke with round ends.
    pub(crate) fn bar(&mut self, from: Pos2, to: Pos2, width: f32, colour: Colour) {
        self.rect(Rect::from_two_pos(from, to).expand(width / 2.0), width / 2.0, colour);
    }
}

pub(crate) fn square(centre: Pos2, side: f32) -> Rect {
    Rect::from_center_size(centre, Vec2::splat(side))
}
