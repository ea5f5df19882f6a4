//! Alpha-beta with iterative deepening. It keeps its own stack, so it can stop and resume anywhere.

use super::Victory;
use super::evaluate::Scale;
use super::material::{exchange, haul};
use super::memory::{Key, MAX_PLIES, Memory, Visit};
use crate::rules::{Game, Move, Ply, Position, Role};

const WIN: i32 = 100_000;
/// Any score beyond this is a forced win.
const SURE: i32 = WIN - MAX_PLIES as i32;
/// About a millisecond.
const NODES_PER_SLICE: u32 = 1_500;
/// How much less deep a position is searched after a pass.
const PLIES_SAVED_BY_PASSING: i8 = 2;

/// How far a search may go.
#[derive(Clone, Copy)]
pub struct Limit {
    /// How far every move is tried.
    pub plies: i8,
    /// How much further captures are played out.
    pub captures: i8,
    /// Past this, the deepest finished answer stands.
    pub nodes: u32,
    pub breadth: Breadth,
}

/// Whether a search looks at every line equally.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Breadth {
    Full,
    /// Where a side could afford to pass, it looks no further. It gets deeper for the same work.
    Selective,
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
    memory: Memory,
}

/// A position whose moves are being tried.
struct Node {
    position: Position,
    /// `None` where only captures are left, which are not worth remembering.
    key: Option<Key>,
    stage: Stage,
    /// The likeliest last.
    untried: Vec<Move>,
    /// `None` for a pass.
    trying: Option<Move>,
    depth: i8,
    alpha: i32,
    beta: i32,
    /// Backwards. Empty until a move has raised `alpha`.
    line: Vec<Move>,
}

/// What a node does next.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    Pass,
    SortMoves,
    TryMoves,
}

/// What a position turns out to be: one to score, or one to search further.
enum Opened {
    Leaf(i32),
    Branch(Node),
}

impl Line {
    pub fn is_win(&self) -> bool {
        self.score > SURE
    }

    pub fn is_loss(&self) -> bool {
        self.score < -SURE
    }

