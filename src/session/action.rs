//! What goes into a session, grouped by what handles it.

use std::path::PathBuf;
use std::time::Duration;

use super::Shelf;
use super::live::{Overview, Task};
use super::{
    Aside, Brush, Curtain, Menu, Objective, Overlay, OwnAction, Plan, PrintAction, Route,
    TermAction, TimerAction, Tool, TournamentAction,
};
use crate::avatar::Avatar;
use crate::board::{Feedback, Input};
use crate::cast::Newcomer;
use crate::class::Sheet;
use crate::coach::Finding;
use crate::drill::Material;
use crate::import::{Filter, Harvest};
use crate::lesson::library::OwnLessons;
use crate::lesson::{Audience, Lesson, Phase};
use crate::play::{Coaching, Terms};
use crate::progress::{EntryId, Profile, Settings};
use crate::rules::{Setup, Square};
use crate::words::{Language, Message};

/// Anything that a front end can ask of a [`Session`](super::Session). One that is meant for
/// another screen than the present one does nothing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    Go(Go),
    Board(BoardAction),
    Step(StepAction),
    Game(GameAction),
    Study(StudyAction),
    Kept(KeptAction),
    Slides(SlideAction),
    Edit(EditAction),
    Own(OwnAction),
    Pupils(PupilAction),
    Report(ReportAction),
    Live(LiveAction),
    Seat(SeatAction),
    Print(PrintAction),
    Term(TermAction),
    Shelf(Shelf),
    Tournament(TournamentAction),
    Files(FileAction),
    Program(ProgramAction),
    /// A text field now holds this.
    Type(Field, String),
    /// Typed at the board: a move, squares, or a question such as `?N`.
    Line(String),
}

/// A way to another screen.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Go {
    /// To the screen below this one, or else to its tab.
    Back,
    Menu(Menu),
    /// Lays a page over whatever is on the screen.
    Aside(Aside),
    /// To where the learner stopped, or else to the next stop.
    Continue,
    /// To the next of the day's errands.
    Today,
    /// One of the path, by its id.
    Stop(String),
    /// To a short game that steers into a weak skill.
    Chances,
    /// By its id, at the first step that is not finished.
    Lesson(String),
    Practice(Plan),
    /// Shows the terms of a game, to be altered or started.
    Setup(Terms),
    NewGame(Terms),
    /// By the entry of its latest change.
    KeptGame(EntryId),
    /// Goes over the game on the board with the coach.
    Study,
    /// Reads a FEN or some PGN.
    Bring(String),
    /// By its place among those that were brought.
    BroughtGame(usize),
    Present(Material),
    /// The slides of the term's class with this number, from a phase on.
    PresentClass(usize, Phase),
    /// One that is in no course, such as a game that was brought.
    PresentLesson(Box<Lesson>),
    /// To where a browser's history says.
    #[cfg_attr(not(target_family = "wasm"), allow(dead_code, reason = "only a browser has it"))]
    Route(Route),
    /// By what its link says.
    Homework(String),
    /// To the position as it was left.
    Editor,
}

/// Something done on or to the board, whichever screen has it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BoardAction {
    Input(Input),
    /// A piece was picked up, and let go without a move.
    Touch(Square),
    Hint,
    ShowMe,
    Undo,
    Restart,
    Replay,
    Flip,
}

/// A move through a lesson or a round of drills.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StepAction {
    /// Goes on, whether or not the step is solved.
    Next,
    Previous,
    /// To the step of the open lesson with this index. Past the last is its summary.
    Jump(usize),
    /// Answers with the move that has been written, or hands in a homework as it is.
    HandIn,
    /// Ends a round of drills, and shows how it went.
    Finish,
}

/// What a player may do in a game besides moving.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameAction {
    AskThreat,
    /// Claims one where the rules allow, and otherwise offers it.
    Draw,
    Resign,
    Coach(Coaching),
    /// This and the next answer the question that is being asked.
    Yes,
    No,
    /// Looks at the position after so many plies. Past the last is the game as it stands.
    Browse(usize),
    /// Runs the clock.
    Elapse(Duration),
}

/// A move through a game that is being gone over.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum StudyAction {
    /// To the position after so many plies.
    Browse(usize),
    ShowVerdict,
    /// This and the next take a place among the mistakes that mattered most.
    ShowMoment(usize),
    TryMoment(usize),
    /// Plays the mistake that is on the board again, as a puzzle.
    TryAgain,
    /// The findings so far of [`Session::long_review`](super::Session::long_review), with its number.
    Reviewed(u64, Vec<Vec<Finding>>),
}

