use super::*;

fn names(text: &str, known: &[&str]) -> Vec<String> {
    let known = Vec::from_iter(known.iter().map(|it| it.parse().unwrap()));
    ClassList::read(text).unwrap().newcomers(&known).iter().map(|it| it.name().to_owned()).collect()
}

#[test]
fn every_way_of_writing_a_list_gives_the_same_two_pupils() {
    for text in [
        "Ann Lee\nJosé Ruiz",
        "\u{feff}Name\r\n\r\nAnn Lee,\r\nJosé Ruiz\r\n",
        "Pupil\rAnn Lee\rJosé Ruiz",
        "1. Ann Lee\n2) José Ruiz",
        "Lee, Ann\nRuiz, José",
        "\"Lee, Ann\"\n\"Ruiz, José\"",
        "Surname, Name\nLee, Ann\nRuiz, José",
        "Ann,Lee\nJosé,Ruiz",
        "Ann\tLee\t4B\nJosé\tRuiz\t4B",
        "1\tLee, Ann\tgirl\n2\tRuiz, José\tboy",
        "17,Ann Lee,ann@school.example\n18,José Ruiz,jose@school.example",
        "LAST NAME,FIRST NAME,Class\nLee,Ann,4B\nRuiz,José,4B",
        "Student ID,Student Name,Parent's name\n1,\"Lee, Ann\",Mei Lee\n2,\"Ruiz, José\",Eva Ruiz",
        "sep=;\nNº;Apellidos;Nombre;Curso\n1;Lee;Ann;4º\n2;Ruiz;José;4º",
        "Nº;Apellidos y nombre\n1;Lee, Ann\n2;Ruiz, José",
        "Hill School\t\t\nClass 4B\t\t\n\t\t\nLegal Surname\tForename\tDOB\nLee\tAnn\t1/2/2017\nRuiz\tJosé\t3/4/2017",
        "first_name,last_name,address\nAnn,Lee,\"1 High St\nTown\"\nJosé,Ruiz,",
        "Name,Remark\nAnn Lee,left\thanded\nJosé Ruiz,",
        "Ann Lee,Student,4B\nJosé Ruiz,Student,4B",
    ] {
        assert_eq!(names(text, &[]), ["Ann Lee", "José Ruiz"], "{text:?}");
    }
}

#[test]
fn two_surnames_and_a_suffix_stay_in_their_places() {
    assert_eq!(
        names("Primer apellido;Segundo apellido;Nombre\nRuiz;de la Cruz;María José", &[]),
        ["María José Ruiz de la Cruz"]
    );
    assert_eq!(
        names("de la Cruz, María José\nGarcía López, Ana", &[]),
        ["María José de la Cruz", "Ana García López"]
    );
    assert_eq!(names("Name\tClass\nSam Hill, Jr.\t4B", &[]), ["Sam Hill, Jr."]);
}

#[test]
fn a_pupil_whose_name_is_a_heading_is_still_a_pupil() {
    assert_eq!(
        names("Christian\tLee\nAnn\tRuiz\nBo\tLast", &[]),
        ["Christian Lee", "Ann Ruiz", "Bo Last"]
    );
    assert_eq!(names("Ann\nChristian\nBo", &[]), ["Ann", "Christian", "Bo"]);
    assert_eq!(names("Pupil 1\nPupil 2\nPupil 3", &[]), ["Pupil 1", "Pupil 2", "Pupil 3"]);
}

#[test]
fn namesakes_stay_two_and_the_same_list_again_adds_nobody() {
    let list = "Name,Class\nAnn Lee,4A\nBo,4A\nann lee,4B";
    assert_eq!(names(list, &[]), ["Ann Lee", "Bo", "ann lee (2)"]);
    assert_eq!(names(list, &["Ann Lee", "Bo"]), ["ann lee (2)"]);
    assert_eq!(names(list, &["Ann Lee", "Bo", "Ann Lee (2)"]), [""; 0]);
}

#[test]
fn the_teacher_can_leave_a_row_out_and_add_a_known_name_as_another_pupil() {
    let (mut list, known) =
        (ClassList::read("Year Four\nAnn\nBo").unwrap(), ["Ann".parse().unwrap()]);
    [0, 1].into_iter().for_each(|row| list.overrule(row));
    assert_eq!(Vec::from_iter(list.newcomers(&known).iter().map(Profile::name)), ["Ann (2)", "Bo"]);
}

#[test]
fn a_row_that_is_no_name_spoils_no_other() {
    let text = format!("Ann\n{}\n\"Bo\nCy", "x".repeat(300));
    assert_eq!(names(&text, &[]), ["Ann", "Bo", "Cy"]);
    assert!(matches!(ClassList::read(&text).unwrap().readings(&[])[1], Reading::NoName(_)));
    assert!(
        ["", "Name", &"Ann\n".repeat(MOST_NAMES + 1)].iter().all(|it| ClassList::read(it).is_err())
    );
}
