use std::error::Error;
use std::fmt;
use std::str::FromStr;

use crate::ai::TurningPoint;
use crate::rules::Move;

/// What the loser can learn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lesson {
    /// `None` if no single move can be blamed.
    pub turning_point: Option<TurningPoint>,
}

/// This text is stored, so it must not change.
impl fmt::Display for Lesson {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Some(TurningPoint { number, played, better, verdict }) = self.turning_point else {
            return f.write_str("none");
        };
        write!(f, "{number} {} {} {verdict}", played.number(), better.number())
    }
}

impl FromStr for Lesson {
    type Err = Box<dyn Error>;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let turning_point = match text.split(' ').collect::<Vec<_>>()[..] {
            [number, played, better, verdict] => Some(TurningPoint {
                number: number.parse()?,
                played: Move::numbered(played.parse()?),
                better: Move::numbered(better.parse()?),
                verdict: verdict.parse()?,
            }),
            _ => None,
        };
        Ok(Self { turning_point })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_was_stored_is_written_back_the_same() {
        for stored in ["none", "5 3 6 loses", "41 80 0 looks-bad"] {
            assert_eq!(stored.parse::<Lesson>().unwrap().to_string(), stored);
        }
    }
}