/// A change to the list of the learner's games. Each names a game by its latest change.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum KeptAction {
    Delete(EntryId),
    Restore(EntryId),
}

/// What a presenter does. Asking for the same curtain, tool or drawing again takes it away.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SlideAction {
    Next,
    Previous,
    /// To the slide with this index, or else the last.
    Jump(usize),
    Curtain(Curtain),
    Tool(Tool),
    Overlay(Option<Overlay>),
    /// An arrow, or a circle where both squares are one.
    Draw(Square, Square),
    /// Deals a drill on the slide's skill, as the next slide.
    OneMore,
    Timer(TimerAction),
    /// Back to the slide as it was.
    Clear,
}

/// A change in the position editor.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum EditAction {
    Set(Setup),
    Brush(Brush),
    Remove(Square),
    /// Goes to the making of an exercise, with its goal once that is chosen.
    Exercise(Option<Objective>),
}

/// A change to who is learning, to the list of pupils, or to the teacher's PIN.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PupilAction {
    Become(Profile),
    /// As the teacher.
    OpenOwnLessons,
    /// Adds the name that has been typed, or else a numbered pupil.
    Add,
    /// Adds a second pupil with this name.
    AddNamesake(Profile),
    List(ListAction),
    /// As this pupil, or else under the name that has been typed.
    BeginHomework(Option<Profile>),
    Export,
    StartManaging,
    StopManaging,
    /// Chooses whom to rename or delete.
    Select(Profile),
    /// To the name that has been typed.
    Rename(Profile),
    Delete(Profile),
    Restore(Profile),
    /// This and the next take the PIN that has been typed.
    Unlock,
    SetPin,
    RemovePin,
}

/// A correction to how a class list is read, or its acceptance.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ListAction {
    /// Makes it a part of the name, or no longer.
    ToggleColumn(usize),
    SwapColumns,
    Overrule(usize),
    Add,
}

/// A change to what the class report shows, or a copy of it to keep.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ReportAction {
    /// Takes in a folder of exported files too, or no longer.
    Include(Option<PathBuf>),
    ToggleNames,
    ShowAllMisconceptions,
    Show(Sheet),
    SaveCsv,
    SaveHtml,
}

/// What the teacher does with a live class, and what is heard from it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LiveAction {
    Start,
    /// With the way to the slide that was showing, where the class had been cut off.
    Began(Option<Route>),
    Heard(Box<Overview>),
    /// Adds a pupil to those whom the next task is for, or takes them out.
    Choose(Profile),
    /// Whether the next task is for some, and not for all.
    ChooseSome(bool),
    Set(Task),
    /// At this mini-game, or else at a whole game.
    Pair(Option<String>),
    /// Covers every device, or uncovers it.
    EyesOnMe(bool),
    OpenDoor(bool),
    Watch(Profile),
    FreeName(Profile),
    RemoveDevice(Profile),
    /// Shows this one of the computer's addresses.
    UseAddress(String),
    /// Asks first, and ends it if so.
    End {
        is_sure: bool,
    },
}

/// What a pupil does in a live class, besides learning.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SeatAction {
    /// This and the next take what has been typed.
    GiveCode,
    AddName,
    Pick(Profile),
    ChoosePicture(Avatar),
    /// Goes back to the names, for a second pupil at this device.
    Share,
    StartOver,
    /// A pupil who is new says whether they read.
    Sit(Option<Audience>),
    BackToTask,
    /// This and the next are of the answer to the class's question.
    HandIn,
    Erase,
    Rematch,
}

