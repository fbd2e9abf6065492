//! The colours of one picture. With one byte a pixel it is quick to paint and to compress.

use super::stencil::OPAQUE;

pub type Colour = [u8; 3];

/// An index that no colour gets.
pub const TRANSPARENT: u8 = u8::MAX;

pub struct Palette(Vec<Colour>);

impl Palette {
    /// Index 0 is the backdrop.
    pub fn new(backdrop: Colour) -> Self {
        Self(vec![backdrop])
    }

    /// The index for that much of a colour on top of another.
    pub fn blend(&mut self, under: u8, colour: Colour, cover: u8) -> u8 {
        let under = self.0[usize::from(under)];
        let cover = u16::from(cover);
        let whole = u16::from(OPAQUE);
        let mix = |i: usize| {
            (u16::from(colour[i]) * cover + u16::from(under[i]) * (whole - cover)) / whole
        };
        self.index_of([0, 1, 2].map(|channel| mix(channel) as u8))
    }

    /// Of the nearest colour, once there is no room for more.
    pub fn index_of(&mut self, colour: Colour) -> u8 {
        let distance =
            |known: &Colour| (0..3).map(|i| u16::from(known[i].abs_diff(colour[i]))).sum::<u16>();
        if self.0.len() < TRANSPARENT.into() && !self.0.contains(&colour) {
            self.0.push(colour);
        }
        self.0
            .iter()
            .enumerate()
            .min_by_key(|(_, known)| distance(known))
            .map_or(0, |it| it.0 as u8)
    }

    pub fn bytes(&self) -> &[u8] {
        self.0.as_flattened()
    }
}
