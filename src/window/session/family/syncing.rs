//! Staying in step with the family's copy. It has no timer, so that the window can sleep: it asks
//! when the album changes, and when somebody is about to look at it.

use bevy::prelude::*;

use crate::{
    album::Album,
    net::{AlbumCopy, AlbumDeed, AlbumReply, AlbumRequest, AlbumSync, FamilyLink, ServerUrl, Why},
    window::{
        session::{Hosted, Hosting, album::take_in_familys},
        state::{Dialog, Dialogs, Family, Membership, Remembered, Screen, WindowSystems},
    },
    words::{Cause, Words, say},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<FamilyCopy>()
        .add_message::<SyncAlbum>()
        .add_message::<AlbumPost>()
        .add_message::<AlbumAnswer>()
        .add_systems(Update, hear.in_set(WindowSystems::CatchUp))
        .add_systems(Update, (note_reasons, ask).chain().in_set(WindowSystems::Played));
}

/// Somebody is back at this device, or its network is.
#[derive(Message, Default)]
pub(crate) struct SyncAlbum;

/// For the platform, which gives one [`AlbumAnswer`] to each.
#[derive(Message, Clone)]
pub(crate) struct AlbumPost {
    pub(crate) url: String,
    pub(crate) text: String,
}

/// `None` if none came.
#[derive(Message)]
pub(crate) struct AlbumAnswer(pub(crate) Option<String>);

#[derive(Resource, Default)]
pub(crate) struct FamilyCopy {
    pub(crate) status: CopyStatus,
    /// What `status` and `sync` are about.
    known: Option<Membership>,
    sync: AlbumSync,
    is_due: bool,
    in_hand: Option<InHand>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) enum CopyStatus {
    #[default]
    Asking,
    InStep {
        link: String,
        qr: Vec<String>,
    },
    /// With the sentence that says why.
    OutOfStep(String),
}

struct InHand {
    about: Membership,
    url: String,
    is_an_offer: bool,
}

impl FamilyCopy {
    /// Whether the album may be nowhere but on this device.
    pub(crate) fn is_lacking(&self) -> bool {
        self.known.is_none() || matches!(self.status, CopyStatus::OutOfStep(_))
    }

    fn post(&mut self, about: Membership, url: String, request: &AlbumRequest) -> AlbumPost {
        self.in_hand =
            Some(InHand { about, url: url.clone(), is_an_offer: request.album.is_some() });
        AlbumPost { url, text: serde_json::to_string(request).expect("a request is plain data") }
    }
}

fn note_reasons(
    mut wakes: MessageReader<SyncAlbum>,
    (family, album, hosting): (Res<Family>, Res<Album>, Res<Hosting>),
    screen: Res<State<Screen>>,
    dialogs: Res<Dialogs>,
    mut copy: ResMut<FamilyCopy>,
    mut was_shown: Local<bool>,
    mut was_hosted: Local<Option<ServerUrl>>,
) {
    if copy.known != family.membership {
        let in_hand: Option<InHand> = copy.in_hand.take();
        *copy = FamilyCopy { known: family.membership.clone(), is_due: true, in_hand, ..default() };
    }
    let is_shown: bool = dialogs.is_open(|open: Dialog| open == Dialog::Family);
    let home: Option<ServerUrl> = hosting.running.as_ref().map(|it: &Hosted| it.home.clone());
    let reasons: [bool; 5] = [
        wakes.read().count() > 0,
        album.is_changed(),
        screen.is_changed() && matches!(**screen, Screen::Home | Screen::Album | Screen::Lobby),
        !std::mem::replace(&mut *was_shown, is_shown) && is_shown,
        std::mem::replace(&mut *was_hosted, home.clone()) != home && home.is_some(),
    ];
    copy.is_due |= reasons.contains(&true);
}

