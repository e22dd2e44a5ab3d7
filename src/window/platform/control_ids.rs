//! What tests call each button, in any language.

use crate::{
    record::TakeBack,
    rules::{Challenge, Level},
    window::state::{Dialog, Intent, Screen, intent::*},
};

/// Seats and rows count from 0.
pub(super) fn id_of(intent: Intent) -> String {
    let way = |by: i8| if by < 0 { "down" } else { "up" };
    match intent {
        Intent::Nav(Nav::GoTo(Screen::Home)) => "home".into(),
        Intent::Nav(Nav::Open(Dialog::ResultsMore)) => "more".into(),
        Intent::Nav(Nav::GoTo(screen)) => kebab(screen),
        Intent::Nav(Nav::Open(Dialog::Challenge(Challenge::Daily(_)))) => "daily".into(),
        Intent::Nav(Nav::Open(Dialog::Challenge(Challenge::Tour(garden)))) => {
            format!("garden-{}", garden.number())
        }
        Intent::Nav(Nav::Open(Dialog::AlbumMore(_))) => "more".into(),
        Intent::Nav(Nav::Open(Dialog::Absence(whom))) => format!("absence-{}", whom.seat.index()),
        Intent::Nav(Nav::Open(Dialog::Twists)) => "more".into(),
        Intent::Nav(Nav::Open(Dialog::Confirm(question))) => kebab(question),
        Intent::Nav(Nav::Open(Dialog::AboutFamily(question))) => kebab(question),
        Intent::Nav(Nav::Open(dialog)) => kebab(dialog),
        Intent::Nav(Nav::TurnPage(..0)) => "page-back".into(),
        Intent::Nav(Nav::TurnPage(_)) => "page-forward".into(),
        Intent::Nav(other) => kebab(other),
        Intent::Adjust(Adjust::Speed(speed)) => format!("speed-{}", kebab(speed)),
        Intent::Adjust(Adjust::Effects(by)) => format!("effects-{}", way(by)),
        Intent::Adjust(Adjust::Music(by)) => format!("music-{}", way(by)),
        Intent::Adjust(Adjust::Speech(talk)) => format!("speech-{}", talk.key()),
        Intent::Adjust(other) => kebab(other),
        Intent::ChooseLanguage(ChooseLanguage(language)) => format!("language-{}", language.tag()),
        Intent::SetUp(SetUp::Resize(..0)) => "smaller".into(),
        Intent::SetUp(SetUp::Resize(_)) => "larger".into(),

        Intent::SetUp(way @ (SetUp::Race | SetUp::Team)) => format!("way-{}", kebab(way)),
        Intent::SetUp(SetUp::Rabbit(appetite)) => format!("rabbit-{}", appetite.key()),
        Intent::SetUp(SetUp::Size(size)) => format!("size-{}", size.side()),
        Intent::SetUp(SetUp::Choose(whom)) => format!("seat-{}", whom.seat.index()),
        Intent::SetUp(SetUp::Face(_, face)) => format!("face-{}", face.key()),
        Intent::SetUp(SetUp::Player(_, bot)) => {
            format!("player-{}", bot.map_or("person", Level::key))
        }
        Intent::SetUp(SetUp::Dig(at)) => format!("dig-{}-{}", at.row, at.column),
        Intent::SetUp(SetUp::HeadStart(_, by)) => format!("head-start-{}", way(by)),
        Intent::SetUp(other) => kebab(other),
        Intent::PickName(PickName(place)) => format!("name-{place}"),
        Intent::Challenger(Challenger::Next) => "next-challenger".into(),
        Intent::EvenUp(EvenUp::Little(seat)) => format!("even-up-little-{}", seat.index()),
        Intent::EvenUp(EvenUp::TakeAll) => "even-up".into(),
        Intent::EvenUp(EvenUp::Toggle(seat)) => format!("even-up-{}", seat.index()),
        Intent::Online(Online::Return(row)) => format!("return-{row}"),
        Intent::Online(Online::React(picture)) => format!("react-{}", kebab(picture)),
        Intent::Online(Online::Claim(whom)) => format!("claim-{}", whom.seat.index()),
        Intent::AlbumTab(AlbumTab(_, place)) => format!("member-{place}"),
        Intent::EditAlbum(other) => format!("album-{}", kebab(other)),
        Intent::ShareAlbum(other) => format!("family-{}", kebab(other)),
        Intent::Online(other) => kebab(other),
        Intent::Revisit(other) => kebab(other),
        Intent::Start(Start::Challenge(_)) => "play".into(),
        Intent::Start(Start::LookBack(_, row)) => format!("past-game-{row}"),
        Intent::Start(Start::Resume(_, row)) => format!("continue-{row}"),
        Intent::Start(Start::AskToDelete(_, row)) => format!("delete-{row}"),
        Intent::Start(other) => kebab(other),
        Intent::Turn(Turn::PickDie(die, face)) => format!("die-{}-{}", die + 1, face.pips()),
        Intent::Turn(Turn::PlantAtCursor) => "plant".into(),
        Intent::Turn(Turn::TakeBack(TakeBack::CorrectRoll)) => "fix-roll".into(),
        Intent::Turn(Turn::TakeBack(kind)) => kebab(kind),
        Intent::Turn(other) => kebab(other),
        Intent::Look(Look::At(seat)) => format!("look-at-{}", seat.index()),
        Intent::Look(Look::Back) => "look-back".into(),
        Intent::Zoom(_) => "zoom".into(),
        Intent::Seek(Seek::Begin) => "replay".into(),
        Intent::Seek(other) => format!("seek-{}", kebab(other)),
        Intent::Device(Device::CopyLink) => "share".into(),
        Intent::Device(Device::Download(row)) => format!("download-{row}"),
        Intent::Device(other) => kebab(other),
    }
}

/// A variant's name without its fields: `MakeRoom(7)` is `make-room`.
fn kebab(variant: impl std::fmt::Debug) -> String {
    let mut id = String::new();
    for letter in format!("{variant:?}").chars().take_while(char::is_ascii_alphabetic) {
        if letter.is_ascii_uppercase() && !id.is_empty() {
            id.push('-');
        }
        id.push(letter.to_ascii_lowercase());
    }
    id
}
