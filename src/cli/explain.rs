//! `explain`: how a game stands, and the verdict on one move.

use std::io::{self, BufRead, Read, Write};

use serde::{Deserialize, Serialize};
use serde_json::json;

use super::arguments::Explain;
use super::record::strings;
use super::{Common, Failure, tell, terminal, write_json};
use crate::board::{Look, Scene};
use crate::encoding::decode;
use crate::idea::{self, Idea};
use crate::rules::{
    Claim, Color, Game, Illegal, Move, Ply, Position, Reason, Status, judge, read_attempt_in,
    read_fen, san, split_moves,
};
use crate::search::{Theme, Victory};
use crate::skill::Skill;
use crate::words::{Letters, Message, Words, msg};

/// Room for the longest possible game, of under 18,000 half-moves.
const MAX_LINE_BYTES: u64 = 1 << 20;

/// What `explain` is asked, by flags or by a line of JSON.
#[derive(Deserialize)]
struct Question {
    fen: Option<String>,
    moves: Option<Moves>,
    #[serde(rename = "try")]
    attempt: Option<String>,
    /// A caller may have a field of this name for its own use, so only `true` asks for the idea.
    #[serde(default)]
    idea: serde_json::Value,
    /// Others' fields, such as an id, are welcome; ours misspelt must not go unnoticed.
    #[serde(flatten)]
    others: serde_json::Map<String, serde_json::Value>,
}

/// The moves of a question, as a list or as one text.
#[derive(Deserialize)]
#[serde(untagged, expecting = "\"moves\" must be a list such as [\"e4\", \"e5\"]")]
enum Moves {
    List(Vec<String>),
    Line(String),
}

/// What `explain --json` prints about a position.
#[derive(Serialize)]
struct Answer {
    fen: String,
    status: Status,
    claims: Vec<Claim>,
    legal_moves: Vec<String>,
    #[serde(rename = "try", skip_serializing_if = "Option::is_none")]
    verdict: Option<Verdict>,
    /// Absent unless asked for, and null where there is none.
    #[serde(skip_serializing_if = "Option::is_none")]
    idea: Option<Option<IdeaRecord>>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    warnings: Vec<String>,
}

/// What `explain --idea --json` prints about the way to win.
#[derive(Serialize)]
struct IdeaRecord {
    line: Vec<String>,
    motifs: Vec<Theme>,
    text: String,
    skill: Option<Skill>,
    #[serde(skip)]
    notation: String,
}

/// What `explain --json` prints about the move that was tried.
#[derive(Serialize)]
#[serde(untagged)]
enum Verdict {
    Legal { legal: bool, uci: String, san: String, text: String },
    Illegal { legal: bool, reason: Reason, squares: Vec<String>, title: String, text: String },
}

pub fn run(arguments: Explain, common: &Common, words: &Words) -> Result<(), Failure> {
    let mut out = io::stdout().lock();
    if arguments.batch {
        return batch(&mut out, words);
    }
    let Explain { mut fen, moves, attempt, idea, .. } = arguments;
    if fen.as_deref() == Some("-") {
        let mut bytes = Vec::new();
        io::stdin().take(MAX_LINE_BYTES).read_to_end(&mut bytes)?;
        fen = Some(decode(&bytes));
    }
    let question = Question {
        fen,
        moves: moves.map(Moves::Line),
        attempt,
        idea: idea.into(),
        others: Default::default(),
    };
    let letters = if common.json { Letters::ENGLISH } else { words.letters() };
    let result = answer(&question, letters, words);
    if let (Err(error), true) = (&result, common.json) {
        write_json(&mut out, &json!({"error": error}))?;
    }
    let (game, answer) = result.map_err(Failure::Input)?;
    for warning in &answer.warnings {
        tell(format_args!("warning: {warning}"));
    }
    Ok(if common.json {
        write_json(&mut out, &answer)
    } else {
        write_prose(&mut out, &game, &answer, words)
    }?)
}

fn batch(out: &mut impl Write, words: &Words) -> Result<(), Failure> {
    let utf8 = encoding_rs_io::DecodeReaderBytesBuilder::new()
        .utf8_passthru(true)
        .strip_bom(true)
        .build(io::stdin());
    let mut input = io::BufReader::new(utf8);
    for number in 1.. {
        let mut line = Vec::new();
        let length = (&mut input).take(MAX_LINE_BYTES).read_until(b'\n', &mut line)?;
        let result = if length == 0 {
            break;
        } else if length as u64 == MAX_LINE_BYTES && !line.ends_with(b"\n") {
            input.skip_until(b'\n')?;
            Err("the line is over the limit of 1 MB".to_owned())
        } else {
            read_question(&decode(&line))
                .and_then(|question| answer(&question, Letters::ENGLISH, words))
        };
        match result {
            Ok((_, answer)) => write_json(out, &answer)?,
            Err(error) => {
                tell(format_args!("line {number}: {error}"));
                write_json(out, &json!({"error": error, "line": number}))?;
            }
        }
    }
    // Every line was answered, bad ones too, so the batch as a whole is done.
    Ok(())
}

