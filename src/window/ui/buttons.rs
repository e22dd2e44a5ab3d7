//! A pressed button says what it is for, and shows that it was pressed.

use bevy::{
    picking::{
        hover::Hovered,
        pointer::{PointerAction, PointerInput},
    },
    prelude::*,
    ui::Pressed,
    ui_widgets::Activate,
};

use super::Control;
use crate::window::state::{Intent, WindowSystems};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<ButtonPressed>()
        .add_observer(report_press)
        .add_systems(Update, finish_quick_clicks.before(WindowSystems::Listen))
        .add_systems(Update, lift_and_sink.in_set(WindowSystems::Animate));
}

/// It becomes an intent unless the press was a slip.
#[derive(Message)]
pub(crate) struct ButtonPressed(pub(crate) Intent);

fn report_press(
    press: On<Activate>,
    controls: Query<&Control>,
    mut presses: MessageWriter<ButtonPressed>,
) {
    if let Ok(control) = controls.get(press.entity) {
        presses.write(ButtonPressed(control.intent));
    }
}

/// Bevy sends `Click` only to what was hovered a frame earlier, so it drops a tap that begins and
/// ends within one frame, and leaves the button pressed.
fn finish_quick_clicks(
    mut commands: Commands,
    mut pointers: MessageReader<PointerInput>,
    pressed: Query<(Entity, Ref<Pressed>)>,
) {
    let last_change = pointers.read().filter_map(|input| match input.action {
        PointerAction::Press(_) => Some(false),
        PointerAction::Release(_) => Some(true),
        _ => None,
    });
    if last_change.last() == Some(true) {
        for (entity, press) in &pressed {
            commands.entity(entity).remove::<Pressed>();
            if press.is_added() {
                commands.trigger(Activate { entity });
            }
        }
    }
}

/// What is drawn of a button. It moves, while the part that is pointed at stays still.
#[derive(Component)]
pub(super) struct ButtonFace;

fn lift_and_sink(
    mut faces: Query<(&ChildOf, &mut UiTransform), With<ButtonFace>>,
    buttons: Query<(&Control, &Hovered, Has<Pressed>)>,
) -> Result {
    for (button, mut transform) in &mut faces {
        let (control, hovered, pressed) = buttons.get(button.parent())?;
        let drop = match (pressed, hovered.get() && control.enabled) {
            (true, _) => 2.0,
            (false, true) => -2.0,
            (false, false) => 0.0,
        };
        transform.set_if_neq(UiTransform::from_translation(Val2::px(0.0, drop)));
    }
    Ok(())
}
