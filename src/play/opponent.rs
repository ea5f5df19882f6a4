//! The computer's choice of a move.

use fastrand::Rng;

use crate::cast::Character;
use crate::rules::{Color, Game, Move};
use crate::search::{Breadth, Endgame, Limit, Line, Method, Phase, Scale, Search, Taste, Victory};

/// How a level plays. The weak ones err as beginners do, by not looking, rather than at random.
#[derive(Clone, Copy)]
struct Habits {
    plies: i8,
    /// How often in a hundred it forgets that the other side moves too: it grabs, and misses threats.
    careless: u8,
    /// How often in a hundred it sees none of its own captures and checks.
    unseeing: u8,
    whim: u8,
}

/// Tuned with `benches/ladder.py`. Even the best must slip now and then, or the one below would never win.
const LEVELS: [Habits; 6] = [
    Habits { plies: 1, careless: 86, unseeing: 71, whim: 40 },
    Habits { plies: 2, careless: 77, unseeing: 59, whim: 30 },
    Habits { plies: 3, careless: 96, unseeing: 20, whim: 25 },
    Habits { plies: 3, careless: 40, unseeing: 23, whim: 20 },
    Habits { plies: 4, careless: 23, unseeing: 11, whim: 14 },
    Habits { plies: 4, careless: 6, unseeing: 1, whim: 10 },
];
const CAPTURE_PLIES: i8 = 8;
const IN_EARNEST: Limit =
    Limit { plies: 16, captures: CAPTURE_PLIES, nodes: 100_000, breadth: Breadth::Selective };
/// With less, a lone king would be chased round the board for ever.
const PLIES_TO_FINISH: i8 = 3;

/// A move that is being thought about.
pub enum Thought {
    Search(Box<Search>),
    Table(Endgame, Vec<Move>, Rng),
    /// With what to fall back on, where the method has no move among the candidates.
    Method(Method, Vec<Move>, Box<Self>),
}

impl Character {
    /// The chick has only its carelessness, and the owl has none to speak of.
    fn taste(self) -> Option<Taste> {
        match self {
            Self::Rabbit => Some(Taste::PawnsForward),
            Self::Frog => Some(Taste::Captures),
            Self::Fox => Some(Taste::Threats),
            Self::Bear => Some(Taste::Shelter),
            Self::Chick | Self::Owl => None,
        }
    }

    /// Begins to choose among `candidates`, which are legal moves of the game.
    pub fn think(
        self,
        game: &Game,
        victory: &Victory,
        mut candidates: Vec<Move>,
        rng: &mut Rng,
    ) -> Thought {
        let (position, mut habits) = (game.position(), LEVELS[self as usize - 1]);
        let board = position.placement();
        let is_lone_king = |color| board.has_both_kings() && board.side(color).len() == 1;
        let mut captures = CAPTURE_PLIES;
        if self == Self::BEST
            && (!board.has_both_kings() || Color::ALL.into_iter().any(is_lone_king))
        {
            return Thought::in_earnest(game, victory, candidates, rng);
        } else if is_lone_king(!position.turn()) {
            habits.plies = habits.plies.max(PLIES_TO_FINISH);
        } else {
            if rng.u8(..100) < habits.careless {
                (habits.plies, captures) = (1, 0);
            }
            let is_quiet =
                |&played: &Move| played.captured.is_none() && !position.after(played).is_check();
            if rng.u8(..100) < habits.unseeing && candidates.iter().any(is_quiet) {
                candidates.retain(is_quiet);
            }
        }
        // The weakest leaves its king at home, where a beginner can mate him.
        let keeps_home = self == Self::WEAKEST && board.has_both_kings();
        let phase = if keeps_home { Phase::Middlegame } else { Phase::of(board) };
        // A taste would get in the way of finishing a game.
        let taste =
            self.taste().filter(|_| phase == Phase::Middlegame).map(|it| (position.turn(), it));
        let scale = Scale::Play { phase, whim: habits.whim, seed: rng.u64(..), taste };
        let limit = Limit { plies: habits.plies, captures, breadth: Breadth::Full, ..IN_EARNEST };
        rng.shuffle(&mut candidates);
        Thought::Search(Box::new(
            Search::new(*position, candidates, scale, limit).within(game, victory),
        ))
    }
}

impl Thought {
    /// With none of a level's failings: for hints, and for a king who resists.
    pub fn in_earnest(
        game: &Game,
        victory: &Victory,
        mut candidates: Vec<Move>,
        rng: &mut Rng,
    ) -> Self {
        let position = game.position();
        if let Some(endgame) = Endgame::of(position).filter(|_| *victory == Victory::default()) {
            return Self::Table(endgame, candidates, rng.fork());
        }
        rng.shuffle(&mut candidates);
        let scale = Scale::sober(position.placement());
        Self::Search(Box::new(
            Search::new(*position, candidates, scale, IN_EARNEST).within(game, victory),
        ))
    }

    /// For a hint: in earnest, but against a lone king by the method that the lessons teach.
    pub fn for_hint(game: &Game, victory: &Victory, candidates: Vec<Move>, rng: &mut Rng) -> Self {
        let earnest = Self::in_earnest(game, victory, candidates.clone(), rng);
        match Method::of(game.position()).filter(|_| *victory == Victory::default()) {
            Some(method) => Self::Method(method, candidates, Box::new(earnest)),
            None => earnest,
        }
    }

    /// As [`Self::work`], with the play that is expected to follow where that is known.
    pub fn work_on_line(&mut self) -> Option<Line> {
        match self {
            Self::Search(search) => search.work(),
            _ => Some(Line { moves: vec![self.work()?], ..Line::default() }),
        }
    }

    /// Thinks for a moment, and gives the move once it is chosen. There must be a candidate.
    pub fn work(&mut self) -> Option<Move> {
        match self {
            Self::Search(search) => search.work()?.moves.first().copied(),
            Self::Table(endgame, candidates, rng) => {
                let mut best = endgame.work()?;
                best.retain(|played| candidates.contains(played));
                rng.choice(best).or(candidates.first().copied())
            }
            Self::Method(method, ..) if !method.prepare() => None,
            Self::Method(method, candidates, otherwise) => {
                let taught = method.next_move(usize::MAX).filter(|it| candidates.contains(it));
                taught.or_else(|| otherwise.work())
            }
        }
    }

    /// The best so far, for when there is no more time.
    pub fn hurry(&self) -> Option<Move> {
        match self {
            Self::Search(search) => search.found().moves.first().copied(),
            Self::Table(_, candidates, _) | Self::Method(_, candidates, _) => {
                candidates.first().copied()
            }
        }
    }
}
