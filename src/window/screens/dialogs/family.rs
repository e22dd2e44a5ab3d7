//! The album's copy on a server, and the questions about it.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{BUTTON, View, choices::Choice, frame, questions::message};
use crate::{
    net::{FamilyLink, ServerUrl},
    window::{
        art::Art,
        screens::{Entry, online::invitation::qr_code},
        session::{CopyStatus, FamilyCopy, Hosting, Invitation, Servers},
        state::{
            Dialog, Family, FamilyQuestion,
            intent::{Device, Nav, ShareAlbum},
        },
        ui::{Area, Plate, Shape, Sheet, Size, Style},
    },
    words::{Words, say},
};

const GAP: f32 = 6.0;

#[derive(SystemParam)]
pub(super) struct Sharing<'w> {
    family: Res<'w, Family>,
    copy: Res<'w, FamilyCopy>,
    invitation: Res<'w, Invitation>,
    servers: Res<'w, Servers>,
    pub(super) hosting: Res<'w, Hosting>,
}

impl Sharing<'_> {
    pub(super) fn text(&self, words: &Words) -> String {
        match (&self.family.membership, &self.copy.status) {
            (None, _) => match self.servers.for_album(&self.hosting) {
                Some(server) => say!(words, "family-offer", server = name_of(&server, words)),
                None => say!(words, "family-no-server"),
            },
            (_, CopyStatus::Asking) => say!(words, "family-asking"),
            (_, CopyStatus::OutOfStep(why)) => why.clone(),
            (_, CopyStatus::InStep { link, .. }) => {
                match link.parse().is_ok_and(|it: FamilyLink| it.server.is_local()) {
                    true => say!(words, "family-in-step-nearby"),
                    false => say!(words, "family-in-step"),
                }
            }
        }
    }

    fn join_question(&self, words: &Words) -> Option<String> {
        let server: String = name_of(&self.invitation.link.as_ref()?.server, words);
        Some(match self.family.link() {
            Some(_) => say!(words, "family-switch-question", server = server),
            None => say!(words, "family-join-question", server = server),
        })
    }

    /// `None` once an invitation has been answered.
    pub(super) fn choice(&self, question: FamilyQuestion, words: &Words) -> Option<Choice> {
        let before = |second: Entry, question: String| Choice {
            title: second.1.clone(),
            question,
            first: (Art::IconUndo, say!(words, "online-stay"), Nav::Close.into()),
            second,
        };
        Some(match question {
            FamilyQuestion::Join => Choice {
                title: say!(words, "family-join-title"),
                question: self.join_question(words)?,
                first: (Art::IconHuman, say!(words, "family-no"), ShareAlbum::Decline.into()),
                second: (Art::IconHome, say!(words, "family-yes"), ShareAlbum::Accept.into()),
            },
            FamilyQuestion::ChangeKey => before(
                (Art::IconKey, say!(words, "family-new-key"), ShareAlbum::ChangeKey.into()),
                say!(words, "family-new-key-question"),
            ),
            FamilyQuestion::DeleteCopy => before(
                (Art::IconTrash, say!(words, "saved-delete"), ShareAlbum::Delete.into()),
                say!(words, "family-delete-question"),
            ),
            FamilyQuestion::Stop => before(
                (Art::IconClose, say!(words, "family-stop"), ShareAlbum::Stop.into()),
                say!(words, "family-stop-question"),
            ),
            FamilyQuestion::SaveAlbum => Choice {
                title: say!(words, "album-title"),
                question: say!(words, "family-save-question"),
                first: (Art::IconSave, say!(words, "album-save"), Device::SaveAlbum.into()),
                second: (Art::IconUndo, say!(words, "online-stay"), Nav::Close.into()),
            },
            FamilyQuestion::BringAlbum => Choice {
                title: say!(words, "album-title"),
                question: say!(words, "family-icon-question"),
                first: enter_link(words),
                second: (Art::IconOpen, say!(words, "album-open"), Device::OpenRecord.into()),
            },
        })
    }

    pub(super) fn draw(&self, sheet: &mut Sheet, view: &View) {
        let words: &Words = &view.words;
        let (title, text): (String, String) = (say!(words, "family-title"), self.text(words));
        let asks = |question: FamilyQuestion| Nav::Open(Dialog::AboutFamily(question)).into();
        let stop: Entry = (Art::IconClose, say!(words, "family-stop"), asks(FamilyQuestion::Stop));
        let keep: Entry = (Art::IconTick, say!(words, "family-keep"), ShareAlbum::Keep.into());
        let (area, rows, entries): (Area, usize, Vec<Entry>) =
            match (&self.family.membership, &self.copy.status) {
                (None, _) => {
                    let keep: Option<Entry> = self.servers.for_album(&self.hosting).map(|_| keep);
                    let entries: Vec<Entry> = [enter_link(words)].into_iter().chain(keep).collect();
                    (message(sheet, view, &title, &text), 1, entries)
                }
                (_, CopyStatus::InStep { qr, .. }) => {
                    let entries: Vec<Entry> = vec![
                        (Art::IconShare, say!(words, "online-copy"), ShareAlbum::CopyLink.into()),
                        (
                            Art::IconKey,
                            say!(words, "family-new-key"),
                            asks(FamilyQuestion::ChangeKey),
                        ),
                        stop,
                        (
                            Art::IconTrash,
                            say!(words, "saved-delete"),
                            asks(FamilyQuestion::DeleteCopy),
                        ),
                    ];
                    (card(sheet, view, &title, text, qr), 2, entries)
                }
                _ => (message(sheet, view, &title, &text), 1, vec![enter_link(words), stop]),
            };
        for (cell, (icon, label, intent)) in area.rows_of(entries.len(), rows, GAP).zip(entries) {
            sheet.button(cell.at_most(280.0, cell.height), Plate::KEY, (icon, &label, intent));
        }
    }
}

/// Gives back the room for two rows of buttons.
fn card(sheet: &mut Sheet, view: &View, title: &str, text: String, qr: &[String]) -> Area {
    let is_upright: bool = view.viewport.shape == Shape::Upright;
    let size: Vec2 = if is_upright { vec2(460.0, 640.0) } else { vec2(760.0, 380.0) };
    let mut room: Area = frame(sheet, view, size, title);
    let code: Area = match is_upright {
        true => room.cut_top(room.height * 0.45, GAP),
        false => room.cut_left(room.width * 0.36, 2.0 * GAP),
    };
    qr_code(sheet, code.square(), qr, view.viewport.density);
    let buttons: Area = room.cut_bottom(2.0 * BUTTON, GAP);
    sheet.text(room, text, Style::plain(Size::Large));
    buttons
}

fn enter_link(words: &Words) -> Entry {
    (Art::IconPencil, say!(words, "family-enter"), Nav::Open(Dialog::FamilyLink).into())
}

fn name_of(server: &ServerUrl, words: &Words) -> String {
    match server.is_this_computer() {
        true => say!(words, "family-this-computer"),
        false => server.host().to_owned(),
    }
}
