//! Telling the player what could not be stored or read.

use std::io;

use bevy::prelude::*;

use crate::{
    storage::{Fate, Unreadable},
    window::state::{Dialogs, Notice, Rescue, Screen, WindowSystems},
    words::{Cause, Words, say},
};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<StoreNews>().add_systems(Update, tell.in_set(WindowSystems::Arrange));
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Thing {
    Game,
    Settings,
    Album,
    Rooms,
}

#[derive(Message)]
pub(crate) enum StoreNews {
    /// A notice that is true now that something has been stored.
    Stored(Notice),
    /// Something that a person earned or entered.
    Lost(Thing, io::Error),
    /// Something that is written unasked and often, so it is told once a game or set-up.
    Unsaved(Thing, io::Error),
    Unreadable(Thing, Unreadable),
    /// Another game begins.
    Afresh,
}

impl Thing {
    fn key(self) -> &'static str {
        match self {
            Self::Game => "game",
            Self::Settings => "settings",
            Self::Album => "album",
            Self::Rooms => "rooms",
        }
    }

    fn not_stored(self, error: &io::Error, words: &Words) -> Notice {
        let cause: String = error.clause(words);
        let (text, rescue): (String, Option<Rescue>) = match self {
            Self::Game => (say!(words, "ui-unsaved", cause = cause), Some(Rescue::Game)),
            Self::Settings => (say!(words, "ui-unsaved-settings", cause = cause), None),
            Self::Album => (say!(words, "ui-unsaved-album", cause = cause), Some(Rescue::Album)),
            Self::Rooms => (say!(words, "ui-unsaved-room", cause = cause), None),
        };
        Notice { text, rescue }
    }
}

#[derive(Default)]
struct AlreadyTold {
    unsaved: Vec<Thing>,
    /// Damaged files that could not be moved, and so are met at every reading.
    stuck: Vec<String>,
}

fn tell(
    mut news: MessageReader<StoreNews>,
    screen: Res<State<Screen>>,
    words: Res<Words>,
    mut dialogs: ResMut<Dialogs>,
    mut told: Local<AlreadyTold>,
) {
    if screen.is_changed() && *screen == Screen::SetUp {
        told.unsaved.clear();
    }
    for item in news.read() {
        match item {
            StoreNews::Stored(notice) => dialogs.tell(notice.clone()),
            // A game's notice offers to save it, so no other stands in for that one.
            StoreNews::Unsaved(Thing::Game, _) if told.unsaved.contains(&Thing::Game) => {}
            StoreNews::Unsaved(thing, _) if *thing != Thing::Game && !told.unsaved.is_empty() => {}
            StoreNews::Lost(thing, error) | StoreNews::Unsaved(thing, error) => {
                told.unsaved.push(*thing);
                dialogs.tell(thing.not_stored(error, &words));
            }
            StoreNews::Unreadable(thing, Unreadable { problem, fate }) => {
                let opening: String = say!(
                    words,
                    "ui-unreadable",
                    what = thing.key(),
                    cause = problem.clause(&words)
                );
                match fate {
                    Fate::KeptAs(name) => dialogs.tell(Notice {
                        text: format!(
                            "{opening} {}",
                            say!(words, "ui-kept-as", file = name.as_str())
                        ),
                        rescue: Some(Rescue::SetAside(name.clone())),
                    }),
                    Fate::LeftInPlace if !told.stuck.contains(&opening) => {
                        dialogs.tell(format!("{opening} {}", say!(words, "ui-left-in-place")));
                        told.stuck.push(opening);
                    }
                    // A store that is out of reach is told of when there is something to save.
                    Fate::LeftInPlace | Fate::OutOfReach => {}
                }
            }
            StoreNews::Afresh => told.unsaved.clear(),
        }
    }
}
