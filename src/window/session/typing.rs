//! The dialogs that ask for a text, whether the game's own field or the web page's takes it, and
//! the names that come back.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{Challenger, Draft, Planned, Visit, online::free_face, seats};
use crate::{
    album::{Album, Member},
    net::CommandKind,
    plan::SeatChange,
    rules::{Creature, Name, Roster, Seat},
    window::state::{Dialog, Dialogs, Remembered, Settings, WindowSystems},
    words::{Words, say},
};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Typed>().init_resource::<TextRefused>().add_systems(
        Update,
        (
            take_name.after(super::new_game::change_setup).in_set(WindowSystems::Decide),
            forget_refusal.in_set(WindowSystems::Animate),
        ),
    );
}

/// The answer to that dialog.
#[derive(Message)]
pub(crate) struct Typed(pub(crate) Dialog, pub(crate) String);

/// The text that was last typed and why it was refused, to be shown with the question again.
#[derive(Resource, Default)]
pub(crate) struct TextRefused(pub(crate) Option<(String, String)>);

pub(crate) struct Question {
    pub(crate) title: String,
    /// What the field holds at first.
    pub(crate) suggestion: String,
    pub(crate) help: String,
    pub(crate) face: Option<Creature>,
}

#[derive(SystemParam)]
pub(crate) struct Questions<'w> {
    planned: Planned<'w>,
    challenger: Res<'w, Challenger>,
    words: Res<'w, Words>,
}

impl Questions<'_> {
    /// `None` for a dialog that asks for no text.
    pub(crate) fn of(&self, dialog: Dialog) -> Option<Question> {
        let (words, draft) = (&*self.words, self.planned.draft());
        let name = |suggestion: String, face: Option<Creature>| Question {
            title: say!(words, "name-title"),
            help: say!(words, "name-limit", most = Name::LONGEST),
            suggestion,
            face,
        };
        let address = |title, help| Question { title, help, suggestion: String::new(), face: None };
        Some(match dialog {
            Dialog::Rename(seat) => match draft.entrants.get(seat.index()) {
                Some(entrant) => name(entrant.name.to_string(), Some(draft.face(seat))),
                None => name(String::new(), None),
            },
            Dialog::Join => {
                let taken: Vec<Name> = draft.entrants.iter().map(|it| it.name.clone()).collect();
                let own = Name::typed(self.challenger.name.as_str(), &taken);
                name(
                    own.unwrap_or_else(|_| Roster::spare_name(taken.len(), &taken)).to_string(),
                    None,
                )
            }
            Dialog::Code => {
                address(say!(words, "online-code-title"), say!(words, "online-code-help"))
            }
            Dialog::Server => {
                address(say!(words, "online-server-title"), say!(words, "online-server-help"))
            }
            _ => return None,
        })
    }
}

fn take_name(
    mut texts: MessageReader<Typed>,
    album: Res<Album>,
    mut visit: Option<ResMut<Visit>>,
    mut remembered: Remembered,
    mut refused: ResMut<TextRefused>,
) {
    for Typed(dialog, typed) in texts.read().filter(|Typed(dialog, _)| !dialog.asks_for_address()) {
        let seat: Option<Seat> = if let Dialog::Rename(seat) = *dialog { Some(seat) } else { None };
        let (words, draft) = (
            remembered.storage.words.clone(),
            Draft::of(&remembered.get().usual, visit.as_deref()),
        );
        let others = draft.seats().filter(|&(other, _)| Some(other) != seat);
        let name = match Name::typed(typed, others.map(|(_, entrant)| &entrant.name)) {
            Ok(name) => name,
            Err(reason) => {
                refused.0 = Some((typed.clone(), words.bad_name(&reason)));
                continue;
            }
        };
        let face = album.member(&name).and_then(Member::face);
        match (&mut visit, seat) {
            (Some(visit), Some(seat)) => {
                visit.command(CommandKind::Edit(SeatChange {
                    seat,
                    name: Some(name.to_string()),
                    ..default()
                }));
            }
            (Some(visit), None) => visit.command(CommandKind::Join {
                name: name.to_string(),
                face: free_face(&draft, face),
            }),
            (None, Some(seat)) => remembered.change(|Settings { usual, .. }| {
                usual.set_gardeners(seats::rename(&usual.gardeners, seat, &name, face));
            }),
            (None, None) => {}
        }
        remembered.storage.dialogs.close_where(Dialog::asks_for_text);
    }
}

fn forget_refusal(dialogs: Res<Dialogs>, mut refused: ResMut<TextRefused>) {
    if refused.0.is_some() && !dialogs.is_open(Dialog::asks_for_text) {
        refused.0 = None;
    }
}
