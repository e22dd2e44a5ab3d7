//! The ways in which a game comes to the table. Whatever asks for one leads, in one frame, to a
//! [`NextGame`], which `begin` saves and puts on the table.

mod begin;
mod from_file;
mod kept;
mod launch;
mod new;
#[cfg(any(test, target_arch = "wasm32"))]
mod reload;

use std::path::PathBuf;

use bevy::prelude::*;

use super::{Solving, Visit};
use crate::{
    album::Album,
    record::{Record, SavedGame},
    rules::{Entrant, Seed, Setup},
    storage::KeptGame,
    window::state::{Dialog, Dialogs, Screen, WindowSystems, intent::Start},
};
#[cfg(target_arch = "wasm32")]
pub(crate) use begin::Waiting;
pub(crate) use from_file::FileOpened;
use from_file::OpenRecord;
use kept::Resume;
pub(crate) use launch::LaunchOptions;
use new::NewMatch;
#[cfg(target_arch = "wasm32")]
pub(crate) use reload::Place;
#[cfg(any(test, target_arch = "wasm32"))]
pub(crate) use reload::PlaceNow;

pub(super) fn plugin(app: &mut App) {
    let steps = (
        answer,
        kept::delete,
        new::set_up,
        from_file::read,
        from_file::open,
        kept::resume,
        begin::decide,
        begin::begin,
    );
    app.add_message::<NewMatch>()
        .add_message::<FileOpened>()
        .add_message::<OpenRecord>()
        .add_message::<Resume>()
        .add_message::<kept::Delete>()
        .add_message::<NextGame>()
        .add_plugins((launch::plugin, begin::plugin))
        .add_systems(Update, steps.chain().in_set(WindowSystems::Decide));
}

#[derive(Message, Clone)]
struct NextGame {
    source: Source,
    /// Whether its end goes in the album.
    scores: bool,
    /// The file of `--record`, which takes the automatic save's place for one game.
    file: Option<PathBuf>,
    /// Whether the player has been asked all that there is to ask.
    is_agreed: bool,
}

#[derive(Clone)]
enum Source {
    New(Box<Setup>),
    /// The same from a link, whose game may have been begun before. With its seed, if it names one.
    Linked(Box<Setup>, Option<Seed>),
    Opened(Box<SavedGame>),
    Kept {
        game: Box<SavedGame>,
        kept: Box<KeptGame>,
        at_review: bool,
    },
    /// The game in play, whose latest steps are not in the store.
    InPlay,
    /// A finished record that is only looked at, and so takes the place of no other.
    Viewed {
        record: Box<Record>,
        at_review: bool,
    },
}

impl NextGame {
    fn new(source: Source, scores: bool, file: Option<PathBuf>) -> Self {
        Self { source, scores, file, is_agreed: false }
    }
}

/// A new game is `held` until its head starts have been worked out.
fn answer(
    mut commands: Commands,
    mut intents: MessageReader<Start>,
    solving: Res<Solving>,
    screen: Res<State<Screen>>,
    album: Res<Album>,
    visit: Option<Res<Visit>>,
    mut dialogs: ResMut<Dialogs>,
    mut held: Local<Option<Start>>,
) {
    let earlier: Option<Start> = held.take().filter(|_| !screen.is_changed());
    let asked: Vec<Start> = intents.read().copied().collect();
    for &intent in if asked.is_empty() { earlier.as_slice() } else { &asked } {
        match intent {
            Start::Play | Start::Rematch if solving.is_busy => *held = Some(intent),
            Start::Play => {
                commands.write_message(NewMatch::Planned);
            }
            Start::Rematch => {
                commands.write_message(NewMatch::Rematch);
            }
            Start::Challenge(challenge) => {
                commands.write_message(NewMatch::Attempt { challenge, player: None, scores: true });
            }
            Start::LookBack(key, _) => {
                if let Some(game) = album.game(key) {
                    commands.write_message(OpenRecord::of(game.record()));
                }
            }
            Start::CarryOn => {
                if let Some(record) = visit.as_ref().and_then(|visit| visit.state()?.record.clone())
                {
                    // With more people, nothing says which of them are this family's.
                    let scores: bool = record
                        .setup()
                        .roster
                        .iter()
                        .filter(|it: &&Entrant| it.bot.is_none())
                        .count()
                        == 1;
                    commands.write_message(OpenRecord { scores, ..OpenRecord::of(Ok(record)) });
                }
            }
            Start::Continue => {
                commands.write_message(Resume { game: None, at_review: false });
            }
            Start::Resume(id, _) => {
                commands.write_message(Resume { game: Some(id), at_review: false });
            }
            Start::AskToDelete(id, _) => dialogs.open(Dialog::Delete(id)),
            Start::Delete(id) => {
                commands.write_message(kept::Delete(id));
            }
            Start::MakeRoom(id) => {
                commands.write_message(kept::Delete(id));
                commands.write_message(begin::Agreed);
            }
            Start::Afresh => {
                commands.write_message(begin::Agreed);
            }
        }
    }
}
