//! The saved games, as the first screen and its list show them.

use bevy::prelude::*;

use super::GameInPlay;
use crate::{
    game::Told,
    record::Record,
    storage::{GameId, Games, KeptGame},
    window::state::{CheckStore, Screen, Storage, WindowSystems},
};

pub(super) fn plugin(app: &mut App) {
    let outdated = on_message::<CheckStore>.and_then(in_state(Screen::Title));
    app.init_resource::<Library>()
        .add_systems(OnEnter(Screen::Title), read_library)
        .add_systems(Update, read_library.in_set(WindowSystems::CatchUp).run_if(outdated));
}

#[derive(Resource, Default)]
pub(crate) struct Library {
    /// Latest played first.
    pub(crate) games: Vec<Listed>,
    /// The names of damaged files.
    pub(crate) set_aside: Vec<String>,
    /// Where the first of `games` stands, unless it breaks the rules.
    pub(crate) latest: Option<Told>,
}

#[derive(Clone)]
pub(crate) struct Listed {
    pub(crate) record: Record,
    pub(crate) finished: bool,
    /// `None` for the game in play, if it is kept in a file of its own or could not be stored.
    pub(crate) kept: Option<KeptGame>,
}

impl Listed {
    pub(crate) fn id(&self) -> Option<GameId> {
        self.kept.as_ref().map(|kept| kept.id)
    }
}

impl Library {
    /// The stored games that are still to be won, latest first.
    pub(crate) fn unfinished(&self) -> impl Iterator<Item = (GameId, &Record)> {
        let unfinished = self.games.iter().filter(|game| !game.finished);
        unfinished.filter_map(|game| Some((game.id()?, &game.record)))
    }

    pub(crate) fn has_any_to_list(&self) -> bool {
        self.unfinished().next().is_some() || !self.downloads().is_empty()
    }

    /// On a desktop, damaged saves are files that can be reached already.
    pub(crate) fn downloads(&self) -> &[String] {
        if cfg!(target_arch = "wasm32") { &self.set_aside } else { &[] }
    }

    pub(crate) fn find(&self, id: GameId) -> Option<&Listed> {
        self.games.iter().find(|game| game.id() == Some(id))
    }

    /// The game that would have to go before another is begun.
    pub(super) fn in_the_way(&self) -> Option<GameId> {
        self.unfinished().skip(Games::MOST_UNFINISHED - 1).last().map(|(id, _)| id)
    }
}

pub(super) fn read_library(
    in_play: Option<Res<GameInPlay>>,
    mut storage: Storage,
    mut library: ResMut<Library>,
) {
    if let Some(in_play) = &in_play {
        in_play.saving.flush();
        storage.tell_unsaved(in_play.saving.take_failure());
    }
    let listing = storage.files.games.list();
    listing.unreadable.into_iter().for_each(|file| storage.tell_unreadable("game", file));
    let listed = |kept: KeptGame| Listed {
        record: kept.record.clone(),
        finished: kept.finished,
        kept: Some(kept),
    };
    let unstored =
        in_play.filter(|in_play| in_play.saving.id().is_none() || !in_play.saving.is_saved());
    let unstored = unstored.map(|in_play| Listed {
        record: in_play.game.record.clone(),
        finished: in_play.game.finished,
        kept: None,
    });
    let games: Vec<Listed> =
        unstored.into_iter().chain(listing.games.into_iter().map(listed)).collect();
    // A long game is slow to play through.
    let is_known =
        |game: &Listed| library.games.first().is_some_and(|was| was.record == game.record);
    let latest = match games.first() {
        Some(game) if is_known(game) => library.latest.take(),
        game => game.and_then(|game| game.record.told().ok()),
    };
    *library = Library { games, set_aside: listing.set_aside, latest };
}
