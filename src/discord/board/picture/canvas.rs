//! The few shapes that a board is made of.

use tiny_skia::{
    Color, FillRule, LineCap, LineJoin, Paint, PathBuilder, Pixmap, Stroke, Transform,
};

use super::digits;
use crate::rules::{Cell, Mark};

pub type Colour = [u8; 3];
type Point = (f32, f32);

#[derive(Clone, Copy)]
pub struct Square {
    pub x: f32,
    pub y: f32,
    pub side: f32,
}

impl Square {
    pub fn inset(self, margin: f32) -> Self {
        Self { x: self.x + margin, y: self.y + margin, side: self.side - 2.0 * margin }
    }

    /// One of its nine equal parts.
    pub fn part(self, cell: Cell) -> Self {
        let side = self.side / 3.0;
        let (x, y) = self.at(f32::from(cell.column()) / 3.0, f32::from(cell.row()) / 3.0);
        Self { x, y, side }
    }

    pub fn centre(self) -> Point {
        self.at(0.5, 0.5)
    }

    pub fn at(self, across: f32, down: f32) -> Point {
        (self.x + across * self.side, self.y + down * self.side)
    }
}

pub struct Canvas(Pixmap);

impl Canvas {
    pub fn new(size: u16, [red, green, blue]: Colour) -> Option<Self> {
        let mut pixels = Pixmap::new(size.into(), size.into())?;
        pixels.fill(Color::from_rgba8(red, green, blue, u8::MAX));
        Some(Self(pixels))
    }

    pub fn png(&self) -> Option<Vec<u8>> {
        self.0.encode_png().ok()
    }

    /// A filled square with round corners.
    pub fn tile(&mut self, Square { x, y, side }: Square, radius: f32, colour: Colour) {
        let (right, bottom) = (x + side, y + side);
        let mut path = PathBuilder::new();
        path.move_to(x, y + radius);
        path.quad_to(x, y, x + radius, y);
        path.line_to(right - radius, y);
        path.quad_to(right, y, right, y + radius);
        path.line_to(right, bottom - radius);
        path.quad_to(right, bottom, right - radius, bottom);
        path.line_to(x + radius, bottom);
        path.quad_to(x, bottom, x, bottom - radius);
        if let Some(path) = path.finish() {
            self.0.fill_path(&path, &paint(colour), FillRule::Winding, Transform::identity(), None);
        }
    }

    pub fn ruling(&mut self, area: Square, width: f32, colour: Colour) {
        const MARGIN: f32 = 0.04;
        for third in [1.0 / 3.0, 2.0 / 3.0] {
            self.line(area.at(third, MARGIN), area.at(third, 1.0 - MARGIN), width, colour);
            self.line(area.at(MARGIN, third), area.at(1.0 - MARGIN, third), width, colour);
        }
    }

    pub fn mark(&mut self, mark: Mark, area: Square, width: f32, colour: Colour) {
        match mark {
            Mark::X => {
                self.line(area.at(0.0, 0.0), area.at(1.0, 1.0), width, colour);
                self.line(area.at(1.0, 0.0), area.at(0.0, 1.0), width, colour);
            }
            Mark::O => {
                let (mut path, (x, y)) = (PathBuilder::new(), area.centre());
                // A circle looks smaller than a cross of the same height.
                path.push_circle(x, y, area.side * 0.54);
                self.stroke(path, Transform::identity(), width, colour);
            }
        }
    }

    /// The cell's number, as tall as the area.
    pub fn digit(&mut self, cell: Cell, area: Square, width: f32, colour: Colour) {
        let scale = area.side / digits::HEIGHT;
        let left = area.centre().0 - scale * digits::WIDTH / 2.0;
        let placed = Transform::from_scale(scale, scale).post_translate(left, area.y);
        self.stroke(digits::path(cell), placed, width / scale, colour);
    }

    pub fn line(&mut self, from: Point, to: Point, width: f32, colour: Colour) {
        let mut path = PathBuilder::new();
        path.move_to(from.0, from.1);
        path.line_to(to.0, to.1);
        self.stroke(path, Transform::identity(), width, colour);
    }

    fn stroke(&mut self, path: PathBuilder, transform: Transform, width: f32, colour: Colour) {
        let pen = Stroke {
            width,
            line_cap: LineCap::Round,
            line_join: LineJoin::Round,
            ..Stroke::default()
        };
        if let Some(path) = path.finish() {
            self.0.stroke_path(&path, &paint(colour), &pen, transform, None);
        }
    }
}

fn paint([red, green, blue]: Colour) -> Paint<'static> {
    let mut paint = Paint::default();
    paint.set_color_rgba8(red, green, blue, u8::MAX);
    paint
}
