//! Shapes that are rasterised once, and then stamped wherever they are needed.

use std::collections::HashMap;

use tiny_skia::{FillRule, LineCap, LineJoin, Mask, Path, Stroke, Transform};

/// An edge has this many shades.
pub const OPAQUE: u8 = 8;

/// Pixels in a row that are covered alike, counted from the stencil's corner.
pub struct Run {
    pub x: u16,
    pub y: u16,
    pub length: u16,
    pub cover: u8,
}

/// A stencil, and where its corner goes.
pub struct Placed<'a> {
    pub left: usize,
    pub top: usize,
    pub runs: &'a [Run],
}

/// By pen and outline, in eighths of a pixel. A board has only a few dozen.
#[derive(Default)]
pub struct Stencils(HashMap<Vec<i16>, Vec<Run>>);

impl Stencils {
    /// The path as a pen of that width draws it, or else filled.
    pub fn get(&mut self, path: Path, pen: Option<f32>) -> Placed<'_> {
        let margin = pen.unwrap_or_default() / 2.0 + 1.0;
        let [left, top] = [path.bounds().left(), path.bounds().top()]
            .map(|edge| (edge - margin).round().max(0.0));
        let outline = path.points().iter().flat_map(|point| [point.x - left, point.y - top]);
        let key = outline.chain(pen).map(|length| (length * 8.0).round() as i16).collect();
        let cut = || cut(path.transform(Transform::from_translate(-left, -top))?, pen);
        let runs = self.0.entry(key).or_insert_with(|| cut().unwrap_or_default());
        Placed { left: left as usize, top: top as usize, runs }
    }
}

fn cut(path: Path, pen: Option<f32>) -> Option<Vec<Run>> {
    let round =
        Stroke { line_cap: LineCap::Round, line_join: LineJoin::Round, ..Stroke::default() };
    let shape = match pen {
        Some(width) => path.stroke(&Stroke { width, ..round }, 1.0)?,
        None => path,
    };
    let bounds = shape.bounds();
    let mut mask = Mask::new(bounds.right().ceil() as u32, bounds.bottom().ceil() as u32)?;
    mask.fill_path(&shape, FillRule::Winding, true, Transform::identity());
    let shade = |alpha: u8| ((u16::from(alpha) * u16::from(OPAQUE) + 128) >> 8) as u8;
    let mut runs = Vec::new();
    for (y, row) in (0..).zip(mask.data().chunks(mask.width() as usize)) {
        let mut x = 0;
        for alike in row.chunk_by(|&one, &next| shade(one) == shade(next)) {
            let length = alike.len() as u16;
            let cover = shade(alike[0]);
            runs.extend((cover > 0).then_some(Run { x, y, length, cover }));
            x += length;
        }
    }
    Some(runs)
}