fn ask(
    family: Remembered<Family>,
    dialogs: Res<Dialogs>,
    words: Res<Words>,
    mut hosting: ResMut<Hosting>,
    mut copy: ResMut<FamilyCopy>,
    mut posts: MessageWriter<AlbumPost>,
) {
    let Some(membership) = copy.known.clone().filter(|_| copy.is_due && copy.in_hand.is_none())
    else {
        return;
    };
    // A new key that only the server had would shut everyone out.
    if matches!(membership.to_do, AlbumDeed::ChangeKey { .. }) && !family.is_stored() {
        if family.has_failed() {
            copy.status = CopyStatus::OutOfStep(say!(words, "family-key-unsaved"));
        }
        return;
    }
    copy.is_due = false;
    match hosting.way_to(&membership.link.server) {
        Some(server) => {
            let url: String = format!("{}api/album", server.as_str());
            let question: AlbumRequest = copy.sync.question(membership.link.key, membership.to_do);
            posts.write(copy.post(membership, url, &question));
        }
        // Our own server starts only when it is asked for.
        None if dialogs.is_open(|open: Dialog| open == Dialog::Family) => hosting.want(),
        None => {}
    }
}

fn hear(
    mut answers: MessageReader<AlbumAnswer>,
    words: Res<Words>,
    mut family: Remembered<Family>,
    mut album: Remembered<Album>,
    mut settings: Remembered,
    mut copy: ResMut<FamilyCopy>,
    mut dialogs: ResMut<Dialogs>,
    mut posts: MessageWriter<AlbumPost>,
) {
    for AlbumAnswer(text) in answers.read() {
        let is_current = |it: &InHand| family.get().membership.as_ref() == Some(&it.about);
        let Some(InHand { about, url, is_an_offer }) = copy.in_hand.take().filter(is_current)
        else {
            continue;
        };
        let reply: Option<AlbumReply> =
            text.as_ref().and_then(|it: &String| serde_json::from_str(it).ok());
        let next: Option<Membership> = match reply {
            Some(AlbumReply::Album(theirs)) => {
                let next: Membership = after_success(about);
                copy.status = take_in(theirs, &mut copy.sync, &mut album, &mut settings, &words);
                if !is_an_offer
                    && matches!(copy.status, CopyStatus::InStep { .. })
                    && let Some(offer) = copy.sync.offer(next.link.key, album.get())
                {
                    posts.write(copy.post(next.clone(), url, &offer));
                }
                Some(next)
            }
            Some(AlbumReply::Deleted) => None,
            Some(AlbumReply::No { why: Why::NoAlbum, .. }) => {
                if !about.missing {
                    dialogs.tell(say!(words, "family-missing"));
                }
                copy.status = CopyStatus::OutOfStep(say!(words, "family-missing"));
                Some(Membership { missing: true, ..about })
            }
            Some(AlbumReply::No { text, .. }) => {
                copy.status = CopyStatus::OutOfStep(text);
                Some(about)
            }
            None => {
                copy.status = CopyStatus::OutOfStep(say!(words, "family-unreachable"));
                Some(about)
            }
        };
        copy.known.clone_from(&next);
        family.change(|it: &mut Family| it.membership = next);
    }
}

fn after_success(Membership { link, to_do, .. }: Membership) -> Membership {
    let link: FamilyLink = match to_do {
        AlbumDeed::ChangeKey { new_key } => FamilyLink { key: new_key, ..link },
        _ => link,
    };
    Membership { link, to_do: AlbumDeed::Sync, missing: false }
}

fn take_in(
    copy: AlbumCopy,
    sync: &mut AlbumSync,
    album: &mut Remembered<Album>,
    settings: &mut Remembered,
    words: &Words,
) -> CopyStatus {
    match sync.hear(&copy) {
        Ok(theirs) => {
            if copy.album.is_some() {
                take_in_familys(theirs, album, settings);
            }
            CopyStatus::InStep { link: copy.link, qr: copy.qr }
        }
        Err(fault) => {
            CopyStatus::OutOfStep(say!(words, "album-refused", cause = fault.clause(words)))
        }
    }
}
