//! Beginning a family's copy, joining one, and changing or ending it.

use bevy::prelude::*;

use super::{CopyStatus, FamilyCopy, Invitation};
use crate::{
    net::{AlbumDeed, FamilyLink, ServerUrl, Token},
    window::{
        session::{CopyLink, Hosting, HostingNews, Servers},
        state::{Dialog, Dialogs, Family, Remembered, WindowSystems, intent::ShareAlbum},
    },
    words::{Words, say},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (answer, keep_at_home).in_set(WindowSystems::Decide));
}

fn answer(
    mut intents: MessageReader<ShareAlbum>,
    (servers, hosting): (Res<Servers>, Res<Hosting>),
    copy: Res<FamilyCopy>,
    words: Res<Words>,
    mut family: Remembered<Family>,
    mut invitation: ResMut<Invitation>,
    mut dialogs: ResMut<Dialogs>,
    mut copies: MessageWriter<CopyLink>,
) {
    for &intent in intents.read() {
        dialogs.close_where(|open: Dialog| matches!(open, Dialog::AboutFamily(_)));
        match intent {
            ShareAlbum::Keep => {
                if let Some(server) = servers.for_album(&hosting) {
                    keep_on(server, &mut family);
                }
            }
            ShareAlbum::Accept => {
                if let Some(link) = invitation.link.take() {
                    family.enter(|it: &mut Family| it.join(link, AlbumDeed::Sync));
                }
            }
            ShareAlbum::Decline => {
                if let Some(link) = invitation.link.take() {
                    family.change(|it: &mut Family| it.decline(link.key));
                }
            }
            ShareAlbum::ChangeKey => {
                order(AlbumDeed::ChangeKey { new_key: Token::fresh() }, &mut family)
            }
            ShareAlbum::Delete => order(AlbumDeed::Delete, &mut family),
            ShareAlbum::Stop => family.enter(|it: &mut Family| it.membership = None),
            ShareAlbum::CopyLink => {
                if let CopyStatus::InStep { link, .. } = &copy.status {
                    copies.write(CopyLink::new(link.clone(), say!(words, "family-copied"), &words));
                }
            }
        }
    }
}

/// It needs no yes, since the album does not leave this computer.
fn keep_at_home(mut news: MessageReader<HostingNews>, mut family: Remembered<Family>) {
    for item in news.read() {
        if matches!(item, HostingNews::Started(_)) && !family.get().has_had_one {
            keep_on(ServerUrl::this_computer(), &mut family);
        }
    }
}

fn keep_on(server: ServerUrl, family: &mut Remembered<Family>) {
    let link: FamilyLink = FamilyLink { server, key: Token::fresh() };
    family.enter(|it: &mut Family| it.join(link, AlbumDeed::Keep));
}

fn order(deed: AlbumDeed, family: &mut Remembered<Family>) {
    family.enter(|it: &mut Family| {
        if let Some(membership) = &mut it.membership {
            membership.to_do = deed;
        }
    });
}
