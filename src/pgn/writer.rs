use crate::rules::{Color, Conclusion, Game, Position};

const WIDTH: usize = 79;
const ROSTER: [&str; 6] = ["Event", "Site", "Date", "Round", "White", "Black"];

/// A game in export format. Tags of the standard's roster that are not given are unknown.
pub fn write(tags: &[(&str, String)], game: &Game, result: Option<Conclusion>) -> String {
    let given = |name| tags.iter().find(|tag| tag.0 == name).map(|tag| tag.1.as_str());
    let unknown = |name| if name == "Date" { "????.??.??" } else { "?" };
    let mut all = ROSTER.map(|name| (name, given(name).unwrap_or(unknown(name)))).to_vec();
    let (result, fen) = (result_text(result), game.start().fen());
    all.push(("Result", result));
    if *game.start() != Position::start() {
        all.extend([("SetUp", "1"), ("FEN", &fen)]);
    }
    all.extend(
        tags.iter().filter(|tag| !ROSTER.contains(&tag.0)).map(|tag| (tag.0, tag.1.as_str())),
    );
    let escaped = |value: &str| {
        value.replace('\\', "\\\\").replace('"', "\\\"").replace(char::is_control, " ")
    };
    let mut lines: Vec<String> =
        all.iter().map(|(name, value)| format!("[{name} \"{}\"]", escaped(value))).collect();
    lines.extend([String::new(), String::new()]);
    let moves = game.plies().iter().enumerate().map(|(index, ply)| {
        if index == 0 || ply.mover() == Color::White { ply.numbered() } else { ply.san() }
    });
    for word in moves.chain([result.to_owned()]) {
        match lines.last_mut() {
            Some(line) if line.is_empty() => *line = word,
            Some(line) if line.len() + word.len() < WIDTH => *line = format!("{line} {word}"),
            _ => lines.push(word),
        }
    }
    lines.join("\n") + "\n\n"
}

pub fn result_text(result: Option<Conclusion>) -> &'static str {
    match result {
        Some(Conclusion::Win(Color::White)) => "1-0",
        Some(Conclusion::Win(Color::Black)) => "0-1",
        Some(Conclusion::Draw) => "1/2-1/2",
        None => "*",
    }
}
