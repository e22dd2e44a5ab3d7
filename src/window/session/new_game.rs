//! Choosing the garden and the seats of a new game.

use bevy::{prelude::*, text::EditableText};

use super::{Solving, seats};
use crate::{
    album::{Album, Member},
    bots::Steps,
    options::GameOptions,
    rules::{Creature, GardenSize, Name, Plot, Roster, Seat},
    window::{
        state::{
            Announcer, Dialog, Remembered, Settings, Storage, UsualGame, WindowSystems,
            intent::SetUp,
        },
        ui::{Refocus, Shape, Viewport, lettering},
    },
    words::{Cause, Words, say},
};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<NameTyped>()
        .init_resource::<NameRefused>()
        .init_resource::<ChosenSeat>()
        .add_systems(Update, (change_setup, rename).chain().in_set(WindowSystems::Decide));
}

/// What the command line or a link asked for. It is for one game, and changes nothing remembered.
#[derive(Resource, Default)]
pub(crate) struct Invitation(pub(crate) GameOptions);

impl Invitation {
    /// The game that Play would begin.
    pub(crate) fn over(&self, usual: &UsualGame) -> UsualGame {
        let (GameOptions { plot, roster, real_dice, .. }, mut game) = (&self.0, usual.clone());
        plot.iter().for_each(|plot| game.set_plot(plot));
        roster.iter().for_each(|roster| game.set_gardeners(roster.clone()));
        game.real_dice = *real_dice || (usual.real_dice && roster.is_none());
        game
    }
}

/// The seat whose name, face and player the set-up offers to change.
#[derive(Resource, Default)]
pub(crate) struct ChosenSeat(Seat);

impl ChosenSeat {
    /// The last seat stands in for one that has been removed.
    pub(crate) fn among(&self, roster: &Roster) -> Seat {
        Seat::all(roster.len()).last().unwrap_or_default().min(self.0)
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

fn change_seats(remembered: &mut Remembered, change: impl Fn(&Roster) -> Roster) {
    remembered.change(|Settings { usual, .. }| usual.set_gardeners(change(&usual.gardeners)));
}

fn nancys_name(words: &Words) -> Name {
    words.creature(Creature::Nancy).parse().expect("it is a short word")
}

fn change_setup(
    mut commands: Commands,
    mut intents: MessageReader<SetUp>,
    field: Query<&EditableText>,
    viewport: Res<Viewport>,
    solving: Res<Solving>,
    mut chosen: ResMut<ChosenSeat>,
    mut invitation: ResMut<Invitation>,
    mut remembered: Remembered,
    mut announcer: Announcer,
) {
    for &intent in intents.read() {
        let shown = invitation.over(&remembered.get().usual);
        let nancy = nancys_name(&remembered.storage.words);
        match intent {
            SetUp::Size(size) => set_size(size, &mut invitation, &mut remembered, &mut announcer),
            SetUp::Resize(by) => {
                let size = resized(shown.size, by).unwrap_or(shown.size);
                set_size(size, &mut invitation, &mut remembered, &mut announcer);
            }
            SetUp::RealDice => {
                invitation.0.real_dice = false;
                remembered.change(|settings| settings.usual.real_dice = !shown.real_dice);
            }
            SetUp::Dig(square) => match shown.plot().toggled(square) {
                Ok(plot) => set_plot(&plot, &mut invitation, &mut remembered),
                Err(fault) => {
                    let Storage { words, dialogs, .. } = &mut remembered.storage;
                    dialogs.tell(say!(words, "set-up-no-pond", cause = fault.clause(words)));
                }
            },
            SetUp::Fence(seat) => remembered.change(|settings| {
                settings.usual.change_advantage(seat, |it| it.fence ^= true);
            }),
            SetUp::HeadStart(seat, by) => remembered.change(|settings| {
                let most = solving.steps(&shown.bare_garden(seat)).map_or(u8::MAX, Steps::most);
                settings.usual.change_advantage(seat, |it| {
                    it.head_start = it.head_start.min(most).saturating_add_signed(by).min(most);
                });
            }),
            SetUp::AddSeat => {
                change_seats(&mut remembered, seats::add);
                chosen.0 = Seat::all(shown.gardeners.len() + 1).last().unwrap_or_default();
                // The button is about to go, and the focus would fall on Play.
                if chosen.0.index() + 1 == Roster::MOST {
                    commands.write_message(Refocus::On(SetUp::Choose(chosen.0).into()));
                }
            }
            SetUp::RemoveSeat(seat) => {
                if let Some(gone) = shown.gardeners.get(seat.index()) {
                    change_seats(&mut remembered, |roster| seats::remove(roster, &gone.name));
                }
                remembered.storage.dialogs.close_all();
                commands.write_message(Refocus::On(SetUp::AddSeat.into()));
            }
            SetUp::Choose(seat) => {
                chosen.0 = seat;
                if viewport.shape != Shape::Wide {
                    remembered.storage.dialogs.open(Dialog::Seat);
                }
            }
            SetUp::Player(seat, bot) => {
                change_seats(&mut remembered, |roster| seats::set_player(roster, seat, bot, &nancy))
            }
            SetUp::Face(seat, face) => {
                change_seats(&mut remembered, |roster| seats::set_face(roster, seat, face, &nancy))
            }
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

fn set_plot(plot: &Plot, invitation: &mut Invitation, remembered: &mut Remembered) {
    invitation.0.plot = None;
    remembered.change(|settings| settings.usual.set_plot(plot));
}

/// It fills in any ponds.
fn set_size(
    size: GardenSize,
    invitation: &mut Invitation,
    remembered: &mut Remembered,
    announcer: &mut Announcer,
) {
    set_plot(&size.into(), invitation, remembered);
    announcer.say(|words| say!(words, "ui-said-size", side = size.side()));
}

fn rename(
    mut names: MessageReader<NameTyped>,
    album: Res<Album>,
    mut remembered: Remembered,
    mut refused: ResMut<NameRefused>,
) {
    for NameTyped(seat, typed) in names.read() {
        let words = remembered.storage.words.clone();
        let others = remembered.get().usual.gardeners.seats().filter(|(other, _)| other != seat);
        match Name::typed(typed, others.map(|(_, entrant)| &entrant.name)) {
            Ok(name) => {
                let face = album.member(&name).and_then(Member::face);
                change_seats(&mut remembered, |roster| seats::rename(roster, *seat, &name, face));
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
