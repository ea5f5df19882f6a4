//! What a curious child cannot do. The server's own limits are tested in `tests/commands/live.rs`.

use std::collections::HashSet;
use std::net::Ipv4Addr;
use std::time::Instant;

use fastrand::Rng;

use super::*;
use crate::live::door::{Door, MOST_GUESSES};
use crate::live::server::addresses::by_likelihood;
use crate::live::server::limits::{MOST_CONNECTIONS, MOST_FROM_ONE_ADDRESS, Turnstile};
use crate::rules::Square;
use crate::session::live::Task;
use crate::session::{Menu, PupilAction};

fn with_code(code: &str) -> Hello {
    Hello { code: Some(code.to_owned()), ..Hello::default() }
}

#[test]
fn without_the_code_or_a_token_not_even_a_name_is_shown() {
    let mut school = School::with(&["Annika"]);
    for hello in [
        Hello::default(),
        with_code("abc"),
        Hello { token: Some(String::new()), ..Hello::default() },
    ] {
        let device = school.arrive(hello);
        school.gesture(device, Gesture::Type("PupilName".to_owned(), "Eve".to_owned()));
        school.shows(device, "Join the class");
        let heard = &school.devices[device].heard;
        assert!(
            !heard.contains("Annika")
                && !heard.contains(&format!("\"{}\"", school.overview().code))
        );
    }
}

#[test]
fn guessing_is_cut_short_for_a_minute_and_for_that_address_alone() {
    let (mut door, [joker, other]) =
        (Door::new().unwrap(), [1, 2].map(|it| IpAddr::from([127, 0, 0, it])));
    let code = door.code.clone();
    (0..MOST_GUESSES).for_each(|_| assert!(door.admit("guess", joker, Timestamp(100)).is_err()));
    assert!(say(&door.admit(&code, joker, Timestamp(130)).unwrap_err()).contains("Wait a minute"));
    assert!(door.admit(&format!("{} {}", &code[..3], &code[3..]), other, Timestamp(130)).is_ok());
    assert!(door.admit(&code, joker, Timestamp(160)).is_ok());
}

#[test]
fn a_name_in_use_cannot_be_taken_until_the_teacher_frees_it() {
    let mut school = School::new();
    school.roster().add(&["Ann".parse().unwrap()]).unwrap();
    let [first, second] = [(); 2].map(|()| school.arrive_with_the_code());
    [first, second].into_iter().for_each(|it| school.press(it, "Ann"));
    [first, second].into_iter().for_each(|it| school.press(it, "I can read"));
    school.shows(second, "That name is in use");
    school.name(second, " ANN");
    assert_eq!((school.token(second), school.key(second, "Ann")), (None, None));
    school.teach(PupilAction::Delete("Ann".parse().unwrap()));
    assert_eq!(school.roster().profiles().len(), 1);

    let old = school.token(first);
    school.teach(LiveAction::FreeName("Ann".parse().unwrap()));
    school.name(second, "Ann");
    school.press(second, "Join");
    let again = school.arrive(Hello { token: old.clone(), ..Hello::default() });
    school.shows(again, "Join the class");
    assert!(school.token(second).is_some_and(|it| Some(it) != old));
}

#[test]
fn a_removed_device_stays_out_behind_a_closed_door_and_the_others_stay_in() {
    let mut school = School::with(&["Ann", "Bo"]);
    let (token, waiting) = (school.token(1), school.arrive_with_the_code());
    school.teach(LiveAction::RemoveDevice("Bo".parse().unwrap()));
    school.teach(LiveAction::OpenDoor(false));
    school.kill_and_restart();
    school.plug_in(1, Hello { token, ..with_code(&school.overview().code) });
    school.shows(1, "The door is closed");
    school.shows(waiting, "Join the class");
    school.shows(0, "You're in!");
    assert_eq!(school.overview().seats.len(), 1);
}

#[test]
fn before_the_reveal_a_right_and_an_illegal_answer_look_the_same() {
    let mut school = School::with(&["Ann", "Bo"]);
    school.present("no-castling/which-side");
    school.devices.iter_mut().for_each(|it| it.heard.clear());
    for (device, to) in [(0, "c1"), (1, "g1")] {
        school.gesture(device, Gesture::Click("e1".to_owned()));
        assert_eq!(
            school.devices[device].page["shots"][0]["board"]["movable"]["e1"],
            serde_json::json!([]),
            "dots would tell"
        );
        school.gesture(device, Gesture::Line("O-O-O".to_owned()));
        school.gesture(device, Gesture::Click(to.to_owned()));
        school.press(device, "Hand it in");
        school.drag(device, "e1c1");
    }
    let [right, wrong] =
        [0, 1].map(|it| school.text(it).split_once("You play").unwrap().1.to_owned());
    assert_eq!(right, wrong);
    assert!(school.devices.iter().all(|it| !it.heard.contains("attacks")
        && !it.heard.contains("ueenside")
        && !it.heard.contains("notes\":[[")));
    assert_eq!(school.outcomes("Bo"), ["refused"], "and an answer cannot be changed");
}

