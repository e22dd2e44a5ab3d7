//! Whose each pad is. A gardener gets the pad that first plays for them, so one pad can be passed
//! round, and with a pad each nobody moves for another.

use bevy::{ecs::system::SystemParam, prelude::*};

use crate::{
    rules::{Name, Seat},
    window::{
        playback::Stage,
        session::{Aim, Controller, Controllers, Move, RoomWait},
        state::{Announcer, Dialog, Dialogs, Hands, Screen, WindowSystems},
    },
    words::{Words, say},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Claims>().add_systems(Update, claim.in_set(WindowSystems::Submit));
}

#[derive(Resource, Default)]
struct Claims {
    /// By name, so that they last over a rematch.
    pads: Vec<(Name, Entity)>,
    /// A pad that has never been touched may be lying in a drawer.
    in_use: Vec<Entity>,
    /// The latest press at the board, and for whom. It may turn out to be a slip.
    pressed: Option<(Name, Entity)>,
    /// It may still undo its move.
    last_mover: Option<Entity>,
}

impl Claims {
    fn of(&self, gardener: &Name) -> Option<Entity> {
        self.pads.iter().find(|(name, _)| name == gardener).map(|&(_, pad)| pad)
    }

    fn seats_of(&self, pad: Entity) -> usize {
        self.pads.iter().filter(|&&(_, other)| other == pad).count()
    }

    fn may_play(&self, pad: Entity, gardener: &Name) -> bool {
        let is_spare = |pad: Entity| self.seats_of(pad) == 0;
        match self.of(gardener) {
            Some(owned) => owned == pad || (is_spare(pad) && self.seats_of(owned) > 1),
            None => is_spare(pad) || !self.in_use.iter().copied().any(is_spare),
        }
    }
}

#[derive(SystemParam)]
pub(super) struct Owners<'w, 's> {
    claims: ResMut<'w, Claims>,
    connected: Query<'w, 's, (), With<Gamepad>>,
    screen: Res<'w, State<Screen>>,
    dialogs: Res<'w, Dialogs>,
    stage: Option<Res<'w, Stage>>,
    controllers: Res<'w, Controllers>,
    wait: Option<RoomWait<'w>>,
    aim: ResMut<'w, Aim>,
    announcer: Announcer<'w>,
}

impl Owners<'_, '_> {
    /// Any pad may work a menu, ask Nancy or hurry a computer.
    pub(super) fn allow(&mut self, pad: Entity, button: GamepadButton) -> bool {
        let claims: &mut Claims = &mut self.claims;
        claims.in_use.retain(|&other: &Entity| other != pad && self.connected.contains(other));
        claims.in_use.push(pad);

        let is_at_the_board: bool = *self.screen == Screen::Play
            && matches!(self.dialogs.top(), None | Some(Dialog::RealDice(_)));
        let (true, Some(stage), Some(wait)) = (is_at_the_board, &self.stage, &self.wait) else {
            return true;
        };
        let is_here = |seat: Seat| self.controllers.of(seat) == Controller::Here;
        let is_for_anyone: bool = match button {
            GamepadButton::Start | GamepadButton::Select => true,
            GamepadButton::West => claims.last_mover == Some(pad),
            _ => false,
        };
        if is_for_anyone || !is_here(wait.mover()) || stage.ending.is_some() {
            return true;
        }

        claims.pads.retain(|(name, owned): &(Name, Entity)| {
            self.connected.contains(*owned)
                && stage.seats().any(|seat: Seat| is_here(seat) && stage.name(seat) == name)
        });
        let gardener: &Name = stage.name(wait.mover());
        let may_play: bool = claims.may_play(pad, gardener);
        self.aim.has_refused_a_pad = !may_play;
        if may_play {
            claims.pressed = Some((gardener.clone(), pad));
        } else {
            let name: &str = gardener.as_str();
            self.announcer.say(|words: &Words| say!(words, "pad-not-yours", name = name));
        }
        may_play
    }
}

fn claim(mut moves: MessageReader<Move>, hands: Res<Hands>, mut claims: ResMut<Claims>) {
    for _ in moves.read().filter(|made: &&Move| made.by == Controller::Here) {
        if let Some((gardener, pad)) = claims.pressed.take().filter(|_| *hands == Hands::OnAPad) {
            claims.pads.retain(|(name, _): &(Name, Entity)| *name != gardener);
            claims.pads.push((gardener, pad));
            claims.last_mover = Some(pad);
        }
    }
}
