//! Reads the schema, so that a new table or column cannot be overlooked.

use super::admin::copy;
use super::tests::database::Database;
use super::{DEFAULT_CONNECTIONS, Store};
use crate::game::{Scope, UserId};

/// Any number column that is not listed here is taken to hold a user's id.
const NOT_USER_IDS: &str = "id revision scope channel expires step since hinted series_wins \
    series_draws series_losses rating_change wins draws losses points streak best_streak day rated \
    passed_ms warned host_seen guest_seen muted digest used names_off private_games ends arena arena_counts reached starts waits_until guest_channel turn_hidden host_points guest_points win_in misses solved_day \
    ended_ms shared_until yesterday_misses solved rest_day try_number number is_lesson grade \
    quick_moves alerts alerted subject due next_try first_tried posted_day closed_channel \
    arena_late scheduled weekly_end reminder resets";

async fn migrated(database: &Database) -> anyhow::Result<Store> {
    Ok(Store::open(&database.url().parse()?, DEFAULT_CONNECTIONS).await?)
}

/// Each column's name, and whether it holds text.
fn columns(database: &Database, table: &str) -> Vec<(String, bool)> {
    let rows = database.run(&match database {
        Database::Sqlite(_) => format!("SELECT name, type FROM pragma_table_info('{table}')"),
        Database::Postgres(_) => format!(
            "SELECT column_name, data_type FROM information_schema.columns
            WHERE table_name = '{table}' ORDER BY ordinal_position"
        ),
    });
    rows.iter().map(|row| (row[0].clone(), row[1].eq_ignore_ascii_case("text"))).collect()
}

#[tokio::test]
async fn copy_db_takes_every_table() -> anyhow::Result<()> {
    let database = Database::sqlite();
    migrated(&database).await?;
    let mut copied = [copy::TABLES, &["gates"]].concat();
    copied.sort_unstable();
    assert_eq!(database.tables(), copied);
    Ok(())
}

const USER: &str = "123456789";

/// Gives each table a row in which every user id is `USER`, and every other number is 1.
fn fill(database: &Database) {
    for table in database.tables() {
        let value = |(column, is_text): &(String, bool)| match column.as_str() {
            // A live duel is resigned first, which takes a whole game.
            "slot" => "NULL",
            _ if *is_text => "'text'",
            column if NOT_USER_IDS.split(' ').any(|known| known == column) => "1",
            _ => USER,
        };
        let values: Vec<_> = columns(database, &table).iter().map(value).collect();
        database.run(&format!("INSERT INTO {table} VALUES ({})", values.join(", ")));
    }
}

#[tokio::test]
async fn forgetting_a_server_reaches_every_table_that_names_one() -> anyhow::Result<()> {
    let database = Database::sqlite();
    let store = migrated(&database).await?;
    fill(&database);
    store.forget_server(Scope(1)).await?;
    for table in database.tables() {
        let names_a_server = columns(&database, &table).iter().any(|(name, _)| name == "scope");
        let is_empty = database.run(&format!("SELECT * FROM {table}")).is_empty();
        assert_eq!(is_empty, names_a_server, "{table}");
    }
    Ok(())
}

#[tokio::test]
async fn forget_me_reaches_every_table_that_holds_a_user_id() -> anyhow::Result<()> {
    let database = Database::sqlite();
    let store = migrated(&database).await?;
    fill(&database);
    let holds_id = |table: &&String| {
        database.run(&format!("SELECT * FROM {table}")).concat().contains(&USER.to_owned())
    };
    let holdings = store.holdings_of_user(UserId(USER.parse()?)).await?;
    for table in database.tables().iter().filter(holds_id).filter(|&it| it != "restrictions") {
        assert!(holdings.contains(&(table, 1)), "`forget` does not list `{table}`");
    }
    store.forget(UserId(USER.parse()?)).await?;
    // A lock or an exclusion has to outlast it, as docs/privacy.md says.
    for table in database.tables().into_iter().filter(|table| table != "restrictions") {
        let left = database.run(&format!("SELECT * FROM {table}")).concat();
        assert!(!left.iter().any(|value| value == USER), "`{table}` still holds the user's id");
    }
    Ok(())
}

#[tokio::test]
#[ignore = "needs TEST_POSTGRES_URL"]
async fn both_databases_have_the_same_columns() -> anyhow::Result<()> {
    let sqlite = Database::sqlite();
    let postgres = Database::postgres();
    migrated(&sqlite).await?;
    migrated(&postgres).await?;
    assert_eq!(sqlite.tables(), postgres.tables());
    for table in sqlite.tables() {
        assert_eq!(columns(&sqlite, &table), columns(&postgres, &table), "{table}");
    }
    Ok(())
}

#[tokio::test]
async fn the_privacy_page_has_every_table() -> anyhow::Result<()> {
    let database = Database::sqlite();
    migrated(&database).await?;
    let rows = include_str!("../../docs/privacy.md")
        .lines()
        .filter_map(|it| it.strip_prefix("| `")?.split_once("` |"));
    let mut described: Vec<_> = rows.flat_map(|(names, _)| names.split("`, `")).collect();
    described.sort_unstable();
    assert_eq!(database.tables(), described);
    Ok(())
}
