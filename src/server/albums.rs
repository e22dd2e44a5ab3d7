//! Families' albums. The server merges what it is sent into its copy, as a device merges a file.

use std::{
    sync::atomic::{AtomicI64, Ordering::Relaxed},
    time::Duration,
};

use serde_json::Value;
use tokio::{
    sync::{Mutex, MutexGuard, Semaphore},
    task::spawn_blocking,
};

use super::{
    addresses::{Requester, qr_rows},
    clock::system_time,
    hub::Hub,
    limits::{ALBUM_BYTES, ALBUM_REQUESTS, ALBUMS_BYTES},
    room::TokenHash,
    store::StoredAlbum,
};
use crate::{
    album::Album,
    net::{AlbumCopy, AlbumDeed, AlbumReply, AlbumRequest, FamilyLink, Rejection, Token},
};

pub(super) const TOO_LARGE: Rejection = Rejection::TooLarge { most_bytes: ALBUM_BYTES };

pub(super) struct Albums {
    pub(super) in_hand: Semaphore,
    /// As of the last sweep.
    pub(super) stored_bytes: AtomicI64,
    /// One at a time, so that rooms keep the other cores.
    merging: Mutex<()>,
}

impl Default for Albums {
    fn default() -> Self {
        Self {
            in_hand: Semaphore::new(ALBUM_REQUESTS),
            stored_bytes: AtomicI64::default(),
            merging: Mutex::default(),
        }
    }
}

pub(super) async fn answer(
    hub: &Hub,
    from: &Requester,
    request: AlbumRequest,
) -> Result<AlbumReply, Rejection> {
    let hash: TokenHash = TokenHash::of(request.key);
    let key: Token = match request.deed {
        AlbumDeed::Sync => request.key,
        AlbumDeed::Keep => {
            begin(hub, from, hash).await?;
            request.key
        }
        AlbumDeed::ChangeKey { new_key } => {
            hub.store.change_album_key(hash, TokenHash::of(new_key)).await?;
            new_key
        }
        AlbumDeed::Delete => {
            hub.store.delete_album(hash).await?;
            return Ok(AlbumReply::Deleted);
        }
    };
    let stored: StoredAlbum = match request.album {
        Some(sent) => merge(hub, TokenHash::of(key), sent).await?,
        None => read(hub, TokenHash::of(key)).await?,
    };
    let album: Option<Value> = (request.since != Some(stored.version))
        .then(|| stored.body.parse().map_err(|_| Rejection::Unavailable))
        .transpose()?;
    let link: String = FamilyLink { server: from.server.clone(), key }.to_string();
    Ok(AlbumReply::Album(AlbumCopy { version: stored.version, album, qr: qr_rows(&link), link }))
}

async fn begin(hub: &Hub, from: &Requester, key: TokenHash) -> Result<(), Rejection> {
    if hub.store.album(key).await?.is_some() {
        return Ok(());
    }
    hub.limits.new_album(from.household)?;
    check_storage(hub, ALBUMS_BYTES)?;
    hub.store.begin_album(key, &StoredAlbum::new(Album::default().to_json(), expiry(hub))).await
}

/// Reading it counts as a use, though that is stored only about once a day.
async fn read(hub: &Hub, key: TokenHash) -> Result<StoredAlbum, Rejection> {
    let stored: StoredAlbum = hub.store.album(key).await?.ok_or(Rejection::NoAlbum)?;
    let nearly_whole: Duration = hub.timing.album_life() / 1000 * 999;
    if stored.expires < hub.clock.expiry(nearly_whole, system_time()) {
        hub.store.prolong_album(key, expiry(hub)).await?;
    }
    Ok(stored)
}

/// Again if another server has stored a change meanwhile.
async fn merge(hub: &Hub, key: TokenHash, sent: Value) -> Result<StoredAlbum, Rejection> {
    let _turn: MutexGuard<()> = hub.albums.merging.lock().await;
    loop {
        let stored: StoredAlbum = read(hub, key).await?;
        let texts: [String; 2] = [stored.body.clone(), sent.to_string()];
        let body: String =
            spawn_blocking(move || merged(&texts)).await.map_err(|_| Rejection::Unavailable)??;
        if body == stored.body {
            return Ok(stored);
        }
        check_storage(hub, 2 * ALBUMS_BYTES)?;
        let next: StoredAlbum = StoredAlbum::new(body, expiry(hub));
        if hub.store.replace_album(key, stored.version, &next).await? {
            return Ok(next);
        }
    }
}

