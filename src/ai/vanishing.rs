//! The exact solution of Vanishing. Its positions repeat, so it is solved backwards, once.

use std::collections::{HashMap, VecDeque};
use std::sync::LazyLock;

use super::minimax::Value;
use crate::rules::{Cell, Move, Vanishing};

type Marks = [Option<Cell>; 6];

/// The score for the player to move, were there no move limit. Draws are left out.
static DECIDED: LazyLock<HashMap<Marks, Value>> = LazyLock::new(solve);

pub fn scores(position: Vanishing) -> Vec<(Move, Value)> {
    let score = |(next, after): (Move, Vanishing)| {
        let reply = DECIDED.get(&after.newest_first()).copied().unwrap_or(Value::DRAW);
        (next, reply.before_move().within(position.moves_left()))
    };
    successors(position).map(score).collect()
}

fn successors(position: Vanishing) -> impl Iterator<Item = (Move, Vanishing)> {
    position.legal_moves().filter_map(move |next| Some((next, position.play(next).ok()?)))
}

struct Node {
    position: Vanishing,
    parents: Vec<u32>,
    /// Moves not yet known to lose.
    hopes: usize,
}

/// Breadth first, so that each arrangement is met long before the move limit.
fn every_position() -> Vec<Node> {
    let node = |position: Vanishing| Node {
        position,
        parents: Vec::new(),
        hopes: position.legal_moves().len(),
    };
    let mut nodes = vec![node(Vanishing::default())];
    let mut places = HashMap::new();
    let mut parent = 0;
    while let Some(position) = nodes.get(parent as usize).map(|node| node.position) {
        for (_, after) in successors(position) {
            let place = *places.entry(after.newest_first()).or_insert_with(|| {
                nodes.push(node(after));
                nodes.len() as u32 - 1
            });
            nodes[place as usize].parents.push(parent);
        }
        parent += 1;
    }
    nodes
}

/// Spreads from the finished games, nearest first, which finds the quickest wins and slowest losses.
fn solve() -> HashMap<Marks, Value> {
    let mut nodes = every_position();
    let lost = (0..nodes.len()).filter(|&place| nodes[place].hopes == 0);
    let mut pending: VecDeque<_> = lost.map(|place| (place, -Value::win_in(0))).collect();
    let mut decided = HashMap::new();
    while let Some((place, score)) = pending.pop_front() {
        decided.insert(nodes[place].position.newest_first(), score);
        for parent in std::mem::take(&mut nodes[place].parents) {
            let hopes = &mut nodes[parent as usize].hopes;
            if *hopes > 0 {
                *hopes = if score < Value::DRAW { 0 } else { *hopes - 1 };
                if *hopes == 0 {
                    pending.push_back((parent as usize, score.before_move()));
                }
            }
        }
    }
    decided
}
