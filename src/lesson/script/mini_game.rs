//! Turns a mini-game as written into a checked [`MiniGame`].

use super::board;
use super::fault::Problem;
use super::format::MiniGameScript;
use super::step::{check_id, required_text};
use crate::lesson::MiniGame;
use crate::rules::Color;
use crate::search::Victory;

pub fn build(
    lesson: &str,
    script: &MiniGameScript,
    warnings: &mut Vec<Problem>,
) -> Result<MiniGame, Problem> {
    check_id(&script.id)?;
    let start = board::position(&script.board, script.turn.map(Color::from), warnings)
        .map_err(|p| p.near("board"))?;
    let victory = Victory { white: script.white_wins.clone(), black: script.black_wins.clone() };
    let fault = |text, remedy, field| Err(Problem::new(text, remedy).near(field));
    if start.legal_moves().is_empty() || start.placement().has_too_little_to_mate() {
        return fault("this game is over before it starts", "change the position", "board");
    } else if victory == Victory::default()
        && script.move_limit.is_none()
        && !start.placement().has_both_kings()
    {
        return fault(
            "nobody can win this game",
            "add `white_wins` and `black_wins`, or both kings",
            "board",
        );
    } else if script.move_limit == Some(0) {
        return fault("the limit leaves no move to play", "write 1 or more", "move_limit");
    } else if victory.white.iter().chain(&victory.black).any(|aim| aim.least_gain().is_some()) {
        let remedy = "use a goal that one move plainly meets, such as Promote, or a `move_limit`";
        return fault("WinMaterial and LoseNothing cannot end a game", remedy, "_wins");
    }
    Ok(MiniGame {
        id: format!("{lesson}/{}", script.id),
        title: required_text("title", &script.title)?,
        rules: required_text("rules", &script.rules)?,
        side: script.side.map_or(start.turn(), Color::from),
        start,
        victory,
        move_limit: script.move_limit,
        is_guided: script.guided,
    })
}
