//! Works the scores out again from the finished games, and compares.

use std::collections::BTreeMap;

use crate::harness::Database;

/// Wins, draws, losses and rating gained, by scope, player and ladder.
type Ledger = BTreeMap<[String; 3], [i64; 4]>;

/// Returns how many finished games there are.
#[track_caller]
pub fn assert_scores_add_up(database: &Database) -> usize {
    let games = database.run(
        "SELECT scope, host, guest, host_mark, variant, outcome, mode, hinted, rating_change, uncounted
        FROM games WHERE outcome IS NOT NULL",
    );
    let mut expected = Ledger::new();
    for game in &games {
        let [scope, host, guest, host_mark, variant, outcome, mode, hinted, change, uncounted] =
            &game[..]
        else {
            unreachable!()
        };
        let column = if outcome == "draw" { 1 } else { 2 * usize::from(outcome != host_mark) };
        let change = change.parse().unwrap_or(0);
        let credits = match mode.as_str() {
            _ if !uncounted.is_empty() => vec![],
            "" => vec![(host, "people", column, change), (guest, "people", 2 - column, -change)],
            "two-players" => vec![],
            _ if hinted == "1" && column != 2 => vec![],
            level => vec![(host, level, column, 0)],
        };
        for (player, against, column, change) in
            credits.into_iter().filter(|credit| credit.0 != "0")
        {
            let own = format!("{variant}/{against}");
            for ladder in [
                "all/all".to_owned(),
                format!("all/{against}"),
                format!("{variant}/all"),
                own.clone(),
            ] {
                let gained = if ladder == own { change } else { 0 };
                let row = expected.entry([scope.clone(), player.clone(), ladder]).or_default();
                row[column] += 1;
                row[3] += gained;
            }
        }
    }
    let stored = database.run(
        "SELECT scope, player, ladder, wins, draws, losses,
            CASE WHEN ladder LIKE '%/people' AND ladder <> 'all/people' THEN points ELSE 0 END
        FROM standings WHERE ladder NOT LIKE 'season/%'",
    );
    let entry = |row: &Vec<String>| {
        (
            [0, 1, 2].map(|key| row[key].clone()),
            [3, 4, 5, 6].map(|count| row[count].parse().expect("a number")),
        )
    };
    assert_eq!(stored.iter().map(entry).collect::<Ledger>(), expected);
    games.len()
}
