//! Standard input and output. Colour is dropped for pipes and under `NO_COLOR`.

use std::io::{self, BufRead, IsTerminal, Read, Write};

use anstream::stdout;
use anstyle::{AnsiColor, Style};

use crate::discord::Line;
use crate::picture::Drawing;

const LONGEST_LINE: u64 = 4096;

#[derive(Clone, Copy)]
pub struct Console;

impl Console {
    pub fn say(self, text: &str) -> io::Result<()> {
        writeln!(stdout(), "{text}")
    }

    pub fn show(self, lines: &[Line]) -> io::Result<()> {
        let (bold, dim) = (Style::new().bold(), Style::new().dimmed());
        lines.iter().try_for_each(|line| {
            self.say(&match line {
                Line::Heading(text) | Line::Strong(text) => format!("{bold}{text}{bold:#}"),
                Line::Row(row) => {
                    let place = row.medal().map_or_else(|| row.rank.to_string(), str::to_owned);
                    let style = if row.is_readers { bold } else { Style::new() };
                    format!("{style}{place} · {} · {}{style:#}", row.name, row.figures)
                }
                Line::Plain(text) => text.clone(),
                Line::Aside(text) => format!("{dim}{text}{dim:#}"),
            })
        })
    }

    pub fn draw(self, drawing: &Drawing) -> io::Result<()> {
        let paint = |text: String, (mark, colour): (&str, AnsiColor)| {
            let style = colour.on_default().bold();
            text.replace(mark, &format!("{style}{mark}{style:#}"))
        };
        let colours = [("X", AnsiColor::Cyan), ("O", AnsiColor::Yellow)];
        self.say(&format!("\n{}\n", colours.into_iter().fold(drawing.text(), paint)))
    }

    /// The next line without the spaces around it. At the end of input, an `UnexpectedEof` error.
    pub fn ask(self, question: &str) -> io::Result<String> {
        write!(stdout(), "{question} ")?;
        stdout().flush()?;
        let mut line = Vec::new();
        let length = io::stdin().lock().take(LONGEST_LINE + 1).read_until(b'\n', &mut line)?;
        if length as u64 > LONGEST_LINE {
            let why = format!(
                "a line of input is over {LONGEST_LINE} bytes. Give one move on each line."
            );
            return Err(io::Error::new(io::ErrorKind::InvalidData, why));
        }
        let ended = length == 0;
        if ended || !io::stdin().is_terminal() {
            self.say("")?;
        }
        if ended {
            return Err(io::ErrorKind::UnexpectedEof.into());
        }
        Ok(String::from_utf8_lossy(&line).trim().to_owned())
    }
}
