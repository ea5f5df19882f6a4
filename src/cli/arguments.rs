use std::net::IpAddr;
use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::str::FromStr;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, Parser, Subcommand};
use strum::VariantArray;

use crate::cast::Character;
use crate::drill::{Difficulty, Topic};
use crate::import::Form;
use crate::live::BIND_VARIABLE;
use crate::progress::Profile;
use crate::worksheet::Paper;

/// Learn chess from nothing, with every illegal move explained. With no command, opens the window.
#[derive(Parser)]
#[command(version)]
pub struct Arguments {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub common: Common,
}

/// The options that every command takes.
#[derive(Args)]
#[command(next_help_heading = "Options for every command")]
pub struct Common {
    /// Where progress is kept [default: the system's data folder]
    #[arg(long, global = true, value_name = "DIR", env = "CHESS_TUTOR_DATA")]
    pub data_dir: Option<PathBuf>,
    /// Whose progress to use [default: the only profile, or else Learner 1]
    #[arg(long, global = true, value_name = "NAME")]
    pub profile: Option<Profile>,
    /// The language of sentences, en or es [default: the learner's choice, or else the system's]
    #[arg(long, global = true, value_name = "CODE")]
    pub lang: Option<String>,
    /// Print one JSON object a line
    #[arg(long, global = true)]
    pub json: bool,
}

/// What the program is asked to do.
#[derive(Subcommand)]
pub enum Command {
    /// Open the window at a lesson, a game or a position
    Open {
        /// A stop or lesson id, a step as LESSON/STEP, drills as practise/TOPIC or practise/TOPIC/SEED, a .ron file or a folder of them, a .pgn file, or a FEN
        what: String,
    },
    /// Learn in the terminal, with typed moves
    Text {
        /// Anything that `open` takes [default: where you stopped]
        lesson: Option<String>,
        /// Tell the board in sentences, for a screen reader
        #[arg(long)]
        describe: bool,
    },
    /// Say how a game stands, and whether a move is legal and why
    Explain(Explain),
    /// List the course or some lesson files; with --json, every exercise and its answers
    Lessons {
        /// Lesson files or folders; - is standard input [default: the built-in course]
        paths: Vec<PathBuf>,
    },
    /// List the stops of the path, in order
    Path {
        /// Those for a child who cannot read
        #[arg(long)]
        young: bool,
    },
    /// Make drills, with their answers; `text practise/TOPIC` plays them
    Drill(Drill),
    /// List the games in a PGN file
    Games {
        /// - is standard input
        file: PathBuf,
    },
    /// Give the coach's notes on each game in a PGN file
    Review {
        /// - is standard input
        file: PathBuf,
    },
    /// Print a script that lets a shell complete these commands
    Completions { shell: clap_complete::Shell },
    /// Run the opponent as a UCI engine
    Uci(Uci),
    /// Make lessons of a PGN file, a list of FEN or EPD, or the Lichess puzzle CSV
    Import(Import),
    /// Open the window as a demonstration board
    Present {
        /// A lesson id, a drill topic, a .ron or .pgn file, or a FEN [default: the starting position]
        what: Option<String>,
    },
    /// Make a printable sheet, and beside it its answer key
    Worksheet(Worksheet),
    /// Run the live class without a window, by typed commands
    Serve(Serve),
    /// Report on a class
    Report(Report),
    /// Write a small commented lesson to start from
    New {
        /// - is standard output
        file: PathBuf,
    },
    /// Prove lessons correct
    Check {
        /// Lesson files or folders; - is standard input [default: the built-in course]
        paths: Vec<PathBuf>,
        /// Fail on warnings too
        #[arg(long)]
        strict: bool,
    },
}

/// The options of `explain`.
#[derive(Args)]
pub struct Explain {
    /// The position; - is standard input [default: the start of a game]
    #[arg(long)]
    pub fen: Option<String>,
    /// Moves to play first, such as "e4 e5"
    #[arg(long)]
    pub moves: Option<String>,
    /// The move to judge, such as Nf3 or g1f3
    #[arg(value_name = "MOVE")]
    pub attempt: Option<String>,
    /// Also find what can be won or mated, and name the idea
    #[arg(long)]
    pub idea: bool,
    /// Read questions as JSON lines from standard input
    #[arg(long, conflicts_with_all = ["fen", "moves", "attempt", "idea"])]
    pub batch: bool,
}

/// The options of `drill`.
#[derive(Args)]
pub struct Drill {
    #[arg(value_parser = one_of::<Topic>(), ignore_case = true)]
    pub topic: Topic,
    /// How many
    #[arg(long, default_value_t = 10, value_name = "N")]
    pub count: usize,
    /// The same seed gives the same drills [default: a new one]
    #[arg(long, value_name = "S")]
    pub seed: Option<u64>,
    /// [default: a mix]
    #[arg(long, value_parser = one_of::<Difficulty>(), ignore_case = true)]
    pub difficulty: Option<Difficulty>,
}

