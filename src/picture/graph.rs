//! Line graphs: who stood better after each move, and a rating over time.

use super::WIDTH;
use super::canvas::{Canvas, Point, Square};
use super::colours::{ACTIVE_EDGE, FAINT, INK, PAPER, RULING, of_mark};
use crate::ai::Chance;
use crate::rules::Mark;

pub const CHANCES_HEIGHT: u16 = 140;
pub const RATINGS_HEIGHT: u16 = 220;
const MARGIN: f32 = 12.0;
const RIGHT: f32 = WIDTH as f32 - MARGIN;

/// Where a graph's points go.
struct Plot {
    left: f32,
    top: f32,
    bottom: f32,
}

impl Plot {
    /// Evenly spaced from left to right. A height is from 0 at the bottom to 1 at the top.
    fn points(&self, heights: impl ExactSizeIterator<Item = f32>) -> Vec<Point> {
        let gap = (RIGHT - 20.0 - self.left) / (heights.len().max(2) - 1) as f32;
        let place = |(index, height)| ((self.left + gap * index as f32).round(), self.y(height));
        heights.enumerate().map(place).collect()
    }

    fn y(&self, height: f32) -> f32 {
        (self.bottom - height * (self.bottom - self.top)).round()
    }
}

/// Beneath a position. The line runs in X's half while X stands better, and in O's while O does.
pub fn paint_chances(canvas: &mut Canvas, chances: &[Chance], number: usize) {
    let top = f32::from(WIDTH);
    let bottom = top + f32::from(CHANCES_HEIGHT) - MARGIN;
    let middle = top.midpoint(bottom);
    for (mark, from, to) in [(Mark::X, top, middle - 1.0), (Mark::O, middle + 1.0, bottom)] {
        let (colour, tint) = of_mark(mark);
        canvas.panel((MARGIN, from), (RIGHT, to), 8.0, tint);
        canvas.mark(mark, Square::around((42.0, from.midpoint(to)), 26.0), 6.0, colour);
    }
    let plot = Plot { left: 80.0, top: top + 16.0, bottom: bottom - 16.0 };
    let points = plot.points(chances.iter().map(|it| f32::from(it.percent_for(Mark::X)) / 100.0));
    let Some(&(x, y)) = points.get(number) else { return };
    canvas.lines(&[[(x, top + 4.0), (x, bottom - 4.0)]], 3.0, FAINT);
    canvas.polyline(&points, 5.0, INK);
    paint_present(canvas, (x, y));
}

/// A dashed line shows the rating that everyone starts with, if it is in view.
pub fn paint_ratings(canvas: &mut Canvas, ratings: &[i64], start: i64) {
    let bottom = f32::from(RATINGS_HEIGHT) - MARGIN;
    canvas.panel((MARGIN, MARGIN), (RIGHT, bottom), 14.0, PAPER);
    let lowest = ratings.iter().copied().min().unwrap_or_default();
    let highest = ratings.iter().copied().max().unwrap_or_default();
    // At least one duel's worth, so that a run of draws looks flat.
    let span = (highest - lowest).max(32) as f32;
    let height = |rating: i64| 0.5 + (2 * rating - lowest - highest) as f32 / (2.0 * span);
    let plot = Plot { left: MARGIN + 20.0, top: MARGIN + 24.0, bottom: bottom - 24.0 };
    if (lowest..=highest).contains(&start) {
        let y = plot.y(height(start));
        for x in (28..WIDTH - 36).step_by(24).map(f32::from) {
            canvas.lines(&[[(x, y), (x + 12.0, y)]], 3.0, RULING);
        }
    }
    let points = plot.points(ratings.iter().copied().map(height));
    let (colour, _) = of_mark(Mark::X);
    canvas.polyline(&points, 5.0, colour);
    for &point in &points {
        canvas.dot(point, 6.0, colour);
    }
    if let Some(&present) = points.last() {
        paint_present(canvas, present);
    }
}

fn paint_present(canvas: &mut Canvas, point: Point) {
    canvas.dot(point, 13.0, INK);
    canvas.dot(point, 8.0, ACTIVE_EDGE);
}
