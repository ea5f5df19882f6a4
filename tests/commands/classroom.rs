use std::fs;

use super::run;

#[test]
fn an_import_passes_the_check_and_overwrites_nothing_unasked() {
    let folder = tempfile::tempdir().unwrap();
    let out = folder.path().join("games.ron");
    let import = |more: &[&str]| {
        run(
            &[&["import", "-", "-o", out.to_str().unwrap()], more].concat(),
            "1. e4 {Good} e5 *\n1. e5 *",
        )
    };
    let first = import(&[]);
    assert!(
        first.status == 0
            && first.out.contains("1 imported, and 1 left out")
            && first.err.contains("Line 2")
    );
    assert_eq!([import(&[]).status, import(&["--force"]).status], [1, 0]);
    assert_eq!(run(&["check", "--strict", out.to_str().unwrap()], "").status, 0);
    assert_eq!(run(&["import", "-"], "hello").status, 1);
}

#[test]
fn a_worksheet_comes_with_a_separate_key() {
    let folder = tempfile::tempdir().unwrap();
    let print = |what, name: &str| {
        run(
            &["worksheet", what, "-o", folder.path().join(name).to_str().unwrap(), "--seed", "1"],
            "",
        )
        .status
    };
    assert_eq!(
        [
            print("forks", "a.pdf"),
            print("mate-in-1", "b.pdf"),
            print("forks", "a.pdf"),
            print("nonsense", "c.pdf")
        ],
        [0, 0, 1, 1]
    );
    assert!(fs::read(folder.path().join("b-answers.pdf")).unwrap().starts_with(b"%PDF"));
}

#[test]
fn the_report_reads_this_computers_profiles() {
    let folder = tempfile::tempdir().unwrap();
    let data = folder.path().to_str().unwrap();
    assert_eq!(run(&["report", "--data-dir", data], "").status, 1);
    for pupil in ["Ann", "Bo"] {
        run(&["text", "--data-dir", data, "--profile", pupil], "d2g4\nd2d6\n");
    }
    assert!(run(&["report", "--data-dir", data], "").out.contains("2 of 2"));
    assert_eq!(run(&["report", data, "--json"], "").records()[0]["solved"]["welcome"], 1);
    assert_eq!(run(&["report", data, "--csv"], "").out.lines().count(), 3);
}

#[test]
#[cfg(any(target_os = "linux", not(feature = "gui")))]
fn presenting_without_a_display_says_why() {
    let ran = run(&["present", "rook"], "");
    assert!(ran.status == 1 && ran.err.contains("window"), "{}", ran.err);
}
