//! Alpha-beta with iterative deepening. It keeps its own stack, so it can stop and resume anywhere.

use super::Victory;
use super::evaluate::Scale;
use super::material::{exchange, haul};
use crate::rules::{Game, Move, Ply, Position, Square};

const WIN: i32 = 100_000;
const MAX_PLIES: usize = 64;
/// A millisecond or two.
const NODES_PER_SLICE: u32 = 1_000;

/// How far a search may go.
#[derive(Clone, Copy)]
pub struct Limit {
    /// How far every move is tried.
    pub plies: i8,
    /// How much further captures are played out.
    pub captures: i8,
    /// Past this, the deepest finished answer stands.
    pub nodes: u32,
}

/// The best play that a search found for both sides.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Line {
    /// For the side to move.
    pub score: i32,
    pub moves: Vec<Move>,
    /// The depth at which it was found.
    pub plies: i8,
}

/// A look ahead that can be stopped, and taken up again in the next frame.
pub struct Search {
    root: Position,
    candidates: Vec<Move>,
    scale: Scale,
    limit: Limit,
    victory: Victory,
    /// Going back to one of these counts as a draw.
    earlier: Vec<Position>,
    stack: Vec<Node>,
    nodes: u32,
    found: Line,
    /// The latest best move at each ply, and how often each move has been best: good guesses.
    favourites: [Option<Move>; MAX_PLIES],
    successes: Box<[[u16; Square::NUM]; Square::NUM]>,
}

/// A position whose moves are being tried.
struct Node {
    position: Position,
    /// The likeliest last.
    untried: Vec<Move>,
    trying: Option<Move>,
    depth: i8,
    alpha: i32,
    beta: i32,
    /// Backwards.
    line: Vec<Move>,
}

/// What a position turns out to be: one to score, or one to search further.
enum Opened {
    Leaf(i32),
    Branch(Node),
}

impl Line {
    pub fn is_win(&self) -> bool {
        self.score > WIN - MAX_PLIES as i32
    }

    pub fn is_loss(&self) -> bool {
        self.score < MAX_PLIES as i32 - WIN
    }
}

impl Search {
    /// Chooses among `candidates`, which are legal moves of `root`.
    pub fn new(root: Position, candidates: Vec<Move>, scale: Scale, limit: Limit) -> Self {
        Self {
            found: Line { moves: Vec::from_iter(candidates.first().copied()), ..Line::default() },
            root,
            candidates,
            scale,
            limit,
            victory: Victory::default(),
            earlier: Vec::new(),
            stack: Vec::new(),
            nodes: 0,
            favourites: [None; MAX_PLIES],
            successes: Box::new([[0; Square::NUM]; Square::NUM]),
        }
    }

    /// Knows the positions that `game` has had, and how it is won.
    pub fn within(self, game: &Game, victory: &Victory) -> Self {
        let reversible =
            game.plies().iter().rev().take(game.position().setup().quiet_plies as usize);
        let earlier = reversible.map(|ply| ply.before.essence()).collect();
        Self { earlier, victory: victory.clone(), ..self }
    }

    /// The best so far. It has a move unless there were no candidates.
    pub fn found(&self) -> &Line {
        &self.found
    }

    /// Searches for a moment, and gives the answer once there is one.
    pub fn work(&mut self) -> Option<Line> {
        let pause = self.nodes.saturating_add(NODES_PER_SLICE);
        while self.nodes < pause {
            let is_decided = self.found.is_win() || self.found.is_loss();
            if self.nodes >= self.limit.nodes
                || (self.stack.is_empty() && (is_decided || self.found.plies >= self.limit.plies))
            {
                return Some(self.found.clone());
            }
            self.step();
        }
        None
    }

    fn step(&mut self) {
        let Some(node) = self.stack.last_mut() else {
            let root =
                self.node(self.root, self.candidates.clone(), self.found.plies + 1, -WIN, WIN);
            return self.stack.push(root);
        };
        node.trying = node.untried.pop().filter(|_| node.alpha < node.beta);
        if let Some(played) = node.trying {
            let (ply, depth) = (Ply { before: node.position, played }, node.depth - 1);
            let (alpha, beta) = (-node.beta, -node.alpha);
            self.nodes += 1;
            match self.open(ply, depth, alpha, beta) {
                Opened::Leaf(score) => self.back_up(score, Vec::new()),
                Opened::Branch(child) => self.stack.push(child),
            }
        } else if let Some(done) = self.stack.pop() {
            self.back_up(done.alpha, done.line);
        }
    }

    /// Hands a finished position's score to the one before it.
    fn back_up(&mut self, score: i32, mut line: Vec<Move>) {
        let height = self.stack.len();
        match self.stack.last_mut() {
            None => {
                line.reverse();
                self.found = Line { score, moves: line, plies: self.found.plies + 1 };
            }
            Some(parent) if -score > parent.alpha => {
                line.extend(parent.trying);
                (parent.alpha, parent.line) = (-score, line);
                if let Some(best) = parent.trying.filter(|&best| height == 1 || haul(best) == 0) {
                    self.favourites[height - 1] = Some(best);
                    let successes = &mut self.successes[best.from as usize][best.to as usize];
                    *successes = successes.saturating_add(parent.depth.max(0) as u16);
                }
            }
            Some(_) => {}
        }
    }

    fn open(&self, ply: Ply, depth: i8, mut alpha: i32, beta: i32) -> Opened {
        let (position, height) = (ply.after(), self.stack.len());
        let (lost, is_check) = (height as i32 - WIN, position.is_check());
        if self.victory.won_by(ply).is_some() {
            return Opened::Leaf(lost);
        } else if (ply.played.captured.is_some() && position.placement().has_too_little_to_mate())
            || (height <= 2 && self.earlier.contains(&position.essence()))
        {
            return Opened::Leaf(0);
        }
        let is_last = depth <= -self.limit.captures || height + 1 == MAX_PLIES;
        let only_captures = depth <= 0 && !is_check;
        if is_last || only_captures {
            let score = if is_check && position.is_checkmate() {
                lost
            } else {
                self.scale.weigh(&position)
            };
            if is_last || score >= beta {
                return Opened::Leaf(score);
            }
            alpha = alpha.max(score);
        }
        let mut moves = position.legal_moves();
        if moves.is_empty() {
            return Opened::Leaf(if is_check { lost } else { 0 });
        }
        if only_captures {
            let wins = |played| self.victory.won_by(Ply { before: position, played }).is_some();
            moves.retain(|&played| {
                haul(played) > 0 && (exchange(&position, played) >= 0 || wins(played))
            });
        }
        // A check costs no depth, so that it cannot push a loss out of sight.
        let is_extended = is_check && depth > 0 && height <= 2 * self.found.plies as usize;
        Opened::Branch(self.node(position, moves, depth + i8::from(is_extended), alpha, beta))
    }

    fn node(
        &self,
        position: Position,
        mut untried: Vec<Move>,
        depth: i8,
        alpha: i32,
        beta: i32,
    ) -> Node {
        let favourite = self.favourites[self.stack.len()];
        untried.sort_by_cached_key(|&played| match haul(played) {
            _ if Some(played) == favourite => (if self.stack.is_empty() { 4 } else { 2 }, 0),
            0 => (1, self.successes[played.from as usize][played.to as usize].into()),
            _ if depth > 0 && exchange(&position, played) < 0 => (0, 0),
            haul => (3, 8 * haul - played.role as i32),
        });
        Node { position, untried, trying: None, depth, alpha, beta, line: Vec::new() }
    }
}
