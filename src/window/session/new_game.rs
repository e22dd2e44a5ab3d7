//! Choosing the garden and the seats of a new game.

use bevy::{prelude::*, text::EditableText};

use super::{Draft, Solving, Typed, Visit, online, seats};
use crate::{
    options::GameOptions,
    rules::{BadPlot, Creature, GardenSize, Name, Plot, Roster, Seat},
    window::{
        state::{
            Announcer, Dialog, Remembered, Settings, Storage, UsualGame, WindowSystems,
            intent::SetUp,
        },
        ui::{Refocus, Shape, Viewport},
    },
    words::{Cause, Words, say},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<ChosenSeat>()
        .add_systems(Update, change_setup.in_set(WindowSystems::Decide));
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
pub(crate) struct ChosenSeat(pub(super) Seat);

impl ChosenSeat {
    /// The last seat stands in for one that has been removed.
    pub(crate) fn among(&self, draft: &Draft) -> Option<Seat> {
        Some(Seat::all(draft.entrants.len()).last()?.min(self.0))
    }
}

pub(crate) fn resized(size: GardenSize, by: i8) -> Option<GardenSize> {
    (i64::from(size.side()) + i64::from(by)).try_into().ok()
}

fn change_seats(remembered: &mut Remembered, change: impl Fn(&Roster) -> Roster) {
    remembered.change(|Settings { usual, .. }| usual.set_gardeners(change(&usual.gardeners)));
}

fn nancys_name(words: &Words) -> Name {
    words.creature(Creature::Nancy).parse().expect("it is a short word")
}

pub(super) fn change_setup(
    mut commands: Commands,
    mut intents: MessageReader<SetUp>,
    field: Query<&EditableText>,
    viewport: Res<Viewport>,
    solving: Res<Solving>,
    mut chosen: ResMut<ChosenSeat>,
    mut invitation: ResMut<Invitation>,
    mut visit: Option<ResMut<Visit>>,
    mut remembered: Remembered,
    mut announcer: Announcer,
) {
    for &intent in intents.read() {
        let shown = invitation.over(&remembered.get().usual);
        let draft = Draft::of(&shown, visit.as_deref());
        if let Some(visit) = &mut visit
            && let Some(wish) = online::wish_for(intent, &draft, &solving).transpose()
        {
            match wish {
                Ok(wish) => visit.command(wish),
                Err(fault) => refuse_pond(fault, &mut remembered.storage),
            }
            if matches!(intent, SetUp::RemoveSeat(_)) {
                remembered.storage.dialogs.close_all();
            }
            continue;
        }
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
                Err(fault) => refuse_pond(fault, &mut remembered.storage),
            },
            SetUp::Fence(seat) => remembered.change(|settings| {
                settings.usual.change_advantage(seat, |it| it.fence ^= true);
            }),
            SetUp::HeadStart(seat, by) => remembered.change(|settings| {
                let moved = Draft::of(&invitation.over(&settings.usual), None)
                    .head_start_moved(seat, by, &solving);
                settings.usual.change_advantage(seat, |it| it.head_start = moved);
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
                if viewport.shape != Shape::Wide || visit.is_some() {
                    remembered.storage.dialogs.open(Dialog::Seat);
                }
            }
            SetUp::Player(seat, bot) => {
                change_seats(&mut remembered, |roster| seats::set_player(roster, seat, bot, &nancy))
            }
            SetUp::Face(seat, face) => {
                change_seats(&mut remembered, |roster| seats::set_face(roster, seat, face, &nancy))
            }
            SetUp::Rename(seat) => remembered.storage.dialogs.open(Dialog::Rename(seat)),
            SetUp::AcceptName => {
                if let (Some(dialog), Ok(field)) =
                    (remembered.storage.dialogs.top(), field.single())
                {
                    commands.write_message(Typed(dialog, field.value().to_string()));
                }
            }
        }
    }
}

fn refuse_pond(fault: BadPlot, Storage { words, dialogs, .. }: &mut Storage) {
    dialogs.tell(say!(words, "set-up-no-pond", cause = fault.clause(words)));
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
