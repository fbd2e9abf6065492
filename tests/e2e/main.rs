//! The real binary, over real sockets and on real databases.

/// Runs each test on SQLite and, given `TEST_POSTGRES_URL`, on PostgreSQL, with the bot started.
macro_rules! on_both_databases {
    ($($test:ident),* $(,)?) => {
        mod sqlite {
            use crate::harness::{Database, World};
            $(#[test]
            fn $test() {
                super::$test(&mut World::started(Database::sqlite()));
            })*
        }
        mod postgres {
            use crate::harness::{Database, World};
            $(#[test]
            #[cfg_attr(not(test_postgres), ignore = "needs TEST_POSTGRES_URL")]
            fn $test() {
                super::$test(&mut World::started(Database::postgres()));
            })*
        }
    };
}

#[path = "../harness/mod.rs"]
mod harness;
mod ledger;
mod moves;
mod plain_solver;

mod arenas;
mod classic;
mod coach;
mod daily;
mod deadlines;
#[cfg(unix)]
mod demo;
mod duels;
mod export;
#[cfg(unix)]
mod faults;
mod gateway;
mod hosting;
mod languages;
mod limits;
mod managers;
mod monitor;
mod names;
mod people;
mod places;
#[cfg(unix)]
mod postgres;
#[cfg(unix)]
mod prompts;
mod races;
mod relaxed;
mod requests;
mod scores;
mod seasons;
mod settings;
mod shards;
mod storage;
mod terminal;
mod upgrade;
mod variants;
