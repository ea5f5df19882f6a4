//! One small file for each kind of fault, with its right result in `cases.jsonl`.

use std::fs;

use serde_json::Value;

use super::*;

#[test]
fn each_case_is_read_as_it_was_meant() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/imports");
    for line in fs::read_to_string(folder.join("cases.jsonl")).unwrap().lines() {
        let case: serde_json::Map<String, Value> = serde_json::from_str(line).unwrap();
        let bytes = fs::read(folder.join(case["file"].as_str().unwrap())).unwrap();
        let found = finish(harvest(&bytes[..], &Filter::default(), &Words::english()));
        let draft = found
            .unwrap_or_else(|why| panic!("{line}: {}", say(&why)))
            .whole("test", "Test")
            .unwrap();
        let (file, mut exercises) = (draft.text(), draft.load().unwrap().steps);
        exercises.retain(Step::is_exercise);
        let prompts = String::from_iter(exercises.iter().map(prompt));
        for (key, value) in &case {
            let (text, list) =
                (value.as_str().unwrap_or_default(), value.as_array().cloned().unwrap_or_default());
            let holds = match key.as_str() {
                "file" | "why" | "type" => continue,
                "exercises" => value == exercises.len(),
                "side" => format!("{:?}", exercises[0].look.orientation).to_lowercase() == text,
                "accepts" => list.iter().all(|it| reply(&exercises[0], it.as_str().unwrap()).0),
                "prompt_has" => prompts.contains(text),
                "prompt_lacks" => !prompts.contains(text),
                "file_has" => file.contains(text),
                "file_lacks" => !file.contains(text),
                "hear" => reply(&exercises[0], case["type"].as_str().unwrap()).1.contains(text),
                "plies" => pgn::Reader::new(&decode(&bytes))
                    .map(|it| it.unwrap().main.moves.len())
                    .eq(list.iter().map(|it| it.as_u64().unwrap() as usize)),
                other => panic!("{other}"),
            };
            assert!(holds, "{key} of {line}\n{file}");
        }
    }
}

#[test]
fn a_packed_file_of_several_frames_is_read_to_its_end_and_a_cut_one_is_refused() {
    let once = include_bytes!("../../../tests/fixtures/imports/puzzles.csv.zst");
    assert_eq!(imported(once.repeat(3), &Filter::default()).0.len(), 3);
    assert!(
        finish(harvest(&once[..once.len() - 9], &Filter::default(), &Words::english())).is_err()
    );
}
