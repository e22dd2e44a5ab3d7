//! Changing the size and the seats on the title screen.

use bevy::{prelude::*, text::EditableText};

use super::{
    Intent, Step,
    screens::{Dialog, Dialogs},
    settings::Settings,
    ui::lettering,
    words::capitalised,
};
use crate::rules::{Entrant, GardenSize, Level, Name, Roster, Seat};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<NameTyped>()
        .add_message::<NameRefused>()
        .add_systems(Update, (change_setup, read_field, rename).chain().in_set(Step::Decide));
}

/// From the game's own text field, or from the web page's.
#[derive(Message)]
pub(super) struct NameTyped(pub(super) Seat, pub(super) String);

pub(super) fn resized(size: GardenSize, by: i8) -> Option<GardenSize> {
    (i64::from(size.side()) + i64::from(by)).try_into().ok()
}

/// A person, then each level of computer, and round again.
fn next_player(bot: Option<Level>) -> Option<Level> {
    let passed =
        Level::ALL.iter().position(|&level| Some(level) == bot).map_or(0, |index| index + 1);
    Level::ALL.get(passed).copied()
}

fn change_setup(mut intents: MessageReader<Intent>, mut settings: ResMut<Settings>) {
    for intent in intents.read() {
        let mut entrants = settings.gardeners.to_vec();
        match *intent {
            Intent::Resize(by) => {
                settings.size = resized(settings.size, by).unwrap_or(settings.size)
            }
            Intent::AddSeat => {
                let taken: Vec<Name> =
                    entrants.iter().map(|entrant| entrant.name.clone()).collect();
                entrants.push(Entrant { name: Roster::spare_name(taken.len(), &taken), bot: None });
            }
            Intent::RemoveSeat(seat) if seat.index() < entrants.len() => {
                entrants.remove(seat.index());
            }
            Intent::ChangePlayer(seat) if seat.index() < entrants.len() => {
                entrants[seat.index()].bot = next_player(entrants[seat.index()].bot);
            }
            _ => continue,
        }
        if let Ok(roster) = entrants.try_into() {
            settings.gardeners = roster;
        }
    }
}

fn read_field(
    mut intents: MessageReader<Intent>,
    field: Query<&EditableText>,
    dialogs: Res<Dialogs>,
    mut names: MessageWriter<NameTyped>,
) {
    let accepted = intents.read().filter(|&&intent| intent == Intent::AcceptName).count() > 0;
    if let (true, Some(Dialog::Rename(seat)), Ok(field)) = (accepted, dialogs.top(), field.single())
    {
        names.write(NameTyped(seat, field.value().to_string()));
    }
}

fn renamed(roster: &Roster, seat: Seat, text: &str) -> Result<Roster, String> {
    let name: Name = text.parse().map_err(capitalised)?;
    let entrant = |(at, entrant): (Seat, &Entrant)| match at == seat {
        true => Entrant { name: name.clone(), ..*entrant },
        false => entrant.clone(),
    };
    roster.seats().map(entrant).collect::<Vec<Entrant>>().try_into().map_err(capitalised)
}

/// A name that was refused, and why, to be shown with the question again.
#[derive(Message)]
pub(super) struct NameRefused {
    #[cfg_attr(
        not(target_arch = "wasm32"),
        expect(dead_code, reason = "our own field keeps its text")
    )]
    pub(super) typed: String,
    pub(super) reason: String,
}

fn rename(
    mut names: MessageReader<NameTyped>,
    mut settings: ResMut<Settings>,
    mut dialogs: ResMut<Dialogs>,
    mut refusals: MessageWriter<NameRefused>,
) {
    for NameTyped(seat, typed) in names.read() {
        match renamed(&settings.gardeners, *seat, typed) {
            Ok(roster) => {
                dialogs.close_all();
                if let Some(note) = lettering::missing_letter_note(typed.trim()) {
                    dialogs.tell(note);
                }
                settings.gardeners = roster;
            }
            Err(reason) => {
                refusals.write(NameRefused { typed: typed.clone(), reason: reason + "." });
            }
        }
    }
}
