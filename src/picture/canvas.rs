//! The few shapes that pictures are made of.

use std::f32::consts::PI;

use png::{ColorType, DeflateCompression, Encoder, Filter};
use tiny_skia::{Path, PathBuilder, Transform};

use super::colours::BACKDROP;
use super::palette::{Colour, Palette};
use super::stencil::{OPAQUE, Placed, Stencils};
use super::{WIDTH, digits};
use crate::rules::{Cell, Mark};

pub type Point = (f32, f32);

#[derive(Clone, Copy)]
pub struct Square {
    pub x: f32,
    pub y: f32,
    pub side: f32,
}

impl Square {
    pub fn around((x, y): Point, side: f32) -> Self {
        Self { x: x - side / 2.0, y: y - side / 2.0, side }
    }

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
    height: u16,
    /// Indexes into the palette, row by row.
    pixels: Vec<u8>,
    palette: Palette,
    stencils: &'a mut Stencils,
}

impl<'a> Canvas<'a> {
    pub fn new(height: u16, stencils: &'a mut Stencils) -> Self {
        let pixels = vec![0; usize::from(WIDTH) * usize::from(height)];
        Self { height, pixels, palette: Palette::new(BACKDROP), stencils }
    }

    /// The palette stays, so that an index means the same in every frame of a replay.
    pub fn clear(&mut self) {
        self.pixels.fill(0);
    }

    pub fn pixels(&self) -> &[u8] {
        &self.pixels
    }

    pub fn palette(&self) -> &[u8] {
        self.palette.bytes()
    }

    pub fn png(&self) -> Option<Vec<u8>> {
        let mut png = Vec::new();
        let mut encoder = Encoder::new(&mut png, WIDTH.into(), self.height.into());
        encoder.set_color(ColorType::Indexed);
        encoder.set_palette(self.palette.bytes());
        encoder.set_deflate_compression(DeflateCompression::Level(1));
        encoder.set_filter(Filter::Up);
        encoder.write_header().ok()?.write_image_data(&self.pixels).ok()?;
        Some(png)
    }

    /// A filled square with round corners.
    pub fn tile(&mut self, area: Square, radius: f32, colour: Colour) {
        self.panel(area.at(0.0, 0.0), area.at(1.0, 1.0), radius, colour);
    }

    /// A filled rectangle with round corners.
    pub fn panel(&mut self, (x, y): Point, (right, bottom): Point, radius: f32, colour: Colour) {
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
                let mut path = PathBuilder::new();
                let (x, y) = area.centre();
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

    pub fn dot(&mut self, (x, y): Point, radius: f32, colour: Colour) {
        self.stamp(PathBuilder::from_circle(x, y, radius), None, colour);
    }

    pub fn star(&mut self, area: Square, colour: Colour) {
        let mut path = PathBuilder::new();
        let (x, y) = area.at(0.5, 0.04);
        path.move_to(x, y);
        for corner in 1..10_u8 {
            let reach = if corner % 2 == 0 { 0.5 } else { 0.21 };
            let (sine, cosine) = (f32::from(corner) * PI / 5.0).sin_cos();
            let (x, y) = area.at(0.5 + reach * sine, 0.54 - reach * cosine);
            path.line_to(x, y);
        }
        self.stamp(path.finish(), None, colour);
    }

    /// No two graphs are alike, so its stencil is not kept.
    pub fn polyline(&mut self, points: &[Point], width: f32, colour: Colour) {
        let mut path = PathBuilder::new();
        for (index, &(x, y)) in points.iter().enumerate() {
            if index == 0 { path.move_to(x, y) } else { path.line_to(x, y) }
        }
        let Some(path) = path.finish() else { return };
        let mut once = Stencils::default();
        fill(&mut self.pixels, &mut self.palette, once.get(path, Some(width)), colour);
    }

    fn stamp(&mut self, path: Option<Path>, pen: Option<f32>, colour: Colour) {
        let Some(path) = path else { return };
        fill(&mut self.pixels, &mut self.palette, self.stencils.get(path, pen), colour);
    }
}

fn fill(pixels: &mut [u8], palette: &mut Palette, stencil: Placed, colour: Colour) {
    let solid = palette.index_of(colour);
    let mut blends = [[None; OPAQUE as usize]; 256];
    for run in stencil.runs {
        let row = stencil.top + usize::from(run.y);
        let start = row * usize::from(WIDTH) + stencil.left + usize::from(run.x);
        let pixels = pixels.get_mut(start..start + usize::from(run.length)).unwrap_or_default();
        if run.cover == OPAQUE {
            pixels.fill(solid);
            continue;
        }
        for pixel in pixels {
            let blend = &mut blends[usize::from(*pixel)][usize::from(run.cover)];
            *pixel = *blend.get_or_insert_with(|| palette.blend(*pixel, colour, run.cover));
        }
    }
}
