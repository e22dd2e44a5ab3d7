//! The dialogs that ask for a text, whether the game's own field or the web page's takes it, and
//! the names that come back for seats.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::editing::Editor;
use crate::{
    album::{Album, CardId, Member},
    net::BadAddress,
    plan::{Edit, SeatChange},
    rules::{BadName, Creature, Entrant, Name, Roster, Seat},
    window::{
        session::{Challenger, ChosenSeat, Draft, Library, Planned, Servers},
        state::{Confirm, Dialog, Dialogs, Screen, WindowSystems, intent::PickName},
    },
    words::{Cause, Words, say},
};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Typed>().init_resource::<TextRefused>().add_systems(
        Update,
        (
            pick_name.before(Typing).in_set(WindowSystems::Decide),
            take_name.in_set(Typing).in_set(WindowSystems::Decide),
            close_outdated.in_set(WindowSystems::Arrange),
            forget_refusal.in_set(WindowSystems::Animate),
        ),
    );
}

/// The answer to that dialog.
#[derive(Message)]
pub(crate) struct Typed(pub(crate) Dialog, pub(crate) String);

/// The part of [`WindowSystems::Decide`] that answers [`Typed`].
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Typing;

/// The text that was last typed and why it was refused, to be shown with the question again.
#[derive(Resource, Default)]
pub(crate) struct TextRefused(pub(crate) Option<(String, String)>);

impl TextRefused {
    /// The name, or `None` once its fault has been noted.
    pub(crate) fn name<'a>(
        &mut self,
        typed: &str,
        others: impl IntoIterator<Item = &'a Name>,
        words: &Words,
    ) -> Option<Name> {
        let name: Result<Name, BadName> = Name::typed(typed, others);
        self.0 =
            name.as_ref().err().map(|fault: &BadName| (typed.to_owned(), words.bad_name(fault)));
        name.ok()
    }

    pub(crate) fn address(&mut self, typed: &str, fault: BadAddress, words: &Words) {
        let reason: String = say!(words, "online-bad-address", cause = fault.clause(words));
        self.0 = Some((typed.to_owned(), reason));
    }
}

pub(crate) struct Question {
    pub(crate) title: String,
    /// What the field holds at first.
    pub(crate) suggestion: String,
    pub(crate) help: String,
    pub(crate) face: Option<Creature>,
    /// To pick from, for someone who cannot type. An address has none.
    pub(crate) names: Vec<Name>,
}

#[derive(SystemParam)]
pub(crate) struct Questions<'w> {
    screen: Res<'w, State<Screen>>,
    planned: Planned<'w>,
    chosen: Res<'w, ChosenSeat>,
    challenger: Res<'w, Challenger>,
    album: Res<'w, Album>,
    library: Res<'w, Library>,
    servers: Res<'w, Servers>,
    words: Res<'w, Words>,
}

