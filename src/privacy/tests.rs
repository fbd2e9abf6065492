//! Most of these read the schema, so that a new table or column cannot be overlooked.

use super::{forget_server, holdings_of_user, remove};
use crate::db::tests::database::Database;
use crate::db::tests::{ADA, SCOPE, Tested, caller, on_both_databases, open};
use crate::db::{Db, Fault};
use crate::discord::Name;
use crate::game::{Restriction, players};
use crate::ids::{Scope, UserId};
use crate::managers::moderate::restrict;
use crate::rename::choose_name;

on_both_databases!(
    a_player_who_was_read_before_forgetting_cannot_be_stored,
    a_lock_wins_over_a_name_that_was_checked_before_it
);

async fn a_player_who_was_read_before_forgetting_cannot_be_stored(db: &Db) -> Tested {
    let mut player = players::find(db, SCOPE, ADA).await?;
    db.commit([player.save(&caller(ADA, 1), None)]).await?;
    remove(db, ADA).await?;
    assert!(matches!(db.commit([player.save(&caller(ADA, 1), None)]).await, Err(Fault::Forgotten)));
    Ok(())
}

async fn a_lock_wins_over_a_name_that_was_checked_before_it(db: &Db) -> Tested {
    db.commit([players::find(db, SCOPE, ADA).await?.save(&caller(ADA, 1), None)]).await?;
    for (is_locked, lands) in [(true, false), (false, true)] {
        db.commit(restrict(SCOPE, ADA, Restriction::Locked, is_locked)).await?;
        let chosen = choose_name(SCOPE, ADA, Name::cleaned("Rude").as_ref());
        assert_eq!(db.try_commit([chosen]).await?, lands);
        assert_eq!(players::find(db, SCOPE, ADA).await?.chosen_name.is_some(), lands);
    }
    Ok(())
}

/// Any number column that is not listed here is taken to hold a user's id.
const NOT_USER_IDS: &str = "id revision scope channel expires step since hinted series_wins \
    series_draws series_losses rating_change wins draws losses points streak best_streak day \
    passed_ms warned host_seen guest_seen muted digest used names_off private_games ends arena arena_counts reached starts waits_until guest_channel turn_hidden host_points guest_points win_in misses solved_day \
    ended_ms shared_until yesterday_misses solved rest_day try_number number ungraded halfway run best_run learned grade \
    quick_moves alerts alerted subject due next_try first_tried posted_day closed_channel \
    arena_late scheduled weekly_end reminder resets private by_lot deserted alerts_until role claimed_until post_at last_channel skipped failures series starts_at missed";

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

const USER: &str = "123456789";

/// Gives each table a row in which every user id is `USER`, and every other number is 1.
fn fill(database: &Database) {
    for table in database.tables() {
        let value = |(column, is_text): &(String, bool)| match column.as_str() {
            // A live duel is resigned first, which takes a whole game.
            "slot" => "NULL",
            "mode" => "'easy'",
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
    let db = open(&database).await?;
    fill(&database);
    forget_server(&db, Scope(1)).await?;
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
    let db = open(&database).await?;
    fill(&database);
    let holds_id = |table: &&String| {
        database.run(&format!("SELECT * FROM {table}")).concat().contains(&USER.to_owned())
    };
    let holdings = holdings_of_user(&db, UserId(USER.parse()?)).await?;
    for table in database.tables().iter().filter(holds_id).filter(|&it| it != "restrictions") {
        assert!(holdings.contains(&(table, 1)), "`forget` does not list `{table}`");
    }
    remove(&db, UserId(USER.parse()?)).await?;
    // A restriction has to outlast it, and a role has yet to be taken, as docs/privacy.md says.
    let is_kept = |table: &str| ["restrictions", "role_holders"].contains(&table);
    for table in database.tables().into_iter().filter(|table| !is_kept(table)) {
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
    open(&sqlite).await?;
    open(&postgres).await?;
    assert_eq!(sqlite.tables(), postgres.tables());
    for table in sqlite.tables() {
        assert_eq!(columns(&sqlite, &table), columns(&postgres, &table), "{table}");
    }
    Ok(())
}

#[tokio::test]
async fn the_privacy_page_has_every_table() -> anyhow::Result<()> {
    let database = Database::sqlite();
    open(&database).await?;
    let rows = include_str!("../../docs/privacy.md")
        .lines()
        .filter_map(|it| it.strip_prefix("| `")?.split_once("` |"));
    let mut described: Vec<_> = rows.flat_map(|(names, _)| names.split("`, `")).collect();
    described.sort_unstable();
    assert_eq!(database.tables(), described);
    Ok(())
}
