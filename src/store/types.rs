//! How the game's own types are stored, so that they can be bound and read like any other.

use sqlx::encode::IsNull;
use sqlx::error::BoxDynError;
use sqlx::{Database, Decode, Encode, Type};

use crate::ai::{Analysis, Level};
use crate::game::{
    ArenaId, ChannelId, Day, GameId, Ladder, Lesson, Mode, Moment, Name, Obstacle, Pace, PostId,
    Restriction, Scope, SortKey, Step, Timestamp, Uncounted, UserId,
};
use crate::i18n::Language;
use crate::rules::{Mark, Move, Outcome, Variant};

/// Stores a type as a plainer one. `write` turns it into that, and `read` back, if it can.
macro_rules! stored_as {
    ($type:ty, $plain:ty, $write:expr, $read:expr) => {
        impl<DB: Database> Type<DB> for $type
        where
            $plain: Type<DB>,
        {
            fn type_info() -> DB::TypeInfo {
                <$plain>::type_info()
            }

            fn compatible(found: &DB::TypeInfo) -> bool {
                <$plain>::compatible(found)
            }
        }

        impl<'q, DB: Database> Encode<'q, DB> for $type
        where
            $plain: Encode<'q, DB>,
        {
            fn encode_by_ref(
                &self,
                buffer: &mut DB::ArgumentBuffer,
            ) -> Result<IsNull, BoxDynError> {
                let write: fn(&Self) -> $plain = $write;
                write(self).encode(buffer)
            }
        }

        impl<'r, DB: Database> Decode<'r, DB> for $type
        where
            $plain: Decode<'r, DB>,
        {
            fn decode(value: DB::ValueRef<'r>) -> Result<Self, BoxDynError> {
                let read: fn($plain) -> Option<Self> = $read;
                Ok(read(<$plain>::decode(value)?).ok_or("the value is unreadable")?)
            }
        }
    };
}

macro_rules! stored_as_number {
    ($($type:ty),*) => {
        $(stored_as!($type, i64, |value| value.0, |number| Some(Self(number)));)*
    };
}

macro_rules! stored_by_name {
    ($($type:ty),*) => {
        $(stored_as!($type, String, Self::to_string, |name| name.parse().ok());)*
    };
}

/// Stands for whom a count is about, without saying who they are.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Digest(pub i64);

stored_as_number!(
    ArenaId, ChannelId, Day, Digest, GameId, Moment, PostId, Scope, SortKey, Step, Timestamp,
    UserId
);
stored_by_name!(
    Analysis,
    Ladder,
    Lesson,
    Level,
    Mark,
    Mode,
    Obstacle,
    Outcome,
    Pace,
    Restriction,
    Uncounted,
    Variant
);
stored_as!(Language, String, Self::to_string, |tag| Some(Self::closest_to(&tag)));

/// 1 or 0. NULL, as from a join that found nothing, is not set.
#[derive(Clone, Copy)]
pub struct Flag(pub bool);

stored_as!(Flag, Option<i64>, |flag| Some(flag.0.into()), |number| {
    Some(Self(number.is_some_and(|number| number != 0)))
});

/// The moves' numbers, with spaces between them.
pub struct MoveList(pub Vec<Move>);

stored_as!(MoveList, String, write_moves, |text| {
    let moves = text.split_whitespace().map(|number| number.parse().ok().map(Move::numbered));
    moves.collect::<Option<_>>().map(Self)
});

fn write_moves(moves: &MoveList) -> String {
    moves.0.iter().map(|made| made.number().to_string()).collect::<Vec<_>>().join(" ")
}

/// A name column, which can always be read: no name may keep its player from playing.
pub struct StoredName(pub Option<Name>);

impl<DB: Database> Type<DB> for StoredName
where
    str: Type<DB>,
{
    fn type_info() -> DB::TypeInfo {
        str::type_info()
    }
}

impl<'r, DB: Database> Decode<'r, DB> for StoredName
where
    Option<&'r [u8]>: Decode<'r, DB>,
{
    fn decode(value: DB::ValueRef<'r>) -> Result<Self, BoxDynError> {
        let bytes = <Option<&[u8]>>::decode(value)?.unwrap_or_default();
        // Format 1 left names in the encoding of a database that is not UTF-8, usually a Western one.
        let text = str::from_utf8(bytes)
            .map_or_else(|_| bytes.iter().copied().map(char::from).collect(), str::to_owned);
        Ok(Self(Name::cleaned(&text)))
    }
}
