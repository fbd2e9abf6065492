use super::*;
use crate::db::tests::{ADA, SCOPE, Tested, on_both_databases};
use crate::game::{GameResult, Tally};
use crate::rules::Variant;

on_both_databases!(a_rating_change_needs_the_rating_it_was_worked_out_from);

const WIN: Credit = Credit {
    user: ADA,
    variant: Variant::Ultimate,
    against: Against::People,
    result: GameResult::Win,
};

async fn a_rating_change_needs_the_rating_it_was_worked_out_from(db: &Db) -> Tested {
    for (gained, lands) in [(0, true), (0, false), (16, true)] {
        let rows = WIN.rows(Some((Rating { gained }, 16)));
        assert_eq!(db.try_commit([standings::add(SCOPE, rows.into())]).await?, lands);
    }
    let standing = standings::of(db, SCOPE, ADA).await?.on(Ladder::ratings(Variant::Ultimate));
    let tally = Tally { wins: 2, ..Tally::default() };
    let rating = Some(Rating { gained: 32 });
    assert_eq!(
        standing,
        Some(Standing { tally, rating, season_points: None, streak: 2, best_streak: 2 })
    );
    Ok(())
}

#[test]
fn ladders_keep_their_stored_names() {
    let names = ["all/all", "all/people", "ultimate/all", "ultimate/people"];
    assert_eq!(names.map(|name| name.parse().ok()), WIN.rows(None).map(|row| Some(row.ladder)));
    assert_eq!(
        ["", "all", "chess/all", "all/cats"].map(|name| name.parse::<Ladder>().ok()),
        [None; 4]
    );
}

#[test]
fn an_upset_moves_ratings_further() {
    let low = Rating { gained: 0 };
    let high = Rating { gained: 400 };
    assert_eq!(
        [GameResult::Win, GameResult::Draw, GameResult::Loss]
            .map(|result| low.change(high, result)),
        [29, 13, -3]
    );
}
