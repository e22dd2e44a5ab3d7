//! The games that can be continued or looked at again, each in a file of its own.

use std::{io, sync::Arc};

use super::{
    Fate, GameId, KeptGame, Store, Unreadable,
    old_save::{self, OldSave},
    read_shared,
    store::exclusively,
};

#[derive(Clone)]
pub(crate) struct Games {
    pub(super) store: Arc<dyn Store>,
}

#[derive(Debug, Default)]
pub(crate) struct Listing {
    /// The latest played first.
    pub(crate) games: Vec<KeptGame>,
    /// What this listing found and tried to move aside.
    pub(crate) unreadable: Vec<Unreadable>,
    /// The names of all the damaged saves that are kept.
    pub(crate) set_aside: Vec<String>,
}

impl Games {
    /// The game in play and twenty more. Nothing here drops one: the window asks first.
    pub(crate) const MOST_UNFINISHED: usize = 21;

    pub(crate) fn new(store: Arc<dyn Store>) -> Self {
        Self { store }
    }

    /// Empty if the store is out of reach, which is told when there is something to save.
    pub(crate) fn list(&self) -> Listing {
        self.read_all().unwrap_or_default()
    }

    pub(crate) fn delete(&self, id: GameId) -> io::Result<()> {
        let store: &dyn Store = &*self.store;
        exclusively(store, || {
            if matches!(OldSave::take_in(store)?, OldSave::Waiting(game) if game.id == id) {
                store.remove(old_save::NAME)?;
            }
            store.remove(&id.file_name())
        })
    }

    /// For a game that proves illegal when it is judged.
    pub(crate) fn set_aside_game(&self, id: GameId) -> Fate {
        exclusively(&*self.store, || self.store.move_aside(&id.file_name()))
            .map_or(Fate::LeftInPlace, Fate::KeptAs)
    }

    fn read_all(&self) -> io::Result<Listing> {
        let store = &*self.store;
        let mut listing = Listing::default();
        let has_old_save: bool = store.names()?.iter().any(|name: &String| name == old_save::NAME);
        let old_save: OldSave = if has_old_save {
            exclusively(store, || OldSave::take_in(store))?
        } else {
            OldSave::Nothing
        };
        for id in GameId::all_in(store)? {
            match read_shared(store, &id.file_name(), |text| KeptGame::parse(id, text)) {
                Ok(game) => listing.games.extend(game),
                Err(unreadable) => listing.unreadable.push(unreadable),
            }
        }
        match old_save {
            OldSave::Nothing => {}
            OldSave::Unreadable(unreadable) => listing.unreadable.push(unreadable),
            OldSave::Waiting(game) => {
                listing.games.retain(|earlier| earlier.id != game.id);
                listing.games.push(*game);
            }
        }
        KeptGame::sort(&mut listing.games);
        listing.set_aside =
            store.names()?.into_iter().filter(|name| is_damaged_save(name)).collect();
        listing.set_aside.sort();
        Ok(listing)
    }
}

/// By the name that a folder or a browser gave it.
fn is_damaged_save(name: &str) -> bool {
    let in_browser = name.strip_prefix("unreadable-").and_then(|rest| rest.split_once('-'));
    let in_folder = name.split_once("-set-aside-");
    let original = in_browser.map(|(_, original)| original).or(in_folder.map(|(stem, _)| stem));
    original
        .is_some_and(|name| ["save", "game-", "album"].iter().any(|kind| name.starts_with(kind)))
}