fn read_question(line: &str) -> Result<Question, String> {
    let example = r#"write one object a line, such as {"moves": ["e4"], "try": "e5"}"#;
    if line.trim().is_empty() {
        return Err(format!("the line is blank; {example}"));
    }
    let question: Question =
        serde_json::from_str(line).map_err(|error| format!("{error}; {example}"))?;
    for key in question.others.keys() {
        let is_close = |field: &&str| {
            strsim::damerau_levenshtein(key.trim().to_lowercase().as_str(), field) <= 1
        };
        if let Some(field) =
            ["fen", "moves", "try"].into_iter().filter(|_| key.len() < 16).find(is_close)
        {
            return Err(format!("{key:?} is not a field; did you mean {field:?}?"));
        }
    }
    Ok(question)
}

fn answer(question: &Question, letters: Letters, words: &Words) -> Result<(Game, Answer), String> {
    let (start, warnings) = match &question.fen {
        Some(fen) => read_fen(fen).map_err(|cause| words.say(&cause))?,
        None => (Position::start(), Vec::new()),
    };
    let moves: Vec<&str> = match &question.moves {
        Some(Moves::List(list)) => list.iter().map(String::as_str).collect(),
        Some(Moves::Line(line)) => split_moves(line).collect(),
        None => Vec::new(),
    };
    let read = |game: &Game, text: &str| judge(game, read_attempt_in(letters, game, text)?);
    let mut game = Game::new(start);
    for (index, text) in moves.into_iter().enumerate() {
        game.play(read(&game, text).map_err(|illegal| {
            let text = text.chars().take(16).flat_map(char::escape_debug).collect::<String>();
            words.say(
                &msg!("explain-bad-move", number = index + 1, text = text)
                    .then([illegal.message()]),
            )
        })?);
    }
    let answer = Answer {
        fen: game.position().fen(),
        status: game.status(),
        claims: game.claims(),
        legal_moves: strings(game.position().legal_moves()),
        verdict: question.attempt.as_ref().map(|text| verdict(&game, read(&game, text), words)),
        idea: (question.idea == true).then(|| idea(&game, words)),
        warnings: warnings.iter().map(|warning| words.say(warning)).collect(),
    };
    Ok((game, answer))
}

fn idea(game: &Game, words: &Words) -> Option<IdeaRecord> {
    let position = *game.position();
    let search = idea::search(position, position.legal_moves(), idea::STUDY);
    let line = search.within(game, &Victory::default()).finish();
    let goes_on = matches!(game.status(), Status::Playing | Status::Check);
    let idea = Idea::of(game.plies().last().copied(), position, &line).filter(|_| goes_on)?;
    Some(IdeaRecord {
        line: strings(idea.line().iter().map(|ply| ply.played)),
        motifs: idea.themes(),
        text: words.say(&idea.message()),
        skill: idea.skill(),
        notation: strings(idea.line().iter().map(Ply::san)).join(" "),
    })
}

fn verdict(game: &Game, judged: Result<Move, Illegal>, words: &Words) -> Verdict {
    let position = game.position();
    match judged {
        Ok(played) => {
            let mut then = game.clone();
            then.play(played);
            let status = then.status();
            let is_news = status != Status::Playing
                && (then.position().is_check() || position.placement().has_both_kings());
            let news = is_news.then(|| status.message(then.position()));
            let text = words.say(&played.describe(position.turn()).then(news));
            Verdict::Legal {
                legal: true,
                uci: played.to_string(),
                san: san(position, played),
                text,
            }
        }
        Err(illegal) => Verdict::Illegal {
            legal: false,
            reason: illegal.reason(),
            squares: strings(illegal.squares()),
            title: words.say(&illegal.message().title()),
            text: words.say(&illegal.message()),
        },
    }
}

fn write_prose(
    out: &mut impl Write,
    game: &Game,
    answer: &Answer,
    words: &Words,
) -> io::Result<()> {
    let position = game.position();
    let look = Look::from(Color::White);
    writeln!(out, "{}\n{}", terminal::diagram(&Scene::of(position), look, words), answer.fen)?;
    let claims = answer.claims.iter().map(|claim| claim.message(position));
    writeln!(out, "{}", words.say(&answer.status.message(position).then(claims)))?;
    match &answer.idea {
        Some(Some(IdeaRecord { text, notation, .. })) => {
            writeln!(out, "{text}\n{}", words.say(&Message::Notation(notation.clone())))?;
        }
        Some(None) => writeln!(out, "{}", words.say(&msg!("idea-none")))?,
        None => {}
    }
    let last_word = match &answer.verdict {
        Some(Verdict::Legal { san, text, .. }) => {
            msg!("explain-legal", san = Message::Notation(san.clone()), text = text.clone())
        }
        Some(Verdict::Illegal { title, text, .. }) => {
            msg!("explain-illegal", title = title.clone(), text = text.clone())
        }
        None if answer.legal_moves.is_empty() => return Ok(()),
        None => {
            let moves =
                strings(position.legal_moves().into_iter().map(|played| san(position, played)));
            msg!("explain-moves", moves = Message::Notation(moves.join(" ")))
        }
    };
    writeln!(out, "{}", words.say(&last_word))
}
