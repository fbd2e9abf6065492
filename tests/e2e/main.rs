//! The real binary, over real sockets and on real databases.

/// Runs each test with the bot started: on SQLite, over HTTP and, given `TEST_POSTGRES_URL`, on
/// PostgreSQL.
macro_rules! in_every_set_up {
    ($($test:ident),* $(,)?) => {
        mod sqlite {
            use crate::harness::{Database, World};
            $(#[test]
            fn $test() {
                super::$test(&mut World::started(Database::sqlite()));
            })*
        }
        mod endpoint {
            use crate::harness::{Database, World};
            $(#[test]
            fn $test() {
                let mut world = World::new(Database::sqlite()).with_endpoint();
                world.start(&[]);
                super::$test(&mut world);
            })*
        }
        mod postgres {
            use crate::harness::{Database, World};
            $(#[test]
            #[ignore = "needs TEST_POSTGRES_URL"]
            fn $test() {
                super::$test(&mut World::started(Database::postgres()));
            })*
        }
    };
}

#[cfg(unix)]
mod bouncer;
#[path = "../harness/mod.rs"]
mod harness;
mod ledger;
mod moves;
mod plain_solver;

mod announcements;
mod arena_nights;
mod arenas;
mod backups;
mod champion_role;
mod classic;
mod clocks;
mod coach;
mod daily;
mod deadlines;
#[cfg(unix)]
mod demo;
mod doctor;
mod duel_news;
mod duels;
mod endpoint;
mod export;
#[cfg(unix)]
mod fairness;
mod faults;
mod forget;
mod gateway;
mod hosting;
mod languages;
mod levels;
mod limits;
mod lost;
mod managers;
mod matching;
mod monitor;
mod names;
mod people;
mod places;
#[cfg(unix)]
mod postgres;
mod practice;
#[cfg(unix)]
mod prompts;
mod races;
mod relaxed;
mod requests;
mod restore;
mod reviews;
mod scores;
mod screens;
mod seasons;
mod settings;
mod shards;
mod storage;
mod taps;
mod terminal;
mod upgrade;
mod variants;
