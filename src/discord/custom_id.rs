//! The format of custom ids: `1:name:argument:argument`.
//!
//! They live on in old messages, so a released name and its arguments never change.

use std::fmt;

use super::screen::Page;
use crate::ai::Level;
use crate::ids::{ArenaId, GameId, Step, UserId};
use crate::rules::{Cell, Mark, Move, Variant};
use crate::time::{Day, Month};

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
        impl $crate::discord::Argument for $type {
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
pub(crate) use arguments;

arguments!(bool, usize, String, Level, Mark, Month, Variant => Some, |value| value);
arguments!(ArenaId, Day, GameId, Page, Step, UserId => |number| Some(Self(number)), |id| id.0);
arguments!(Move => |number| Some(Self::numbered(number)), |played| played.number());
arguments!(Cell => Self::labelled, |cell| cell.label());

/// Declares an enum of buttons, menus and forms, which displays as its custom id and parses it.
macro_rules! buttons {
    ($(#[$about:meta])* pub enum $enum:ident {
        $($(#[$doc:meta])* $name:literal => $variant:ident $({ $($field:ident: $type:ty),* })?,)*
    }) => {
        $(#[$about])*
        #[derive(Clone, Debug, PartialEq, Eq)]
        pub enum $enum {
            $($(#[$doc])* $variant $({ $($field: $type),* })?,)*
        }

        impl $enum {
            #[cfg(test)]
            pub const NAMES: &[&str] = &[$($name),*];

            pub fn parse(custom_id: &str) -> Option<Self> {
                let id = custom_id.strip_prefix("1:")?;
                let (name, _arguments) = id.split_once(':').unzip();
                Some(match name.unwrap_or(id) {
                    $($name => {
                        // The last argument takes all the rest, so it may hold a colon.
                        $(let count = [$(stringify!($field)),*].len();
                        let mut parts = _arguments.into_iter().flat_map(|it| it.splitn(count, ':'));
                        $(let $field = $crate::discord::Argument::read(parts.next())?;)*)?
                        Self::$variant $({ $($field),* })?
                    })*
                    _ => return None,
                })
            }
        }

        impl std::fmt::Display for $enum {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                match self {
                    $(Self::$variant $({ $($field),* })? => {
                        f.write_str(concat!("1:", $name))?;
                        $($($crate::discord::Argument::write($field, f)?;)*)?
                    })*
                }
                Ok(())
            }
        }
    };
}
pub(crate) use buttons;

#[cfg(test)]
mod tests {
    use super::*;

    buttons! {
        pub enum Sample {
            "play" => Play { game: GameId, step: Step, played: Move },
            "pick" => Pick { board: Cell, level: Option<Level> },
            "typed" => Typed { text: String },
        }
    }

    #[test]
    fn garbled_ids_mean_nothing() {
        for id in ["", "1", "2:typed:a", "1:play:7:0", "1:play:7:0:256", "1:pick:0", "1:pick:1:x"] {
            assert_eq!(Sample::parse(id), None, "{id}");
        }
        assert_eq!(Sample::NAMES, ["play", "pick", "typed"]);
    }

    proptest::proptest! {
        #![proptest_config(crate::db::tests::seeded())]

        #[test]
        fn a_move_and_a_typed_name_come_back(
            (game, step, played) in (0..=i64::MAX, 0..1000_u16, 0..81_u8),
            text in r"[:\PC]{0,32}",
        ) {
            let (game, step, played) = (GameId(game), Step(step.into()), Move::numbered(played));
            for button in [Sample::Play { game, step, played }, Sample::Typed { text }] {
                assert_eq!(Sample::parse(&button.to_string()), Some(button));
            }
        }

        #[test]
        fn an_id_with_any_arguments_is_refused_or_means_what_it_says(
            name in "play|pick",
            arguments in r"(:(-?[0-9]{1,2}|[0-9]{20}|easy|\PC{0,2})){0,4}",
        ) {
            if let Some(button) = Sample::parse(&format!("1:{name}{arguments}")) {
                let written = button.to_string();
                assert_eq!(written.split(':').nth(1), Some(name.as_str()));
                assert_eq!(written.matches(':').count(), 1 + arguments.matches(':').count());
                assert_eq!(Sample::parse(&written), Some(button));
            }
        }
    }
}