fn merged([stored, sent]: &[String; 2]) -> Result<String, Rejection> {
    let mut both: Album = Album::parse(stored).map_err(|_| Rejection::Unavailable)?;
    both.merge(&Album::parse(sent).map_err(|_| Rejection::Malformed("bad-album".to_owned()))?);
    Some(both.to_json()).filter(|text: &String| text.len() <= ALBUM_BYTES).ok_or(TOO_LARGE)
}

fn expiry(hub: &Hub) -> i64 {
    hub.clock.expiry(hub.timing.album_life(), system_time())
}

fn check_storage(hub: &Hub, most: i64) -> Result<(), Rejection> {
    (hub.albums.stored_bytes.load(Relaxed) < most).then_some(()).ok_or(Rejection::ServerFull)
}

#[cfg(test)]
mod tests {
    use bevy_rand::prelude::WyRand;
    use rand::{RngExt, SeedableRng, seq::IndexedRandom};

    use super::*;
    use crate::{
        album::tests::{NAMES, game_of, today},
        net::AlbumSync,
        server::hub::tests::hub_for,
    };

    #[derive(Default)]
    struct Device {
        album: Album,
        sync: AlbumSync,
    }

    impl Device {
        /// Of the four messages of an exchange, only the first `delivered` arrive.
        async fn exchange(&mut self, hub: &Hub, from: &Requester, key: Token, delivered: u32) {
            let mut next = Some(self.sync.question(key, AlbumDeed::Keep));
            for sent in [0, 2] {
                let Some(request) = next.take().filter(|_| delivered > sent) else { return };
                let reply = answer(hub, from, request).await;
                let Ok(AlbumReply::Album(copy)) = reply else { panic!("{reply:?}") };
                if delivered > sent + 1 {
                    let theirs = self.sync.hear(&copy).unwrap();
                    self.album.make_way_for(theirs);
                    self.album.merge(theirs);
                    next = self.sync.offer(key, &self.album);
                }
            }
        }
    }

    #[tokio::test]
    async fn three_devices_that_play_rename_and_go_offline_end_with_equal_albums() {
        let (hub, from, _folder) = hub_for(1).await;
        let games = Vec::from_iter(
            (0..12).map(|seed| game_of(&[NAMES[seed % 5], NAMES[(seed + 2) % 5]], seed as u32)),
        );
        for seed in 0..8 {
            let (mut chance, key) = (WyRand::seed_from_u64(seed), Token::fresh());
            let (mut devices, mut played) = (<[Device; 3]>::default(), Vec::new());
            for _ in 0..50 {
                let device = &mut devices[chance.random_range(0..3)];
                match (chance.random_range(0..10), device.album.members().choose(&mut chance)) {
                    (0 | 1, Some(member)) => {
                        let name = NAMES.choose(&mut chance).unwrap().parse().unwrap();
                        device.album.rename(member.id, &name);
                    }
                    (2, Some(member)) => device.album.remove(member.id),
                    (3, _) => device.sync = AlbumSync::default(),
                    (4..=6, _) => {
                        device.exchange(&hub, &from, key, chance.random_range(0..5)).await
                    }
                    _ => {
                        let (game, told) = games.choose(&mut chance).unwrap();
                        device.album.add(game, told, today());
                        played.push(&game.record);
                    }
                }
            }
            for device in [0, 1, 2, 0, 1] {
                devices[device].exchange(&hub, &from, key, 4).await;
            }
            let mut wiped = Device::default();
            wiped.exchange(&hub, &from, key, 4).await;
            assert!(devices.iter().all(|it| it.album == wiped.album), "seed {seed}");
            assert!(
                !played.is_empty() && played.iter().all(|it| wiped.album.has(it)),
                "seed {seed}"
            );
        }
    }
}
