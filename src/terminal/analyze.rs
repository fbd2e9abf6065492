//! `tictactoe analyze`: a position and the top level's choice in it.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, anyhow};
use serde::Serialize;

use super::{Console, explain, writer};
use crate::ai::{self, Level, Pressure};
use crate::discord::Writer;
use crate::i18n::t;
use crate::picture::{Drawing, Picture};
use crate::rules::{Move, Outcome, Record, Variant};

/// Scripts read this, so fields may be added but never changed.
#[derive(Serialize)]
struct Analysis {
    variant: String,
    moves: Vec<u8>,
    to_move: Option<String>,
    result: Option<String>,
    legal: Vec<u8>,
    best: Option<u8>,
}

pub fn analyze(variant: Variant, moves: &[String], json: bool, gif: Option<&Path>) -> Result<()> {
    let writer = writer();
    let record = replay(variant, moves, writer)?;
    if let Some(file) = gif {
        write_replay(&record, file)?;
    }
    let position = *record.position();
    let best = ai::choose(&position, Level::Unbeatable, Pressure::NONE, &mut rand::rng());
    let analysis = Analysis {
        variant: variant.to_string(),
        moves: record.moves().iter().map(|made| made.number()).collect(),
        to_move: position.outcome().is_none().then(|| position.turn().to_string()),
        result: position.outcome().map(|outcome| outcome.to_string()),
        legal: position.legal_moves().map(Move::number).collect(),
        best: best.map(Move::number),
    };
    if json {
        return Ok(Console.say(&serde_json::to_string(&analysis)?)?);
    }
    Console.draw(&Drawing::of(&record, None, false))?;
    let language = writer.language;
    let legal: Vec<_> = analysis.legal.iter().map(u8::to_string).collect();
    Ok(Console.say(&match (best, position.outcome().and_then(Outcome::winner)) {
        (Some(best), _) => t!(
            language,
            "analysis",
            mark = position.turn().to_string(),
            legal = legal.join(" "),
            best = best.number(),
        ),
        (None, Some(winner)) => t!(language, "won", winner = winner.to_string()),
        (None, None) => t!(language, "draw"),
    })?)
}

fn write_replay(record: &Record, file: &Path) -> Result<()> {
    let gif = Picture::Replay(record.clone()).paint().context("cannot paint the replay")?;
    fs::write(file, gif).map_err(|why| anyhow!("cannot write {}: {why}", file.display()))
}

fn replay(variant: Variant, moves: &[String], writer: Writer) -> Result<Record> {
    let mut record = Record::new(variant);
    for (typed, number) in moves.iter().zip(1_usize..) {
        // Whatever is not a small number is off the board.
        record.play(Move::numbered(typed.parse().unwrap_or(u8::MAX))).map_err(|illegal| {
            let typed = typed.escape_debug().to_string();
            let why = explain(illegal);
            anyhow!(t!(
                writer.language,
                "analysis-illegal",
                number = number,
                typed = typed,
                why = why
            ))
        })?;
    }
    Ok(record)
}
