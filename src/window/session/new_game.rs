//! Choosing the size and the seats of a new game.

use bevy::{prelude::*, text::EditableText};

use crate::{
    options::GameOptions,
    rules::{Entrant, GardenSize, Level, Name, Roster, Seat},
    window::{
        state::{Announcer, Dialog, Page, Remembered, UsualGame, WindowSystems, intent::SetUp},
        ui::{Refocus, lettering},
    },
    words::{Words, say},
};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<NameTyped>()
        .init_resource::<NameRefused>()
        .add_systems(Update, (change_setup, rename).chain().in_set(WindowSystems::Decide));
}

/// What the command line or a link asked for. It is for one game, and changes nothing remembered.
#[derive(Resource, Default)]
pub(crate) struct Invitation(pub(crate) GameOptions);

impl Invitation {
    /// The game that Play would begin.
    pub(crate) fn over(&self, usual: &UsualGame) -> UsualGame {
        let GameOptions { size, roster, real_dice, .. } = &self.0;
        UsualGame {
            size: size.unwrap_or(usual.size),
            gardeners: roster.as_ref().unwrap_or(&usual.gardeners).clone(),
            real_dice: *real_dice || (usual.real_dice && roster.is_none()),
        }
    }
}

/// From the game's own text field, or from the web page's.
#[derive(Message)]
pub(crate) struct NameTyped(pub(crate) Seat, pub(crate) String);

/// The name that was last typed and why it was refused, to be shown with the question again.
#[derive(Resource, Default)]
pub(crate) struct NameRefused(pub(crate) Option<(String, String)>);

pub(crate) fn resized(size: GardenSize, by: i8) -> Option<GardenSize> {
    (i64::from(size.side()) + i64::from(by)).try_into().ok()
}

/// A person, then each level of computer, and round again.
fn next_player(bot: Option<Level>) -> Option<Level> {
    let passed =
        Level::ALL.iter().position(|&level| Some(level) == bot).map_or(0, |index| index + 1);
    Level::ALL.get(passed).copied()
}

/// A change that would leave no legal roster is not made.
fn change_seats(remembered: &mut Remembered, change: impl Fn(&mut Vec<Entrant>)) {
    remembered.change(|settings| {
        let mut entrants = settings.usual.gardeners.to_vec();
        change(&mut entrants);
        if let Ok(roster) = entrants.try_into() {
            settings.usual.gardeners = roster;
        }
    });
}

fn change_setup(
    mut commands: Commands,
    mut intents: MessageReader<SetUp>,
    field: Query<&EditableText>,
    mut invitation: ResMut<Invitation>,
    mut remembered: Remembered,
    mut announcer: Announcer,
) {
    for &intent in intents.read() {
        let shown = invitation.over(&remembered.settings().usual);
        match intent {
            SetUp::Resize(by) => {
                let size = resized(shown.size, by).unwrap_or(shown.size);
                invitation.0.size = None;
                remembered.change(|settings| settings.usual.size = size);
                announcer.say(|words| say!(words, "ui-said-size", side = size.side()));
            }
            SetUp::RealDice => {
                invitation.0.real_dice = false;
                remembered.change(|settings| settings.usual.real_dice = !shown.real_dice);
            }
            SetUp::AddSeat => {
                change_seats(&mut remembered, |entrants| {
                    let taken: Vec<Name> = entrants.iter().map(|it| it.name.clone()).collect();
                    entrants.push(Entrant::person(Roster::spare_name(taken.len(), &taken)));
                });
                commands.insert_resource(Page::LAST);
            }
            SetUp::RemoveSeat(seat) => {
                let gone = shown.gardeners.get(seat.index());
                change_seats(&mut remembered, |entrants| entrants.retain(|it| Some(it) != gone));
                commands.insert_resource(Page::LAST);
                commands.write_message(Refocus::On(SetUp::AddSeat.into()));
            }
            SetUp::ChangePlayer(seat) => change_seats(&mut remembered, |entrants| {
                entrants
                    .get_mut(seat.index())
                    .into_iter()
                    .for_each(|it| it.bot = next_player(it.bot));
            }),
            SetUp::Rename(seat) => {
                commands.insert_resource(NameRefused::default());
                remembered.storage.dialogs.open(Dialog::Rename(seat));
            }
            SetUp::AcceptName => {
                if let (Some(Dialog::Rename(seat)), Ok(field)) =
                    (remembered.storage.dialogs.top(), field.single())
                {
                    commands.write_message(NameTyped(seat, field.value().to_string()));
                }
            }
        }
    }
}

fn rename(
    mut names: MessageReader<NameTyped>,
    mut remembered: Remembered,
    mut refused: ResMut<NameRefused>,
) {
    for NameTyped(seat, typed) in names.read() {
        let words = remembered.storage.words.clone();
        let others =
            remembered.settings().usual.gardeners.seats().filter(|(other, _)| other != seat);
        match Name::typed(typed, others.map(|(_, entrant)| &entrant.name)) {
            Ok(name) => {
                change_seats(&mut remembered, |entrants| {
                    entrants
                        .get_mut(seat.index())
                        .into_iter()
                        .for_each(|it| it.name = name.clone());
                });
                let dialogs = &mut remembered.storage.dialogs;
                dialogs.close_where(|open| matches!(open, Dialog::Rename(_)));
                missing_letter_note(&name, &words).into_iter().for_each(|note| dialogs.tell(note));
            }
            Err(reason) => refused.0 = Some((typed.clone(), words.bad_name(&reason))),
        }
    }
}

/// The explanation that a name needs, if it has a character that the fonts lack.
pub(super) fn missing_letter_note(name: &Name, words: &Words) -> Option<String> {
    let code = format!("U+{:04X}", u32::from(lettering::missing_letter(name.as_str())?));
    Some(say!(words, "ui-missing-letter", code = code, name = name.as_str()))
}
