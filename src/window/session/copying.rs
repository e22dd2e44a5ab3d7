//! Copying a link to a server, and saying whether it works far away.

use bevy::prelude::*;

use super::Visit;
use crate::{
    net::{Address, ServerUrl},
    window::state::{WindowSystems, intent::Device},
    words::{Words, say},
};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<CopyLink>().add_systems(Update, copy_room.in_set(WindowSystems::Decide));
}

/// For the platform, which has the clipboard.
#[derive(Message)]
pub(crate) struct CopyLink {
    pub(crate) link: String,
    /// For once it is copied.
    pub(crate) notice: String,
    /// If it works only on this Wi-Fi.
    pub(crate) warning: Option<String>,
}

impl CopyLink {
    pub(crate) fn new(link: String, copied: String, words: &Words) -> Self {
        let server: Option<ServerUrl> = Address::typed(&link).ok().and_then(Address::server);
        let warning: Option<String> = server.and_then(|it: ServerUrl| words.reach_of(&it));
        let notice: String = match &warning {
            Some(warning) => format!("{copied} {warning}"),
            None => copied,
        };
        Self { link, notice, warning }
    }
}

fn copy_room(
    mut intents: MessageReader<Device>,
    visit: If<Res<Visit>>,
    words: Res<Words>,
    mut copies: MessageWriter<CopyLink>,
) {
    for _ in intents.read().filter(|&&intent: &&Device| intent == Device::CopyLink) {
        if let Some(state) = visit.state() {
            copies.write(CopyLink::new(state.link.clone(), say!(words, "online-copied"), &words));
        }
    }
}