/// The options of `import`.
#[derive(Args)]
pub struct Import {
    /// - is standard input
    pub file: PathBuf,
    /// A .ron file, or a folder for several lessons; - is standard output [default: your lesson folder]
    #[arg(short, long, value_name = "OUT")]
    pub output: Option<PathBuf>,
    /// What the steps are to be; with auto, puzzles become exercises and games demonstrations
    #[arg(long = "as", default_value = "auto", value_name = "FORM", value_parser = one_of::<Form>(), ignore_case = true)]
    pub form: Form,
    /// Only puzzles with this Lichess theme, such as mateIn1 or fork; give several for puzzles with them all
    #[arg(long, value_delimiter = ',')]
    pub theme: Vec<String>,
    /// Only puzzles in this range, such as 600-1000, 600- or -1000
    #[arg(long, value_name = "MIN-MAX", value_parser = range, allow_hyphen_values = true)]
    pub rating: Option<RangeInclusive<u32>>,
    /// The most puzzles to take [default: 50]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..))]
    pub count: Option<u16>,
    /// Replace files that are there
    #[arg(long)]
    pub force: bool,
}

/// The options of `worksheet`.
#[derive(Args)]
pub struct Worksheet {
    /// A lesson id, a drill topic (as practise/TOPIC where a lesson has its name), or a .ron file
    pub what: String,
    /// The key goes beside it, in FILE-answers.pdf
    #[arg(short, long, value_name = "FILE.pdf")]
    pub output: PathBuf,
    #[arg(long, default_value = "a4", value_parser = one_of::<Paper>(), ignore_case = true)]
    pub paper: Paper,
    /// How many diagrams; a page has six
    #[arg(long, default_value_t = 6, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=120))]
    pub count: u16,
    /// How hard the sheet is [default: any of a lesson's exercises, or drills from easy to hard]
    #[arg(long, value_parser = one_of::<Difficulty>(), ignore_case = true)]
    pub difficulty: Option<Difficulty>,
    /// For children who cannot read
    #[arg(long)]
    pub pictures: bool,
    /// The same seed gives the same sheet [default: a new one]
    #[arg(long, value_name = "S")]
    pub seed: Option<u64>,
    /// Replace files that are there
    #[arg(long)]
    pub force: bool,
}

/// The options of `report`.
#[derive(Args)]
pub struct Report {
    /// Pupils' progress files, or folders of them [default: the profiles on this computer]
    pub paths: Vec<PathBuf>,
    /// Print CSV
    #[arg(long, conflicts_with_all = ["html", "json"])]
    pub csv: bool,
    /// Print a page of HTML
    #[arg(long, conflicts_with = "json")]
    pub html: bool,
    /// Number the pupils instead of naming them
    #[arg(long)]
    pub hide_names: bool,
}

/// The options of `serve`.
#[derive(Args)]
pub struct Serve {
    /// Listen at this one of the computer's addresses [default: all of them]
    #[arg(long, value_name = "ADDRESS", env = BIND_VARIABLE)]
    pub bind: Option<IpAddr>,
    /// 0 takes a free one [default: 8064, or the next that is free]
    #[arg(long, value_name = "N")]
    pub port: Option<u16>,
}

/// The options of `uci`.
#[derive(Args)]
pub struct Uci {
    /// From 1, the gentlest, to 6
    #[arg(long, default_value = "6", value_name = "N", value_parser = clap::value_parser!(u8).try_map(Character::try_from))]
    pub level: Character,
    /// The same seed gives the same moves [default: a new one]
    #[arg(long, value_name = "S")]
    pub seed: Option<u64>,
}

/// Lists the names in `--help` and in errors, which keeps clap out of the modules that own them.
fn one_of<T>() -> impl TypedValueParser<Value = T>
where
    T: VariantArray + FromStr<Err = strum::ParseError> + Into<&'static str> + Copy + Send + Sync,
{
    PossibleValuesParser::new(T::VARIANTS.iter().map(|&value| value.into()))
        .try_map(|name| name.parse())
}

fn range(text: &str) -> Result<RangeInclusive<u32>, String> {
    let end = |text: &str, open| {
        if text.trim().is_empty() { Some(open) } else { text.trim().parse().ok() }
    };
    let ends = text.split_once("..").or(text.split_once('-'));
    let range = ends.and_then(|(low, high)| Some(end(low, 0)?..=end(high, u32::MAX)?));
    range
        .filter(|range| !range.is_empty())
        .ok_or_else(|| "write the lowest and the highest, such as 600-1000".to_owned())
}