impl Questions<'_> {
    /// Whether the person, the game, the room or the set-up that a dialog is about has gone.
    pub(crate) fn is_outdated(&self, dialog: Dialog) -> bool {
        let is_setting_up: bool = matches!(**self.screen, Screen::SetUp | Screen::Lobby);
        let draft = || self.planned.draft();
        let is_removed = |card: CardId| self.album.holder_of(card).is_none();
        match dialog {
            Dialog::Rename(whom) => !is_setting_up || draft().seat_of(whom).is_none(),
            Dialog::Seat | Dialog::Faces => !is_setting_up || self.chosen.among(&draft()).is_none(),
            Dialog::Ponds | Dialog::Garden | Dialog::Twists => !is_setting_up,
            Dialog::Absence(whom) => !draft().is_of_a_room() || draft().seat_of(whom).is_none(),
            Dialog::Join | Dialog::Room | Dialog::OpenSeats | Dialog::FarAway | Dialog::Tunnel => {
                !draft().is_of_a_room()
            }
            Dialog::Confirm(Confirm::LeaveRoom | Confirm::GiveUp | Confirm::CarryOn) => {
                !draft().is_of_a_room()
            }
            Dialog::Awards(card)
            | Dialog::EditMember(card)
            | Dialog::RenameMember(card)
            | Dialog::Confirm(Confirm::RemoveMember(card)) => is_removed(card),
            Dialog::Merge(one, other) => is_removed(one) || is_removed(other),
            Dialog::Delete(id) | Dialog::MakeRoom(id) | Dialog::GoOn(id) => {
                self.library.find(id).is_none()
            }
            _ => false,
        }
    }

    /// The one suggested, the family's and the ready-made ones, but for any that another seat has.
    fn names_for(&self, dialog: Dialog, suggestion: &Name, draft: &Draft) -> Vec<Name> {
        let taken: Vec<Name> = match dialog {
            Dialog::Rename(_) => draft.seats().map(|(_, it)| it.entrant.name.clone()).collect(),
            Dialog::Join => draft.names_taken.clone(),
            _ => Vec::new(),
        };
        let family = self.album.members().into_iter().map(|it: Member| it.name().clone());
        let mut names: Vec<Name> = vec![suggestion.clone()];
        for name in family.chain(Name::ready_made()) {
            if !names.iter().chain(&taken).any(|other: &Name| other.reads_like(&name)) {
                names.push(name);
            }
        }
        names
    }

    /// `None` for a dialog that asks for no text, or is outdated.
    pub(crate) fn of(&self, dialog: Dialog) -> Option<Question> {
        let (words, draft): (&Words, Draft) = (&self.words, self.planned.draft());
        let name = |suggestion: &Name, face: Option<Creature>| Question {
            title: say!(words, "name-title"),
            help: say!(words, "name-limit", most = Name::LONGEST),
            suggestion: suggestion.to_string(),
            face,
            names: self.names_for(dialog, suggestion, &draft),
        };
        let address = |title: String, help: String| Question {
            title,
            help,
            suggestion: String::new(),
            face: None,
            names: Vec::new(),
        };
        Some(match dialog {
            _ if self.is_outdated(dialog) => return None,
            Dialog::Rename(whom) => {
                let seat: Seat = draft.seat_of(whom)?;
                name(&draft.seats[seat.index()].entrant.name, Some(draft.face(seat)))
            }
            Dialog::Join => {
                let taken: &[Name] = &draft.names_taken;
                let own: Result<Name, BadName> = Name::typed(self.challenger.name.as_str(), taken);
                name(&own.unwrap_or_else(|_| Roster::spare_name(taken.len(), taken)), None)
            }
            Dialog::NameChallenger => name(&self.challenger.name, Some(self.challenger.face)),
            Dialog::RenameMember(card) => {
                let member: Member = self.album.holder_of(card)?;
                Question {
                    help: say!(words, "album-rename-help"),
                    ..name(member.name(), member.face())
                }
            }
            Dialog::Code => {
                address(say!(words, "online-code-title"), say!(words, "online-code-help"))
            }
            Dialog::Server if self.servers.page.is_some() => {
                let help: [String; 2] =
                    [say!(words, "online-elsewhere"), say!(words, "online-server-help")];
                address(say!(words, "online-server-title"), help.join(" "))
            }
            Dialog::Server => {
                address(say!(words, "online-server-title"), say!(words, "online-server-help"))
            }
            Dialog::Tunnel => address(say!(words, "far-enter"), say!(words, "far-tunnel-help")),
            Dialog::FamilyLink => {
                address(say!(words, "family-title"), say!(words, "family-link-help"))
            }
            _ => return None,
        })
    }
}

fn pick_name(
    mut picks: MessageReader<PickName>,
    questions: Questions,
    dialogs: Res<Dialogs>,
    mut texts: MessageWriter<Typed>,
) {
    for &PickName(place) in picks.read() {
        if let Some(dialog) = dialogs.top()
            && let Some(name) = questions.of(dialog).as_ref().and_then(|it| it.names.get(place))
        {
            texts.write(Typed(dialog, name.to_string()));
        }
    }
}

/// A person takes up the face that the album has for their name, if no other seat has it.
fn take_name(
    mut texts: MessageReader<Typed>,
    words: Res<Words>,
    mut editor: Editor,
    mut refused: ResMut<TextRefused>,
    mut dialogs: ResMut<Dialogs>,
) {
    for Typed(dialog, typed) in texts.read() {
        let draft: Draft = editor.draft();
        let seat: Option<Seat> = match *dialog {
            Dialog::Rename(whom) if let Some(seat) = draft.seat_of(whom) => Some(seat),
            Dialog::Join if draft.is_of_a_room() => None,
            _ => continue,
        };
        let others: Vec<Name> = match seat {
            Some(seat) => draft
                .seats()
                .filter(|&(other, _)| other != seat)
                .map(|(_, it)| it.entrant.name.clone())
                .collect(),
            None => draft.names_taken.clone(),
        };
        let Some(name) = refused.name(typed, &others, &words) else { continue };
        let usual: Option<Creature> =
            editor.album.get().member(&name).as_ref().and_then(Member::face);
        editor.make(match seat {
            Some(seat) => {
                let was: &Entrant = &draft.seats[seat.index()].entrant;
                let is_another_person: bool =
                    !draft.is_of_a_room() && was.bot.is_none() && was.name != name;
                let face: Option<Creature> = usual
                    .filter(|&face: &Creature| is_another_person && draft.wearer(face).is_none());
                Edit::Change(SeatChange {
                    name: Some(name.to_string()),
                    face,
                    ..SeatChange::of(draft.whom(seat))
                })
            }
            None => {
                Edit::Add { name: Some(name.to_string()), bot: None, face: draft.free_face(usual) }
            }
        });
        dialogs.close_where(Dialog::asks_for_text);
    }
}

fn close_outdated(questions: Questions, mut dialogs: ResMut<Dialogs>) {
    if dialogs.is_open(|open: Dialog| questions.is_outdated(open)) {
        dialogs.close_where(|open: Dialog| questions.is_outdated(open));
    }
}

fn forget_refusal(dialogs: Res<Dialogs>, mut refused: ResMut<TextRefused>) {
    if refused.0.is_some() && !dialogs.is_open(Dialog::asks_for_text) {
        refused.0 = None;
    }
}
