//! The saved games, as the first screen and its list show them.

use std::io;

use bevy::{ecs::system::SystemParam, prelude::*};

use crate::{
    game::Told,
    record::{Record, RecordError, SavedGame},
    storage::{Fate, GameId, Games, KeptGame, Listing, Unreadable},
    window::{
        session::GameInPlay,
        state::{CheckStore, Files, Screen, StoreNews, Thing, WindowSystems},
    },
};

pub(super) fn plugin(app: &mut App) {
    let outdated = on_message::<CheckStore>.and_then(in_state(Screen::Home));
    app.init_resource::<Library>()
        .add_systems(OnEnter(Screen::Home), read_library)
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
    /// It is the game in play, and has steps that the store lacks.
    pub(crate) is_ahead: bool,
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

    /// The same games, as the store has them.
    pub(crate) fn kept_unfinished(&self) -> impl Iterator<Item = &KeptGame> {
        self.games
            .iter()
            .filter(|game: &&Listed| !game.finished)
            .filter_map(|game: &Listed| game.kept.as_ref())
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
    pub(crate) fn in_the_way(&self) -> Option<GameId> {
        self.unfinished().skip(Games::MOST_UNFINISHED - 1).last().map(|(id, _)| id)
    }
}

/// Keeps the [`Library`] true to the store, and to the game in play.
#[derive(SystemParam)]
pub(crate) struct Librarian<'w> {
    files: Res<'w, Files>,
    in_play: Option<Res<'w, GameInPlay>>,
    library: ResMut<'w, Library>,
    news: MessageWriter<'w, StoreNews>,
}

impl Librarian<'_> {
    pub(crate) fn read(&mut self) -> &Library {
        // Before the store is read, so that a save which ends meanwhile is not missed.
        let ahead: Option<(Option<GameId>, SavedGame)> =
            self.in_play.as_ref().and_then(|in_play| {
                in_play.saving.flush_soon();
                let is_stored: bool = in_play.saving.is_saved() && in_play.saving.id().is_some();
                Some((in_play.saving.id(), in_play.game.clone().filter(|_| !is_stored)?))
            });
        let listing: Listing = self.files.games.list();
        self.news.write_batch(
            listing
                .unreadable
                .into_iter()
                .map(|file: Unreadable| StoreNews::Unreadable(Thing::Game, file)),
        );
        let listed = |kept: KeptGame| Listed {
            record: kept.record.clone(),
            finished: kept.finished,
            kept: Some(kept),
            is_ahead: false,
        };
        let mut games: Vec<Listed> = listing.games.into_iter().map(listed).collect();
        if let Some((id, SavedGame { record, finished })) = ahead {
            let stored: Option<usize> = games.iter().position(|game: &Listed| game.id() == id);
            let kept: Option<KeptGame> = stored.and_then(|index: usize| games.remove(index).kept);
            games.insert(0, Listed { record, finished, kept, is_ahead: true });
        }
        // A long game is slow to play through.
        let is_known = |game: &Listed| {
            self.library.games.first().is_some_and(|was: &Listed| was.record == game.record)
        };
        let latest: Option<Told> = match games.first() {
            Some(game) if is_known(game) => self.library.latest.take(),
            game => game.and_then(|game: &Listed| game.record.told().ok()),
        };
        *self.library = Library { games, set_aside: listing.set_aside, latest };
        &self.library
    }

    pub(crate) fn delete(&mut self, id: GameId) -> io::Result<()> {
        if let Some(in_play) = self.in_play.as_ref().filter(|it| it.saving.id() == Some(id)) {
            in_play.saving.forget();
        }
        let outcome: io::Result<()> = self.files.games.delete(id);
        self.read();
        outcome
    }

    /// For a game that proves illegal when it is judged.
    pub(crate) fn set_aside(&mut self, id: GameId, problem: RecordError) {
        let fate: Fate = self.files.games.set_aside_game(id);
        self.news.write(StoreNews::Unreadable(Thing::Game, Unreadable { problem, fate }));
        self.read();
    }
}

fn read_library(mut librarian: Librarian) {
    librarian.read();
}
