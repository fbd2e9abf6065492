//! One player summed up.

use std::cmp::Reverse;
use std::ops::RangeInclusive;

use strum::VariantArray;

use super::screen;
use crate::ai::Level;
use crate::db::{Db, Fault, sql};
use crate::discord::{Choice, Context, Handled, Line, Person, Placement, Screen, Writer};
use crate::game::{Player, Tally, players, restrictions};
use crate::i18n::{msg, t};
use crate::ids::{Scope, UserId};
use crate::picture::Picture;
use crate::rules::Variant;
use crate::scores::{Against, Ladder, Rating, Standing, rivalries, season, standings};
use crate::{arena, puzzle};

/// How many of a player's last rated duels their card draws.
const DUELS_DRAWN: RangeInclusive<i64> = 5..=30;

#[derive(Clone, Debug)]
struct RatingHistory {
    variant: Variant,
    /// The rating before the first of those duels, and then after each.
    ratings: Vec<i64>,
}

#[derive(Clone, Copy, Debug)]
struct CardRating {
    variant: Variant,
    standing: Standing,
    /// Only on a card that has no rank of its own.
    rank: Option<i64>,
}

#[derive(Clone, Debug)]
struct Card {
    player: Player,
    ladder: Ladder,
    /// Their results on that ladder, if they are on it.
    standing: Option<Standing>,
    rank: Option<i64>,
    /// The variant that they have duelled in most comes first.
    ratings: Vec<CardRating>,
    /// In the variant that they have duelled in most.
    rating_history: Option<RatingHistory>,
    /// Only the variants in which any level is beaten.
    levels_beaten: Vec<(Variant, Vec<Level>)>,
    by_opponent: Vec<(Against, Tally)>,
    /// The caller, and the player's results against them.
    head_to_head: Option<(Player, Tally)>,
    /// For this month.
    season_points: i64,
    season_titles: i64,
    arena_titles: i64,
    /// A hidden player's card shows nothing else.
    is_hidden: bool,
    puzzle_facts: Vec<String>,
}

pub async fn show(context: &Context, ladder: Ladder, person: &Person) -> Handled {
    let mut card = read(context, person.id, ladder).await?;
    card.player.profile.clone_from(&person.profile);
    Ok(context.reply(Placement::Public, move |writer| card_screen(&card, writer)))
}

async fn read(
    Context { db, caller, .. }: &Context,
    user: UserId,
    ladder: Ladder,
) -> Result<Card, Fault> {
    let scope = caller.place.scope;
    let day = caller.clock.now.day();
    let variant = ladder.variant();
    let standings = standings::of(db, scope, user).await?;
    let on = |ladder| standings.on(ladder);
    // Against people, the tables rank by each variant's rating. So the card does too.
    let is_ranked_by_variant = variant.is_none() && ladder.against() == Some(Against::People);
    let rank_on = async |ladder, is_shown: bool| match on(ladder).filter(|_| is_shown) {
        Some(standing) => standings::rank(db, scope, ladder, standing.sort_key()).await.map(Some),
        None => Ok(None),
    };
    let tally =
        |against| Some((against, on(Ladder::AllTime { variant, against: Some(against) })?.tally));
    let variants =
        Variant::VARIANTS.iter().filter(|&&rated| variant.is_none_or(|only| only == rated));
    let beaten = |&variant: &Variant| {
        let levels = Level::VARIANTS.iter().filter(|&&level| standings.has_beaten(level, variant));
        Some((variant, Vec::from_iter(levels.copied()))).filter(|(_, levels)| !levels.is_empty())
    };
    let against_caller = rivalries::tally(db, scope, [user, caller.user], variant).await?;
    let head_to_head = match against_caller.games() {
        0 => None,
        _ => Some((players::find(db, scope, caller.user).await?, against_caller)),
    };
    let this_month = on(Ladder::Season(day.month())).and_then(|standing| standing.season_points);
    let mut ratings = Vec::new();
    for &variant in variants.clone() {
        let Some(standing) = on(Ladder::ratings(variant)) else { continue };
        let rank = rank_on(Ladder::ratings(variant), is_ranked_by_variant).await?;
        ratings.push(CardRating { variant, standing, rank });
    }
    ratings.sort_by_key(|it| Reverse(it.standing.tally.games()));
    let rating_history = match ratings.first() {
        Some(most) => rating_history(db, scope, user, most.variant, most.standing).await?,
        None => None,
    };
    Ok(Card {
        rating_history,
        levels_beaten: variants.clone().filter_map(beaten).collect(),
        ratings,
        player: players::find(db, scope, user).await?,
        ladder,
        standing: on(ladder),
        rank: rank_on(ladder, !is_ranked_by_variant).await?,
        by_opponent: <Against as Choice>::all().into_iter().filter_map(tally).collect(),
        head_to_head,
        season_points: this_month.unwrap_or_default(),
        season_titles: season::titles(db, scope, user, day.month()).await?,
        arena_titles: arena::titles(db, scope, user, caller.clock.now).await?,
        is_hidden: restrictions::is_hidden(db, scope, user).await?,
        puzzle_facts: puzzle::card_facts(db, user, caller.clock.now, caller.language).await?,
    })
}

