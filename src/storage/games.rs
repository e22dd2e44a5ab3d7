//! The games that can be continued or looked at again, each in a file of its own.

use std::{io, sync::Arc};

use super::{
    Fate, GameId, KeptGame, Store, Unreadable, index::Index, latest_save::LatestSave,
    read_or_set_aside, store::exclusively,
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
        exclusively(&*self.store, || self.read_all().unwrap_or_default())
    }

    pub(crate) fn delete(&self, id: GameId) -> io::Result<()> {
        self.take_out(id, |name| self.store.remove(name))
    }

    /// For a game that proves illegal when it is judged.
    pub(crate) fn set_aside_game(&self, id: GameId) -> Fate {
        self.take_out(id, |name| self.store.move_aside(name))
            .map_or(Fate::LeftInPlace, Fate::KeptAs)
    }

    fn read_all(&self) -> io::Result<Listing> {
        let store = &*self.store;
        let mut listing = Listing::default();
        let latest_save = LatestSave::adopt(store, &mut Index::read(store)?)?;
        for id in GameId::all_in(store)? {
            match read_or_set_aside(store, &id.file_name(), |text| KeptGame::parse(id, text)) {
                Ok(game) => listing.games.extend(game),
                Err(unreadable) => listing.unreadable.push(unreadable),
            }
        }
        match latest_save {
            LatestSave::AccountedFor => {}
            LatestSave::Unreadable(unreadable) => listing.unreadable.push(unreadable),
            LatestSave::NotAdopted(game) => {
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

    fn take_out<T>(&self, id: GameId, take: impl Fn(&str) -> io::Result<T>) -> io::Result<T> {
        let store = &*self.store;
        exclusively(store, || {
            let mut index = Index::read(store)?;
            let latest_save = match LatestSave::adopt(store, &mut index)? {
                // The game is nowhere else, and its owner wants it gone.
                LatestSave::NotAdopted(game) if game.id == id => LatestSave::AccountedFor,
                found => found,
            };
            let taken = take(&id.file_name())?;
            let latest = KeptGame::all_in(store)?.first().map(|game| game.record.to_json());
            // The index knows the old text, so the game stays gone even if this fails.
            latest_save.replace(store, latest.as_deref());
            Ok(taken)
        })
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