#[test]
fn a_pupil_who_presses_everything_reaches_nothing_of_the_others_or_of_the_teachers() {
    let (mut school, mut rng) = (School::with(&["Ann", "Zebedee"]), Rng::with_seed(1));
    school.teach(LiveAction::Set(Task::Path));
    let forged =
        [Menu::Report, Menu::Pupils, Menu::Teach].map(|it| crate::live::page::key_of(&it.into()));
    let (folder, mut titles) = (school.folder.path().display().to_string(), HashSet::new());
    for _ in 0..1200 {
        let square = |rng: &mut Rng| rng.choice(Square::ALL).unwrap().to_string();
        let gesture = match rng.u8(..10) {
            0 => Gesture::Press(rng.choice(&forged).unwrap().clone()),
            1 => Gesture::Drag(square(&mut rng), square(&mut rng)),
            2 => rng
                .choice([
                    Gesture::Linger,
                    Gesture::Line("?".repeat(900)),
                    Gesture::Click("z9".to_owned()),
                ])
                .unwrap(),
            _ => Gesture::Press(rng.choice(school.keys(0)).expect("there is always a way on").0),
        };
        school.gesture(0, gesture);
        let heard = std::mem::take(&mut school.devices[0].heard);
        assert!(
            ["Zebedee", &folder, "Class report", "Backup"].iter().all(|it| !heard.contains(*it)),
            "{heard}"
        );
        titles.insert(school.devices[0].page["title"].to_string());
    }
    assert!(titles.len() > 10, "{titles:?}");
    assert!(school.outcomes("Zebedee").is_empty());
}

#[test]
fn a_name_stays_text_and_one_device_adds_only_two() {
    let mut school = School::with(&["<img src=x onerror=\"a()\">", "../../Bo"]);
    school.teach(LiveAction::Pair(None));
    let joker = school.arrive_with_the_code();
    for name in ["One", "Two"] {
        school.name(joker, name);
        school.press(joker, "That's not me");
    }
    assert_eq!((school.key(joker, "Add"), school.roster().profiles().len()), (None, 4));
    assert!(
        (0..3).all(|it| school.html(it).contains("&lt;img") && !school.html(it).contains("<img"))
    );
}

#[test]
fn a_device_that_takes_nothing_is_hung_up_on_and_holds_nobody_up() {
    let mut school = School::with(&["Ann", "Bo"]);
    school.devices[1].is_asleep = true;
    (0..=MOST_UNSENT).for_each(|count| school.teach(LiveAction::EyesOnMe(count % 2 == 0)));
    school.shows(0, "Look at your teacher");
    assert_eq!(
        Vec::from_iter(school.overview().seats.iter().map(|it| it.is_connected)),
        [true, false]
    );
    school.reconnect(1);
    school.shows(1, "Look at your teacher");
}

#[test]
fn a_failure_to_save_is_told_to_the_pupil_without_the_teachers_folder() {
    let mut school = School::with(&["Ann"]);
    school.teach(LiveAction::Set(Task::Open("castling/first-castle".to_owned())));
    let (profiles, aside) = (school.roster().profiles_folder(), school.folder.path().join("aside"));
    std::fs::rename(&profiles, &aside)
        .and_then(|()| std::fs::write(&profiles, "in the way"))
        .unwrap();
    school.drag(0, "e1g1");
    school.shows(0, "can't save just now");
    assert!(school.overview().trouble.is_some() && !school.devices[0].heard.contains("profiles"));
    std::fs::remove_file(&profiles).and_then(|()| std::fs::rename(&aside, &profiles)).unwrap();
    school.class.as_mut().unwrap().tick(Duration::from_secs(1), school.now);
    school.settle();
    assert_eq!((school.outcomes("Ann").len(), &school.overview().trouble), (1, &None));
}

#[test]
fn one_address_cannot_take_every_connection() {
    let (turnstile, now) = (Turnstile::default(), Instant::now());
    let take = |last| {
        Vec::from_iter(std::iter::from_fn(|| turnstile.admit(IpAddr::from([127, 0, 0, last]), now)))
    };
    let [first, second, third] = [1, 2, 3].map(take);
    assert_eq!(
        [first.len(), first.len() + second.len(), third.len()],
        [MOST_FROM_ONE_ADDRESS, MOST_CONNECTIONS, 0]
    );
    drop(first);
    let comings_and_goings =
        (0..5000).filter(|_| turnstile.admit(IpAddr::from([127, 0, 0, 4]), now).is_some());
    assert_eq!(comings_and_goings.count(), 1000);
}

#[test]
fn the_classrooms_network_is_offered_before_a_virtual_one() {
    let adapters = [
        ("lo", [127, 0, 0, 1]),
        ("docker0", [172, 17, 0, 1]),
        ("eth0", [169, 254, 3, 4]),
        ("vEthernet (WSL)", [172, 20, 0, 1]),
        ("Wi-Fi", [192, 168, 1, 20]),
    ];
    let order =
        by_likelihood(adapters.map(|(name, ip)| (name.to_owned(), Ipv4Addr::from(ip))).into());
    assert_eq!(Vec::from_iter(order.iter().map(|it| it.octets()[1])), [168, 17, 20, 254]);
}

#[test]
fn the_teacher_is_told_the_likely_cause_when_nobody_gets_through() {
    use crate::session::live::Reach;
    let mut school = School::new();
    let addresses = vec!["10.0.0.2:8064".to_owned(), "192.168.1.20:8064".to_owned()];
    let overview = Overview { reach: Reach::Silence, addresses, ..school.overview().clone() };
    school.teacher.act(LiveAction::Heard(Box::new(overview)), school.now);
    assert!(school.projector().contains("No device has got through"));
    school.teacher.act(Menu::Live(crate::session::LivePage::Help), school.now);
    assert!(
        ["firewall", "keeps devices apart", "several addresses"]
            .iter()
            .all(|it| school.projector().contains(it))
    );
    school.teacher.act(LiveAction::UseAddress("192.168.1.20:8064".to_owned()), school.now);
    assert!(school.teacher.live().link().unwrap().starts_with("http://192.168.1.20:8064/#"));
}