/// Worked out backwards from today's rating. The tally says how far, since games outlast a reset.
async fn rating_history(
    db: &Db,
    scope: Scope,
    user: UserId,
    variant: Variant,
    standing: Standing,
) -> Result<Option<RatingHistory>, Fault> {
    let duels = standing.tally.games().min(*DUELS_DRAWN.end());
    let Some(rating) = standing.rating.filter(|_| DUELS_DRAWN.contains(&duels)) else {
        return Ok(None);
    };
    let mut ratings = vec![rating.points()];
    // The `+ 0` keeps the database from going through all of the server's games.
    let changes = "SELECT CASE host WHEN $1 THEN rating_change ELSE -rating_change END FROM games
        WHERE (host = $1 OR guest = $1) AND scope + 0 = $2 AND variant = $3
            AND rating_change IS NOT NULL ORDER BY ended_ms DESC LIMIT $4";
    for change in
        db.fetch_column::<i64>(sql!(changes, user, scope, variant, duels).heavy(user.0)).await?
    {
        ratings.insert(0, ratings[0] - change);
    }
    Ok(Some(RatingHistory { variant, ratings }))
}

fn card_screen(card: &Card, writer: Writer) -> Screen {
    let mut text = text(card, writer);
    let Some(history) = card.rating_history.as_ref().filter(|_| !card.is_hidden) else {
        return Screen::lines(&text);
    };
    let variant = writer.variant(history.variant);
    let duels = history.ratings.len() - 1;
    let subject = t!(writer.language, "card-rating-history", variant = variant, duels = duels);
    let ratings: Vec<_> = history.ratings.iter().map(i64::to_string).collect();
    let in_full = format!("{subject} {}", ratings.join(", "));
    if !writer.style.pictures {
        text.push(Line::Aside(in_full));
        return Screen::lines(&text);
    }
    text.push(Line::Aside(format!("{subject} {} → {}", ratings[0], ratings[ratings.len() - 1])));
    let graph =
        Picture::Ratings { ratings: history.ratings.clone(), start: Rating::default().points() };
    Screen::lines(&text).with_picture(graph, in_full)
}

fn text(card: &Card, writer: Writer) -> Vec<Line> {
    let language = writer.language;
    let name = card.player.name_among(card.head_to_head.iter().map(|(rival, _)| rival), writer);
    let mut lines = vec![Line::Heading(screen::title(name, card.ladder, writer))];
    if card.is_hidden {
        lines.push(Line::Plain(t!(language, "card-hidden")));
        return lines;
    }
    let mut ratings = Vec::from_iter(card.ratings.iter().map(|it| rating(it, writer)));
    let mut lead =
        Vec::from_iter(card.rank.zip(card.standing).map(|(rank, it)| ranked(rank, it, writer)));
    lead.extend((!ratings.is_empty()).then(|| ratings.remove(0)));
    let points = card.season_points;
    lead.extend((points > 0).then(|| t!(language, "card-season", points = points)));
    lines.extend(lead.into_iter().map(Line::Strong));

    let groups = [
        (msg!("card-results"), [ratings, results(card, writer)].concat()),
        (msg!("card-honours"), honours(card, writer)),
        (msg!("card-puzzles-title"), card.puzzle_facts.clone()),
    ];
    for (caption, facts) in groups.into_iter().filter(|(_, facts)| !facts.is_empty()) {
        lines.push(Line::Aside(language.text(caption)));
        lines.extend(facts.into_iter().map(Line::Plain));
    }
    lines.extend((lines.len() == 1).then(|| Line::Plain(t!(language, "card-empty"))));
    lines
}

fn ranked(rank: i64, standing: Standing, writer: Writer) -> String {
    t!(writer.language, "card-rank", rank = rank, tally = screen::tally(standing.tally, writer))
}

fn rating(&CardRating { variant, standing, rank }: &CardRating, writer: Writer) -> String {
    let rating = screen::rating(standing).unwrap_or_default();
    let mut parts = vec![t!(
        writer.language,
        "card-rating",
        variant = writer.variant(variant),
        rating = rating
    )];
    parts.extend(rank.map(|rank| ranked(rank, standing, writer)));
    parts.join(" · ")
}

fn results(card: &Card, writer: Writer) -> Vec<String> {
    let language = writer.language;
    let Some(standing) = card.standing else { return Vec::new() };
    let mut facts = Vec::from_iter(card.ratings.is_empty().then(|| t!(language, "card-no-rating")));
    facts.extend(card.by_opponent.iter().map(|&(against, tally)| {
        let opponent = language.text(against.name(card.ladder.variant()));
        t!(language, "card-against", opponent = opponent, tally = screen::tally(tally, writer))
    }));
    facts.extend(card.head_to_head.iter().map(|(caller, tally)| {
        let name = caller.name_among([&card.player], writer);
        t!(language, "card-head-to-head", name = name, tally = screen::tally(*tally, writer))
    }));
    facts.push(t!(language, "card-streak", streak = standing.streak, best = standing.best_streak));
    facts
}

fn honours(card: &Card, writer: Writer) -> Vec<String> {
    let language = writer.language;
    let Card { season_titles: seasons, arena_titles: arenas, .. } = *card;
    let mut facts =
        Vec::from_iter((seasons > 0).then(|| t!(language, "card-titles", titles = seasons)));
    facts.extend((arenas > 0).then(|| t!(language, "card-arena-titles", titles = arenas)));
    facts.extend(card.levels_beaten.iter().map(|&(variant, ref levels)| {
        let names: Vec<_> = levels.iter().map(|&it| writer.level(it, variant)).collect();
        t!(language, "card-beaten", variant = writer.variant(variant), levels = names.join(", "))
    }));
    facts
}
