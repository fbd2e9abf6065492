//! A game as an animated GIF: the empty board, and then a frame for each move.

use std::borrow::Cow;

use gif::{DisposalMethod, Encoder, Frame, Repeat};

use super::canvas::Canvas;
use super::palette::TRANSPARENT;
use super::{Drawing, WIDTH, position};
use crate::rules::{Record, Variant};

/// In hundredths of a second, as GIF counts them.
const RESULT_TIME: u16 = 400;

pub fn gif(record: &Record, mut canvas: Canvas) -> Option<Vec<u8>> {
    let move_time = if record.variant() == Variant::Classic { 90 } else { 60 };
    let last = record.moves().len();
    let mut shown = vec![TRANSPARENT; canvas.pixels().len()];
    let mut frames = Vec::new();
    for moves in 0..=last {
        canvas.clear();
        position::paint(&mut canvas, &Drawing::of(&record.first(moves), None, false));
        let delay = if moves == last { RESULT_TIME } else { move_time };
        frames.push(Frame { delay, ..changes(&shown, canvas.pixels())? });
        shown.copy_from_slice(canvas.pixels());
    }
    // The palette comes first in the file, but is only complete once every frame is painted.
    let mut palette = canvas.palette().to_vec();
    palette.resize(3 * 256, 0);
    let mut encoder = Encoder::new(Vec::new(), WIDTH, WIDTH, &palette).ok()?;
    encoder.set_repeat(Repeat::Infinite).ok()?;
    frames.iter().try_for_each(|frame| encoder.write_lzw_pre_encoded_frame(frame)).ok()?;
    encoder.into_inner().ok()
}

/// A frame, already compressed, of just the rows that differ. What stays the same is transparent.
fn changes(before: &[u8], after: &[u8]) -> Option<Frame<'static>> {
    let width = usize::from(WIDTH);
    let rows = || before.chunks(width).zip(after.chunks(width));
    let top = rows().position(|(old, new)| old != new)?;
    let bottom = rows().rposition(|(old, new)| old != new)? + 1;
    let band = top * width..bottom * width;
    let pixels = before[band.clone()].iter().zip(&after[band]);
    let mut frame = Frame {
        top: top as u16,
        width: WIDTH,
        height: (bottom - top) as u16,
        dispose: DisposalMethod::Keep,
        transparent: Some(TRANSPARENT),
        buffer: pixels.map(|(old, &new)| if *old == new { TRANSPARENT } else { new }).collect(),
        ..Frame::default()
    };
    frame.make_lzw_pre_encoded();
    // The compressor leaves room for a frame that does not compress at all.
    frame.buffer = Cow::Owned(frame.buffer.to_vec());
    Some(frame)
}
