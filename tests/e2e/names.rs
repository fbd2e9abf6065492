//! Display names and chosen names.

use crate::harness::{Answer, Shown, User, World};
use crate::moves::{beat, duel, lose_to_the_bot, world};

in_every_set_up!(a_chosen_name_holds_in_one_server_until_it_is_emptied, names_stay_plain_text);

pub fn rename(user: &User, board: &Answer, name: &str) -> Answer {
    let screen = if board.offers("Change name") { board } else { &user.click(board, "More") };
    user.submit(user.click(screen, "Change name").is(Shown::AsForm), name)
}

fn a_chosen_name_holds_in_one_server_until_it_is_emptied(world: &mut World) {
    let ada = world.user("Ada");
    let board = rename(&ada, &ada.click(&lose_to_the_bot(&ada), "New game"), "  エイダ 🦀 ");
    board.is(Shown::InPlace).says("エイダ 🦀 🇽");
    ada.run("/score").says("1 · エイダ 🦀 ·");
    ada.but(|ada| (ada.guild, ada.channel) = (Some(7), 8)).run("/tictactoe").says("Ada 🇽");
    let form = ada.click(&board, "Change name");
    assert_eq!(form.components().next().expect("an input")["value"], "エイダ 🦀");
    ada.submit(&form, " ").says("Ada 🇽");
}

fn names_stay_plain_text(world: &mut World) {
    let ada = world.user("Ada");
    let board = ada.click(&lose_to_the_bot(&ada), "New game");
    let cases = [
        ("**bold** _it_ ||x||", r"\*\*bold\*\* \_it\_ \|\|x\|\|"),
        ("<@123> @everyone", r"\<\@123\> \@everyone"),
        ("[a](https://b.c)", r"\[a\]\(https\:\/\/b\.c\)"),
        (r"# `x` :smile: \", r"\# \`x\` \:smile\: \\"),
        ("'); DROP TABLE games;--", r"\'\)\; DROP TABLE games\;\-\-"),
        ("{ $name }", r"\{ \$name \}"),
        ("שלום", "\u{2068}שלום\u{2069}"),
    ];
    for (typed, shown) in cases {
        rename(&ada, &board, typed).says(shown);
        assert!(ada.run("/score").says(shown).pings().is_empty());
    }
}

#[test]
fn a_bad_name_is_refused_with_the_reason_and_a_way_to_try_again() {
    let world = world();
    let ada = world.user("Ada");
    let board = ada.run("/tictactoe");
    let cases = [
        ("a\nb", "control character"),
        ("a\u{202e}b", "control character"),
        ("a\0b", "control character"),
        ("\u{200b}\u{3164}", "invisible"),
        (&"a".repeat(33), "up to 32"),
        (&format!("e{}", "\u{301}".repeat(9)), "accents"),
    ];
    for (typed, reason) in cases {
        rename(&ada, &board, typed).whispers(reason);
    }
    let refusal = rename(&ada, &board, "\u{200b}");
    rename(&ada, &refusal, &"🦀".repeat(32)).says("Name saved");
    ada.click(&board, "5").says(&"🦀".repeat(32));
    ada.click(&board, "Change name").is(Shown::AsForm);
}

#[test]
fn a_display_name_follows_discord_and_is_cleaned() {
    let world = world();
    let ada = world.user("Ada");
    let board = ada.run("/tictactoe");
    ada.but(|ada| ada.name = "Lady\u{202e}\nAda".into()).click(&board, "5").says("LadyAda 🇽");
    ada.but(|ada| ada.name = "\u{3164}".into()).run("/tictactoe").says("someone 🇽");
    let mut nicknamed = ada.command("/tictactoe");
    nicknamed["member"]["nick"] = "Countess".into();
    ada.send(nicknamed).answer().says("Countess 🇽");
}

#[test]
fn a_name_is_saved_from_a_duel_and_when_the_game_has_gone() {
    let world = world();
    let [ada, bob] = ["Ada", "Bob"].map(|name| world.user(name));
    let board = duel(&ada, &bob);
    rename(&bob, &board, "Robert").says("Name saved");
    ada.click(&board, "5").says("Ada 🇽 vs Robert 🅾️");
    let form = ada.click(&ada.run("/tictactoe"), "Change name");
    world.database.run("DELETE FROM games");
    ada.submit(&form, "Countess").whispers("Name saved");
    ada.run("/tictactoe").says("Countess 🇽");
}

#[test]
fn names_that_collide_on_a_screen_get_the_username() {
    let world = world();
    let named = |name, username| world.user(name).with_username(username);
    let one = named("Alex", "alex_1");
    let other = named("alex", "al.b");
    let cyd = named("Cyd", "cyd");
    beat(&one, &other).says(r"Alex (@alex\_1) wins!").says(r"vs alex (@al\.b) 🅾️");
    beat(&one, &cyd).says("Alex wins!");
    cyd.run("/score").says(r"🥇 · Alex (@alex\_1) ·").says(r"· alex (@al\.b) ·").says("· Cyd ·");
    other.run(&format!("/score player:{one}")).says(r"### Alex (@alex\_1)").says(r"with alex (@al");

    let board = cyd.run("/tictactoe");
    for fake in ["AiBot", "AlBot", "ai bot", "AiBot · Hard", "Alex（@alex）", "Alex (@alex)"] {
        rename(&cyd, &board, fake).says(" (@cyd) 🇽 vs AiBot 🅾️");
    }
    one.run("/score").says("(@cyd)");
}

#[test]
fn a_new_display_name_shows_from_the_next_score() {
    let world = world();
    let [ada, bob] = ["Ada", "Bob"].map(|name| world.user(name));
    lose_to_the_bot(&ada);
    ada.but(|ada| ada.name = "Countess".into()).run("/score").says("1 · Countess");
    bob.run("/score").says("1 · Countess");
    assert_eq!(world.database.run("SELECT player FROM players"), [[ada.id.to_string()]]);
}
