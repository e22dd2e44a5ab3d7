//! A desktop's requests to the server of its family's album.

use std::{sync::Arc, thread, time::Duration};

use bevy::{prelude::*, window::WindowFocused};
use ureq::{
    Agent,
    tls::{RootCerts, TlsConfig},
};

use crate::{
    window::{
        platform::inbox::Inbox,
        session::{AlbumAnswer, AlbumPost, SyncAlbum},
        state::WindowSystems,
    },
    words::Words,
};

const PATIENCE: Duration = Duration::from_secs(30);

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(Update, sync_on_return.before(WindowSystems::CatchUp))
        .add_systems(Update, send.in_set(WindowSystems::Draw));
}

fn sync_on_return(mut focuses: MessageReader<WindowFocused>, mut wakes: MessageWriter<SyncAlbum>) {
    if focuses.read().filter(|it: &&WindowFocused| it.focused).count() > 0 {
        wakes.write_default();
    }
}

fn send(mut posts: MessageReader<AlbumPost>, words: Res<Words>, inbox: Res<Inbox>) {
    for post in posts.read() {
        let (post, inbox): (AlbumPost, Inbox) = (post.clone(), inbox.clone());
        let language: &str = words.language().tag();
        thread::spawn(move || inbox.send(AlbumAnswer(exchange(&post, language).ok())));
    }
}

/// Straight to the server that was agreed to, as a room's socket goes: by no proxy and no redirect.
fn exchange(post: &AlbumPost, language: &str) -> Result<String, ureq::Error> {
    #[expect(deprecated, reason = "ring is the one provider that the game is built with")]
    let trust: TlsConfig = TlsConfig::builder()
        .root_certs(RootCerts::PlatformVerifier)
        .unversioned_rustls_crypto_provider(Arc::new(rustls::crypto::ring::default_provider()))
        .build();
    let agent: Agent = Agent::config_builder()
        .tls_config(trust)
        .proxy(None)
        .max_redirects(0)
        .http_status_as_error(false)
        .timeout_global(Some(PATIENCE))
        .build()
        .into();
    agent
        .post(&post.url)
        .header("Accept-Language", language)
        .send(&post.text)?
        .body_mut()
        .read_to_string()
}