/// Something that the user brings in or takes away.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum FileAction {
    /// Asks for a file to be chosen.
    Pick,
    /// Lists a folder to choose from.
    Browse(PathBuf),
    /// What is done with it depends on what it is, and on the page.
    Read(PathBuf),
    /// Asks for what is on the clipboard.
    Paste,
    Pasted(String),
    Copy(String),
    /// To what the command `open` would take.
    CopyLink(String),
    CopyHomeworkLink(Material),
    /// Of the exercise that has been made in the editor.
    CopyExerciseLink,
    /// This and the next are of the game that is on the board.
    CopyGame,
    SaveGame,
    SaveAllGames,
    NewLesson,
    /// By its place in the library.
    SaveLesson(PathBuf),
    SaveBackup,
    /// Has another program show a file that was just saved.
    OpenSaved(PathBuf),
    /// Adds the editor's exercise to a lesson.
    SaveExercise,
    SetFilter(Filter),
    /// Previews the file that waits for its filter.
    Import,
    /// Adds what has been previewed to the user's lessons.
    KeepImport,
    /// So many bytes have been read.
    ImportProgress(usize),
    Imported(Box<Result<Harvest, Message>>),
}

/// What concerns the program as a whole, on any screen.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ProgramAction {
    /// Only tells the time.
    Tick,
    Configure(Settings),
    ChooseLanguage(Language),
    Note(Fact),
    /// Another tab has written, or a write has failed after all, or works again.
    #[cfg_attr(not(target_family = "wasm"), allow(dead_code, reason = "only a browser has it"))]
    StorageChanged,
    /// These files have been saved where the user can open them.
    Saved(Vec<PathBuf>),
    ReadAgain,
    ToggleFullScreen,
    /// Answers the first screen.
    Introduce(Newcomer),
    /// A key of the gate that keeps a young child out of the grown-ups' pages.
    PressDigit(usize),
    /// Nothing has been done or shown for as long as [`Session::patience`](super::Session::patience) says.
    Linger,
    /// The user's lessons have changed.
    Reload(OwnLessons),
    /// Has something said that only a front end knows, such as where a file was saved.
    Announce(Feedback),
    DismissNotice,
    /// Answered by [`Effect::Quit`](super::Effect::Quit), or once by a warning of unsaved progress.
    Quit,
}

/// Something that a front end has found out about the device.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(not(target_family = "wasm"), allow(dead_code, reason = "only a browser has it"))]
pub enum Fact {
    /// It can read the present language aloud.
    HasVoice(bool),
    UsesTouch(bool),
    /// Files can be dropped on the window.
    TakesDrops(bool),
    /// What is saved stays until somebody deletes it.
    KeepsStorage(bool),
}

/// Names a line of text that can be typed in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Field {
    Search,
    PupilName,
    Pin,
    ExercisePrompt,
    ExerciseLesson,
    WrittenMove,
    DiplomaName,
    ClassCode,
    SiteAddress,
    LessonTitle,
    StepPrompt,
    GuestName,
}

macro_rules! into_action {
    ($($group:ident($kind:ty)),*) => {$(
        impl From<$kind> for Action {
            fn from(action: $kind) -> Self {
                Self::$group(action)
            }
        }
    )*};
}

into_action!(
    Own(OwnAction),
    Go(Go),
    Board(BoardAction),
    Step(StepAction),
    Game(GameAction),
    Study(StudyAction),
    Kept(KeptAction),
    Slides(SlideAction),
    Edit(EditAction),
    Pupils(PupilAction),
    Report(ReportAction),
    Live(LiveAction),
    Seat(SeatAction),
    Print(PrintAction),
    Term(TermAction),
    Tournament(TournamentAction),
    Files(FileAction),
    Program(ProgramAction)
);

impl From<Menu> for Action {
    fn from(menu: Menu) -> Self {
        Go::Menu(menu).into()
    }
}

impl From<Fact> for Action {
    fn from(fact: Fact) -> Self {
        ProgramAction::Note(fact).into()
    }
}

impl From<Input> for Action {
    fn from(input: Input) -> Self {
        BoardAction::Input(input).into()
    }
}

impl Action {
    /// Whether somebody did it. The others tell of the time and of the device.
    pub fn is_the_users(&self) -> bool {
        !matches!(
            self,
            Self::Program(
                ProgramAction::Tick
                    | ProgramAction::Linger
                    | ProgramAction::Note(_)
                    | ProgramAction::StorageChanged
            ) | Self::Game(GameAction::Elapse(_))
                | Self::Study(StudyAction::Reviewed(..))
                | Self::Live(LiveAction::Heard(_))
        )
    }

    /// Tells of a success. `news` has a title.
    pub fn success(news: Message) -> Self {
        ProgramAction::Announce(Feedback::success(news)).into()
    }

    pub fn failure(title: Message, why: Message) -> Self {
        ProgramAction::Announce(Feedback::failure(title, why)).into()
    }
}
