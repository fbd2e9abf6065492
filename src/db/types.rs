//! How values are stored that sqlx has no type for, so that they can be bound and read like any other.

use super::fault::{Fault, Result};
use crate::ai::{Analysis, Level};
use crate::i18n::Language;
use crate::rules::{Mark, Move, Outcome, Record, Variant};

/// Stores a type as a plainer one. `write` turns it into that, and `read` back, if it can.
macro_rules! stored_as {
    ($type:ty, $plain:ty, $write:expr, $read:expr) => {
        impl<DB: sqlx::Database> sqlx::Type<DB> for $type
        where
            $plain: sqlx::Type<DB>,
        {
            fn type_info() -> DB::TypeInfo {
                <$plain as sqlx::Type<DB>>::type_info()
            }

            fn compatible(found: &DB::TypeInfo) -> bool {
                <$plain as sqlx::Type<DB>>::compatible(found)
            }
        }

        impl<'q, DB: sqlx::Database> sqlx::Encode<'q, DB> for $type
        where
            $plain: sqlx::Encode<'q, DB>,
        {
            fn encode_by_ref(
                &self,
                buffer: &mut DB::ArgumentBuffer,
            ) -> std::result::Result<sqlx::encode::IsNull, sqlx::error::BoxDynError> {
                let write: fn(&Self) -> $plain = $write;
                sqlx::Encode::encode(write(self), buffer)
            }
        }

        impl<'r, DB: sqlx::Database> sqlx::Decode<'r, DB> for $type
        where
            $plain: sqlx::Decode<'r, DB>,
        {
            fn decode(
                value: DB::ValueRef<'r>,
            ) -> std::result::Result<Self, sqlx::error::BoxDynError> {
                let read: fn($plain) -> Option<Self> = $read;
                Ok(read(<$plain as sqlx::Decode<DB>>::decode(value)?)
                    .ok_or("the value is unreadable")?)
            }
        }
    };
}

pub(crate) use stored_as;

/// For types whose `Display` and `FromStr` give their stored text.
macro_rules! stored_by_name {
    ($($type:ty),*) => {
        $($crate::db::stored_as!($type, String, Self::to_string, |name| name.parse().ok());)*
    };
}
pub(crate) use stored_by_name;

stored_by_name!(Analysis, Level, Mark, Outcome, Variant);
stored_as!(Language, String, Self::to_string, |tag| Some(Self::closest_to(&tag)));

/// 1 or 0. NULL, as from a join that found nothing, is not set.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Flag(pub bool);

stored_as!(Flag, Option<i64>, |flag| Some(flag.0.into()), |number| {
    Some(Self(number.is_some_and(|number| number != 0)))
});

/// The moves' numbers, with spaces between them.
#[derive(PartialEq, Eq)]
pub struct MoveList(pub Vec<Move>);

stored_as!(MoveList, String, write_moves, |text| {
    let moves = text.split_whitespace().map(|number| number.parse().ok().map(Move::numbered));
    moves.collect::<Option<_>>().map(Self)
});

fn write_moves(moves: &MoveList) -> String {
    moves.0.iter().map(|made| made.number().to_string()).collect::<Vec<_>>().join(" ")
}

impl MoveList {
    pub fn of(record: &Record) -> Self {
        Self(record.moves().to_vec())
    }

    pub fn replay(self, variant: Variant) -> Result<Record> {
        Record::replay(variant, self.0).or(Err(Fault::Unreadable("moves")))
    }
}
