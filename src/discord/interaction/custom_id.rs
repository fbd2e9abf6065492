//! The format of custom ids: `1:name:argument:argument`.

use std::fmt;

use strum::VariantArray;

use crate::ai::Level;
use crate::app::Page;
use crate::game::{ArenaId, Day, GameId, Ladder, Mode, Month, Restriction, Retry, Step, UserId};
use crate::rules::{Cell, Move, Record, Variant};

/// A value that can stand in a custom id.
pub trait Argument: Sized {
    /// `text` is `None` if the id has ended.
    fn read(text: Option<&str>) -> Option<Self>;
    fn write(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result;
}

/// One that may be left out, at the end of an id.
impl<T: Argument> Argument for Option<T> {
    fn read(text: Option<&str>) -> Option<Self> {
        if text.is_some() { T::read(text).map(Some) } else { Some(None) }
    }

    fn write(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.as_ref().map_or(Ok(()), |given| given.write(f))
    }
}

/// Makes arguments of types, given how to make one from what was parsed, and what to write of it.
macro_rules! arguments {
    ($($type:ty),* => $read:expr, |$value:ident| $written:expr) => {$(
        impl $crate::discord::interaction::custom_id::Argument for $type {
            fn read(text: Option<&str>) -> Option<Self> {
                text?.parse().ok().and_then($read)
            }

            fn write(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                let $value = self;
                write!(f, ":{}", $written)
            }
        }
    )*};
}
pub(super) use arguments;

arguments!(bool, usize, String, Ladder, Level, Mode, Month, Restriction, Variant => Some, |value| value);
arguments!(ArenaId, Day, GameId, Page, Step, UserId => |number| Some(Self(number)), |id| id.0);
arguments!(Move => |number| Some(Self::numbered(number)), |played| played.number());
arguments!(Cell => Self::labelled, |cell| cell.label());

/// The initials of its level and variant, and then a character for each move, so that the longest
/// game fits in an id. Some of those characters are colons, so it has to be the last argument.
impl Argument for Retry {
    fn read(text: Option<&str>) -> Option<Self> {
        let [level, variant, moves @ ..] = text?.as_bytes() else { return None };
        let level = *Level::VARIANTS.iter().find(|&it| initial(it) == char::from(*level))?;
        let variant = *Variant::VARIANTS.iter().find(|&it| initial(it) == char::from(*variant))?;
        let moves = moves.iter().map(|byte| Move::numbered(byte.wrapping_sub(FIRST_MOVE)));
        Some(Self { level, record: Record::replay(variant, moves).ok()? })
    }

    fn write(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let moves = self.record.moves().iter().map(|made| char::from(FIRST_MOVE + made.number()));
        let moves = String::from_iter(moves);
        write!(f, ":{}{}{moves}", initial(&self.level), initial(&self.record.variant()))
    }
}

/// The character for move 0. The next 80 are printable too.
const FIRST_MOVE: u8 = b'(';

fn initial(named: &impl ToString) -> char {
    named.to_string().chars().next().unwrap_or_default()
}

/// Declares an enum for each group of buttons, which displays as its custom id, and `Button`,
/// which parses any of them. Two buttons of one name do not compile.
macro_rules! buttons {
    ($($(#[$about:meta])* $group:ident($enum:ident) {
        $($(#[$doc:meta])* $name:literal => $variant:ident $({ $($field:ident: $type:ty),* })?,)*
    })*) => {
        #[derive(Clone, Debug, PartialEq, Eq)]
        pub enum Button {
            $($group($enum),)*
        }

        impl Button {
            #[deny(unreachable_patterns)]
            pub fn parse(custom_id: &str) -> Option<Self> {
                let id = custom_id.strip_prefix("1:")?;
                let (name, arguments) = id.split_once(':').unzip();
                Some(match name.unwrap_or(id) {
                    $($($name => {
                        // The last argument takes all the rest, so it may hold a colon.
                        $(let count = [$(stringify!($field)),*].len();
                        let mut parts = arguments.into_iter().flat_map(|it| it.splitn(count, ':'));
                        $(let $field = Argument::read(parts.next())?;)*)?
                        Self::$group($enum::$variant $({ $($field),* })?)
                    })*)*
                    _ => return None,
                })
            }
        }

        $($(#[$about])*
        #[derive(Clone, Debug, PartialEq, Eq)]
        pub enum $enum {
            $($(#[$doc])* $variant $({ $($field: $type),* })?,)*
        }

        impl std::fmt::Display for $enum {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                match self {
                    $(Self::$variant $({ $($field),* })? => {
                        f.write_str(concat!("1:", $name))?;
                        $($($field.write(f)?;)*)?
                    })*
                }
                Ok(())
            }
        })*
    };
}
pub(super) use buttons;