    /// Whether looking deeper could find no quicker end.
    fn is_final(&self) -> bool {
        self.score.abs() > SURE && WIN - self.score.abs() <= i32::from(self.plies) + 2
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
            memory: Memory::new(limit.nodes),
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
            let is_deep_enough = self.found.is_final() || self.found.plies >= self.limit.plies;
            if self.nodes >= self.limit.nodes || (self.stack.is_empty() && is_deep_enough) {
                return Some(self.found.clone());
            }
            self.step();
        }
        None
    }

    /// For a limit so small that nobody would notice the wait.
    pub fn finish(mut self) -> Line {
        loop {
            if let Some(line) = self.work() {
                return line;
            }
        }
    }

    fn step(&mut self) {
        let height = self.stack.len().saturating_sub(1);
        let Some(node) = self.stack.last_mut() else { return self.deepen() };
        let (depth, alpha, beta) = (node.depth - 1, -node.beta, -node.alpha);
        let opened = match node.stage {
            _ if node.alpha >= node.beta => return self.close(),
            Stage::Pass => {
                node.stage = Stage::SortMoves;
                let Some(passed) = node.position.pass() else { return };
                self.open(passed, depth - PLIES_SAVED_BY_PASSING, alpha, alpha + 1)
            }
            Stage::SortMoves => {
                let best = node.key.and_then(|key| self.memory.recall(key)?.best);
                self.memory.sort(&mut node.untried, &node.position, height, best);
                node.stage = Stage::TryMoves;
                return;
            }
            Stage::TryMoves => {
                node.trying = node.untried.pop();
                let Some(played) = node.trying else { return self.close() };
                let ply = Ply { before: node.position, played };
                match self.ending(ply) {
                    Some(score) => Opened::Leaf(score),
                    None => self.open(ply.after(), depth, alpha, beta),
                }
            }
        };
        self.nodes += 1;
        match opened {
            Opened::Leaf(score) => self.back_up(score, Vec::new()),
            Opened::Branch(child) => self.stack.push(child),
        }
    }

    /// The last answer goes first, so that of two equal moves the one that works sooner is kept.
    fn deepen(&mut self) {
        let best = self.found.moves.first().copied().filter(|_| self.found.plies > 0);
        let mut moves = self.candidates.clone();
        self.memory.sort(&mut moves, &self.root, 0, best);
        let root = Node::new(self.root, moves, self.found.plies + 1, -WIN, WIN);
        self.stack.push(Node { stage: Stage::TryMoves, key: Some(Key::of(&self.root)), ..root });
    }

    fn close(&mut self) {
        let Some(Node { key, depth, alpha, beta, line, .. }) = self.stack.pop() else { return };
        if let Some(key) = key {
            let (best, is_cut) = (line.last().copied(), alpha >= beta);
            // A mate's score depends on its distance from the root, so only "at least sure" is kept.
            let at_least = if is_cut || best.is_some() { alpha } else { -WIN };
            let at_least = if at_least < -SURE { -WIN } else { at_least.min(SURE) };
            let at_most = if is_cut || alpha > SURE { WIN } else { alpha.max(-SURE) };
            self.memory.remember(Visit { key, depth, at_least, at_most, best });
        }
        self.back_up(alpha, line);
    }

    /// Hands a finished position's score to the one before it.
    fn back_up(&mut self, score: i32, mut line: Vec<Move>) {
        let height = self.stack.len().saturating_sub(1);
        let Some(parent) = self.stack.last_mut() else {
            line.reverse();
            // A deeper line to the same end only has more detours.
            let Line { score: old, moves, plies } = &mut self.found;
            if *plies == 0 || (score, line.first()) != (*old, moves.first()) {
                (*old, *moves) = (score, line);
            }
            *plies += 1;
            return;
        };
        match parent.trying {
            None if -score >= parent.beta => parent.alpha = parent.beta,
            Some(best) if -score > parent.alpha => {
                line.push(best);
                (parent.alpha, parent.line) = (-score, line);
                self.memory.credit(best, height, parent.depth.max(0));
            }
            _ => {}
        }
    }

    /// The score after a move that ends the game, mate and stalemate apart.
    fn ending(&self, ply: Ply) -> Option<i32> {
        let height = self.stack.len();
        if self.victory.won_by(ply).is_some() {
            return Some(height as i32 - WIN);
        }
        let is_drawn = (ply.played.captured.is_some()
            && ply.after().placement().has_too_little_to_mate())
            || (height <= 2 && self.earlier.contains(&ply.after().essence()));
        is_drawn.then_some(0)
    }

    fn open(&self, position: Position, depth: i8, mut alpha: i32, beta: i32) -> Opened {
        let height = self.stack.len();
        let (lost, is_check) = (height as i32 - WIN, position.is_check());
        let is_last = depth <= -self.limit.captures || height + 1 == MAX_PLIES;
        let only_captures = depth <= 0 && !is_check;
        if lost >= beta {
            // A quicker win is known already.
            return Opened::Leaf(lost);
        } else if is_last || only_captures {
            let is_mate = is_check && position.is_checkmate();
            let score = if is_mate { lost } else { self.scale.weigh(&position) };
            if is_last || score >= beta {
                return Opened::Leaf(score);
            }
            alpha = alpha.max(score);
        }
        let key = (depth > 0).then(|| Key::of(&position));
        if let Some(score) = key.and_then(|key| self.known(key, depth, alpha, beta)) {
            return Opened::Leaf(score);
        }
        let mut moves = position.legal_moves();
        if moves.is_empty() {
            return Opened::Leaf(if is_check { lost } else { 0 });
        } else if only_captures {
            let wins = |played| self.victory.won_by(Ply { before: position, played }).is_some();
            moves.retain(|&played| {
                haul(played) > 0 && (exchange(&position, played) >= 0 || wins(played))
            });
        }
        // A check costs no depth, so that it cannot push a loss out of sight.
        let is_extended = is_check && depth >= self.last_extended_depth();
        let depth = depth + i8::from(is_extended && height <= 2 * self.found.plies as usize);
        let may_pass = depth > 1 && !is_check && self.may_pass(&position, beta);
        let stage = if may_pass { Stage::Pass } else { Stage::SortMoves };
        Opened::Branch(Node { key, stage, ..Node::new(position, moves, depth, alpha, beta) })
    }

    fn last_extended_depth(&self) -> i8 {
        match self.limit.breadth {
            Breadth::Full => 1,
            Breadth::Selective => 0,
        }
    }

    /// Only a score outside the window is taken from memory, since it comes with no line.
    fn known(&self, key: Key, depth: i8, alpha: i32, beta: i32) -> Option<i32> {
        if self.stack.iter().any(|node| node.key == Some(key)) {
            return Some(0);
        }
        match self.memory.recall(key).filter(|visit| visit.depth >= depth)? {
            visit if visit.at_least >= beta => Some(beta),
            visit if visit.at_most <= alpha => Some(alpha),
            _ => None,
        }
    }

    /// With only a king and pawns, having to move can be what loses.
    fn may_pass(&self, position: &Position, beta: i32) -> bool {
        let board = position.placement();
        let pieces = board.side(position.turn()) - board.role(Role::King) - board.role(Role::Pawn);
        self.limit.breadth == Breadth::Selective
            && self.stack.last().is_some_and(|parent| parent.trying.is_some())
            && beta.abs() < SURE
            && board.has_both_kings()
            && !pieces.is_empty()
            && self.scale.weigh(position) >= beta
    }
}

impl Node {
    fn new(position: Position, untried: Vec<Move>, depth: i8, alpha: i32, beta: i32) -> Self {
        let (key, stage, line) = (None, Stage::SortMoves, Vec::new());
        Self { position, key, stage, untried, trying: None, depth, alpha, beta, line }
    }
}
