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
            #[cfg_attr(not(test_postgres), ignore = "needs TEST_POSTGRES_URL")]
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

mod arenas;
mod classic;
mod coach;
mod daily;
mod deadlines;
#[cfg(unix)]
mod demo;
mod doctor;
mod duels;
mod endpoint;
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
