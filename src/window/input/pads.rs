//! Gamepads. Each button stands for a key, so a pad goes through the same gate and does the same things.

use std::time::Duration;

use bevy::{
    ecs::system::SystemParam,
    input::{gamepad::GamepadButtonStateChangedEvent, keyboard::Key},
    prelude::*,
    window::{PrimaryWindow, WindowEvent},
};

use super::{keyboard::KeyPressed, keys::Context, pad_owners::Owners};
use crate::window::{
    state::{
        CheckStore, Dialog, Dialogs, Hands, Intent,
        intent::{Nav, Turn},
        is_press,
    },
    ui::{Focused, Stirred},
};

/// How far a stick must lean to count, and how far it may fall back and still be held.
const PUSHED: f32 = 0.6;
pub(crate) const STILL_HELD: f32 = 0.4;
const FIRST_REPEAT: Duration = Duration::from_millis(450);
const NEXT_REPEAT: Duration = Duration::from_millis(140);

const DIRECTIONS: [(GamepadButton, Vec2); 4] = [
    (GamepadButton::DPadUp, Vec2::Y),
    (GamepadButton::DPadDown, Vec2::NEG_Y),
    (GamepadButton::DPadLeft, Vec2::NEG_X),
    (GamepadButton::DPadRight, Vec2::X),
];

pub(super) fn plugin(app: &mut App) {
    app.register_required_components::<Gamepad, Held>().add_plugins(super::pad_owners::plugin);
}

/// The direction in which a pad is held, and when that next counts as a press.
#[derive(Component, Default)]
pub(super) struct Held(Option<(GamepadButton, Duration)>);

fn key_for(button: GamepadButton) -> Option<Key> {
    let letter = |it: &str| Key::Character(it.into());
    Some(match button {
        GamepadButton::South => Key::Enter,
        GamepadButton::East => Key::Escape,
        GamepadButton::North => letter("h"),
        GamepadButton::West => letter("u"),
        GamepadButton::Select => letter("n"),
        GamepadButton::LeftTrigger2 => letter("-"),
        GamepadButton::RightTrigger2 => letter("+"),
        GamepadButton::DPadUp => Key::ArrowUp,
        GamepadButton::DPadDown => Key::ArrowDown,
        GamepadButton::DPadLeft => Key::ArrowLeft,
        GamepadButton::DPadRight => Key::ArrowRight,
        _ => return None,
    })
}

/// What the four face buttons would do now.
#[derive(SystemParam)]
pub(crate) struct PadPrompts<'w, 's> {
    hands: Res<'w, Hands>,
    context: Context<'w>,
    focused: Focused<'w, 's>,
}

impl PadPrompts<'_, '_> {
    /// `None` unless a pad is in use.
    pub(crate) fn button_for(&self, intent: Intent) -> Option<GamepadButton> {
        match intent {
            _ if *self.hands != Hands::OnAPad => None,
            _ if self.focused.intent() == Some(intent) => Some(GamepadButton::South),
            _ if self.context.way_back() == intent => Some(GamepadButton::East),
            Intent::Turn(Turn::Hint) => Some(GamepadButton::North),
            Intent::Turn(Turn::Undo) => Some(GamepadButton::West),
            _ => None,
        }
    }
}

impl Held {
    /// A stick counts as the D-pad, and both repeat. `tapped` is a direction that was just pressed.
    fn press(&mut self, pad: &Gamepad, tapped: bool, now: Duration) -> Option<GamepadButton> {
        let lean = |&(button, way): &(GamepadButton, Vec2)| {
            let is_held: bool = self.0.is_some_and(|(held, _)| held == button);
            (pad.dpad() + pad.left_stick()).dot(way) - if is_held { STILL_HELD } else { PUSHED }
        };
        let most = DIRECTIONS.iter().max_by(|one, other| lean(one).total_cmp(&lean(other)));
        let pushed: Option<GamepadButton> = most.filter(|it| lean(it) > 0.0).map(|it| it.0);
        let wait: Duration = match self.0 {
            Some((held, due)) if Some(held) == pushed && now < due && !tapped => return None,
            Some((held, _)) if Some(held) == pushed && !tapped => NEXT_REPEAT,
            _ => FIRST_REPEAT,
        };
        self.0 = pushed.map(|button: GamepadButton| (button, now + wait));
        pushed.filter(|_| !tapped)
    }
}

/// A window without the focus leaves the pads to whatever has it.
pub(super) fn read_pads(
    mut commands: Commands,
    mut changes: MessageReader<GamepadButtonStateChangedEvent>,
    mut events: MessageReader<WindowEvent>,
    time: Res<Time<Real>>,
    window: Single<&Window, With<PrimaryWindow>>,
    dialogs: Res<Dialogs>,
    mut pads: Query<(Entity, &Gamepad, &mut Held)>,
    mut owners: Owners,
    mut hands: ResMut<Hands>,
    mut focused: Focused,
    mut keys: MessageWriter<KeyPressed>,
) {
    if events.read().filter(|event: &&WindowEvent| is_press(event)).count() > 0 {
        hands.set_if_neq(Hands::OnKeysOrPointer);
    }
    let pressed = changes.read().filter(|change| change.state.is_pressed());
    let mut presses: Vec<(Entity, GamepadButton)> =
        pressed.map(|change| (change.entity, change.button)).collect();
    if !window.focused {
        return;
    }
    for (entity, pad, mut held) in &mut pads {
        let tapped: bool = DIRECTIONS.iter().any(|it| presses.contains(&(entity, it.0)));
        presses.extend(held.press(pad, tapped, time.elapsed()).map(|button| (entity, button)));
        if held.0.is_some() {
            commands.write_message(Stirred);
        }
    }
    for (pad, button) in presses {
        hands.set_if_neq(Hands::OnAPad);
        commands.write_message(CheckStore);
        if !owners.allow(pad, button) {
            continue;
        }
        focused.set_visible(true);
        match button {
            GamepadButton::LeftTrigger | GamepadButton::RightTrigger => {
                focused.cycle(button == GamepadButton::LeftTrigger);
                keys.write(KeyPressed::standing_for(Key::Tab));
            }
            GamepadButton::Start => {
                let is_open: bool = dialogs.top() == Some(Dialog::Menu);
                let menu: Nav = if is_open { Nav::Close } else { Nav::Open(Dialog::Menu) };
                commands.write_message(Intent::from(menu));
            }
            _ => {
                keys.write_batch(key_for(button).map(KeyPressed::standing_for));
            }
        }
    }
}
