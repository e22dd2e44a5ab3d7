//! What the page does for the album: it calls the family's server, and asks for lasting storage.

use bevy::prelude::*;

use super::page;
use crate::{
    album::Album,
    window::{
        session::{AlbumPost, Arrived, BrowserStorage, FamilyCopy},
        state::{Screen, WindowSystems},
    },
    words::Words,
};

pub(super) fn plugin(app: &mut App) {
    let arrive = |mut arrivals: MessageWriter<Arrived>| {
        arrivals.write(Arrived(page::take_fragment()));
    };
    app.insert_resource(BrowserStorage { is_an_icons: page::is_an_icon() })
        .add_systems(Startup, arrive)
        .add_systems(OnEnter(Screen::Album), page::find_server)
        .add_systems(Update, (send, keep_storage).in_set(WindowSystems::Draw));
}

fn send(mut posts: MessageReader<AlbumPost>, words: Res<Words>) {
    for AlbumPost { url, text } in posts.read() {
        page::post_album(url, text, words.language().tag());
    }
}

/// Once something has been earned, since Firefox asks the player.
fn keep_storage(album: Res<Album>, copy: Res<FamilyCopy>, mut has_asked: Local<bool>) {
    if album.is_changed() && !album.is_added() && copy.is_lacking() && !*has_asked {
        *has_asked = true;
        page::keep_storage();
    }
}
