//! The few shapes that a board is made of.

use png::{ColorType, DeflateCompression, Encoder, Filter};
use tiny_skia::{Path, PathBuilder, Transform};

use super::digits;
use super::palette::{Colour, Palette};
use super::stencil::{OPAQUE, Stencils};
use crate::rules::{Cell, Mark};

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

pub struct Canvas<'a> {
    size: u16,
    /// Indexes into the palette, row by row.
    pixels: Vec<u8>,
    palette: Palette,
    stencils: &'a mut Stencils,
}

impl<'a> Canvas<'a> {
    pub fn new(size: u16, backdrop: Colour, stencils: &'a mut Stencils) -> Self {
        Self {
            size,
            pixels: vec![0; usize::from(size).pow(2)],
            palette: Palette::new(backdrop),
            stencils,
        }
    }

    pub fn png(&self) -> Option<Vec<u8>> {
        let mut png = Vec::new();
        let mut encoder = Encoder::new(&mut png, self.size.into(), self.size.into());
        encoder.set_color(ColorType::Indexed);
        encoder.set_palette(self.palette.bytes());
        encoder.set_deflate_compression(DeflateCompression::Level(1));
        encoder.set_filter(Filter::Up);
        encoder.write_header().ok()?.write_image_data(&self.pixels).ok()?;
        Some(png)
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
        self.stamp(path.finish(), None, colour);
    }

    pub fn ruling(&mut self, area: Square, width: f32, colour: Colour) {
        const MARGIN: f32 = 0.04;
        for third in [1.0 / 3.0, 2.0 / 3.0] {
            let down = [area.at(third, MARGIN), area.at(third, 1.0 - MARGIN)];
            let across = [area.at(MARGIN, third), area.at(1.0 - MARGIN, third)];
            self.lines(&[down, across], width, colour);
        }
    }

    pub fn mark(&mut self, mark: Mark, area: Square, width: f32, colour: Colour) {
        match mark {
            Mark::X => {
                let strokes = [0.0, 1.0].map(|side| [area.at(side, 0.0), area.at(1.0 - side, 1.0)]);
                self.lines(&strokes, width, colour);
            }
            Mark::O => {
                let (mut path, (x, y)) = (PathBuilder::new(), area.centre());
                // A circle looks smaller than a cross of the same height.
                path.push_circle(x, y, area.side * 0.54);
                self.stamp(path.finish(), Some(width), colour);
            }
        }
    }

    /// The cell's number, as tall as the area.
    pub fn digit(&mut self, cell: Cell, area: Square, width: f32, colour: Colour) {
        let scale = area.side / digits::HEIGHT;
        let left = area.centre().0 - scale * digits::WIDTH / 2.0;
        let placed = Transform::from_scale(scale, scale).post_translate(left, area.y);
        self.stamp(
            digits::path(cell).finish().and_then(|path| path.transform(placed)),
            Some(width),
            colour,
        );
    }

    pub fn lines(&mut self, lines: &[[Point; 2]], width: f32, colour: Colour) {
        let mut path = PathBuilder::new();
        for [from, to] in lines {
            path.move_to(from.0, from.1);
            path.line_to(to.0, to.1);
        }
        self.stamp(path.finish(), Some(width), colour);
    }

    fn stamp(&mut self, path: Option<Path>, pen: Option<f32>, colour: Colour) {
        let Some(path) = path else { return };
        let ((left, top), runs) = self.stencils.get(path, pen);
        let (solid, mut blends) = (self.palette.index_of(colour), [[None; OPAQUE as usize]; 256]);
        for run in runs {
            let start =
                (top + usize::from(run.y)) * usize::from(self.size) + left + usize::from(run.x);
            let pixels =
                self.pixels.get_mut(start..start + usize::from(run.length)).unwrap_or_default();
            if run.cover == OPAQUE {
                pixels.fill(solid);
                continue;
            }
            for pixel in pixels {
                let blend = &mut blends[usize::from(*pixel)][usize::from(run.cover)];
                *pixel =
                    *blend.get_or_insert_with(|| self.palette.blend(*pixel, colour, run.cover));
            }
        }
    }
}
