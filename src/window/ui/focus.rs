//! Where the keyboard is pointing: always on something in the top layer, and visibly so.

use bevy::{
    ecs::system::SystemParam,
    input_focus::{
        FocusCause, InputFocus, InputFocusVisible,
        directional_navigation::FocusableArea,
        navigator::find_best_candidate,
        tab_navigation::{TabIndex, TabNavigationPlugin},
    },
    math::CompassOctant,
    prelude::*,
};

use super::{Control, DialogLayer, Kind, ScreenLayer, piece::Piece, theme};
use crate::{
    window::state::{Announcer, Intent, WindowSystems},
    words::{Words, say},
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(TabNavigationPlugin).add_message::<Refocus>().add_systems(
        Update,
        (keep_focus, ring_focus, read_out_focus).chain().in_set(WindowSystems::Animate),
    );
}

/// Moves the focus off a button whose next press would be a slip.
#[derive(Message, Clone, Copy)]
pub(crate) enum Refocus {
    MainButton,
    On(Intent),
}

#[derive(SystemParam)]
pub(crate) struct Focused<'w, 's> {
    focus: ResMut<'w, InputFocus>,
    visible: ResMut<'w, InputFocusVisible>,
    dialog: Query<'w, 's, &'static Children, With<DialogLayer>>,
    screen: Query<'w, 's, &'static Children, With<ScreenLayer>>,
    pieces: Query<'w, 's, (Entity, &'static Piece, Option<&'static Control>), With<TabIndex>>,
}

impl Focused<'_, '_> {
    pub(crate) fn intent(&self) -> Option<Intent> {
        Some(self.pieces.get(self.focus.get()?).ok()?.2?.intent)
    }

    /// The same, if the button can be pressed now.
    pub(crate) fn usable_intent(&self) -> Option<Intent> {
        let control = self.pieces.get(self.focus.get()?).ok()?.2?;
        control.enabled.then_some(control.intent)
    }

    /// Whether the keyboard was used more lately than a pointer.
    pub(crate) fn is_visible(&self) -> bool {
        self.visible.0
    }

    pub(crate) fn set_visible(&mut self, visible: bool) {
        if self.visible.0 != visible {
            self.visible.0 = visible;
        }
    }

    /// Bevy's own navigator would step to buttons behind a dialog, so this gives it the top layer only.
    pub(crate) fn step(&mut self, direction: CompassOctant) {
        let spot = |(entity, piece, _): (Entity, &Piece, _)| FocusableArea {
            entity,
            position: piece.area.centre(),
            size: piece.area.size(),
        };
        let spots: Vec<FocusableArea> = self.candidates().map(spot).collect();
        let from = spots.iter().find(|spot| Some(spot.entity) == self.focus.get());

        let next = match from {
            Some(from) => find_best_candidate(from, direction, &spots, &default()),
            None => spots.first().map(|spot| spot.entity),
        };
        if next.is_some() {
            self.move_to(next);
        }
    }

    /// As Tab does, or with `backward` as Shift and Tab.
    pub(crate) fn cycle(&mut self, backward: bool) {
        let mut all: Vec<Entity> = self.candidates().map(|(entity, ..)| entity).collect();
        if backward {
            all.reverse();
        }
        let now: Option<usize> = all.iter().position(|&it: &Entity| Some(it) == self.focus.get());
        self.move_to(all.get(now.map_or(0, |at: usize| at + 1)).or(all.first()).copied());
    }

    fn return_to_primary(&mut self) {
        self.move_to(self.primary().map(|(entity, _)| entity));
    }

    fn candidates(&self) -> impl Iterator<Item = (Entity, &Piece, Option<&Control>)> {
        let layer = self.dialog.iter().chain(&self.screen).find(|nodes| !nodes.is_empty());
        self.pieces.iter_many(layer.into_iter().flatten())
    }

    /// A text field has no intent, and comes before any button. A dialog always has one.
    fn primary(&self) -> Option<(Entity, Option<Intent>)> {
        let marked = self.candidates().find_map(|(entity, piece, _)| match &piece.kind {
            Kind::Button(control, _) => control.primary.then_some((entity, Some(control.intent))),
            _ => Some((entity, None)),
        });
        let is_dialog = self.dialog.iter().any(|nodes| !nodes.is_empty());
        let first = self.candidates().next().filter(|_| is_dialog);
        marked.or(first.map(|(entity, _, control)| (entity, control.map(|control| control.intent))))
    }

    fn move_to(&mut self, target: Option<Entity>) {
        match target {
            _ if target == self.focus.get() => {}
            Some(entity) => self.focus.set(entity, FocusCause::Navigated),
            None => self.focus.clear(),
        }
    }
}

#[derive(Default)]
struct LastFrame {
    focused: Option<Intent>,
    primary: Option<Option<Intent>>,
}

fn keep_focus(mut focused: Focused, mut asked: MessageReader<Refocus>, mut last: Local<LastFrame>) {
    let mut in_reach = focused.candidates().any(|(entity, ..)| Some(entity) == focused.focus.get());
    match asked.read().last() {
        Some(Refocus::MainButton) => (last.focused, in_reach) = (None, false),
        Some(&Refocus::On(intent)) => (last.focused, in_reach) = (Some(intent), false),
        None => {}
    }
    let primary = focused.primary().map(|(_, intent)| intent);
    // A button is spawned anew when it moves or fades, and is known again by its intent.
    let twin = focused
        .candidates()
        .find(|(.., control)| control.is_some_and(|control| Some(control.intent) == last.focused))
        .map(|(entity, ..)| entity);
    // Someone who has tabbed away from the main button is left there while play goes on.
    let on_the_main_button = last.focused.is_none() || Some(last.focused) == last.primary;
    if !focused.is_visible() || (primary != last.primary && on_the_main_button) {
        focused.return_to_primary();
    } else if !in_reach {
        match twin {
            Some(_) => focused.move_to(twin),
            None => focused.return_to_primary(),
        }
    }
    *last = LastFrame { focused: focused.intent(), primary };
}

fn ring_focus(
    mut commands: Commands,
    focus: Res<InputFocus>,
    visible: Res<InputFocusVisible>,
    controls: Query<(Entity, Has<Outline>), With<Control>>,
) {
    for (control, ringed) in &controls {
        match (visible.0 && focus.get() == Some(control), ringed) {
            (true, false) => {
                commands.entity(control).insert(Outline::new(px(4), px(1), theme::FOCUS))
            }
            (false, true) => commands.entity(control).remove::<Outline>(),
            _ => continue,
        };
    }
}

fn read_out_focus(
    focus: Res<InputFocus>,
    visible: Res<InputFocusVisible>,
    controls: Query<&Control>,
    mut announcer: Announcer,
    mut last_label: Local<Option<String>>,
) {
    let focused: Option<Entity> = focus.get().filter(|_| visible.0);
    let label: Option<&String> = focused.and_then(|it: Entity| Some(&controls.get(it).ok()?.label));
    if label != last_label.as_ref() {
        *last_label = label.cloned();
        announcer.say(|words: &Words| Some(say!(words, "ui-said-button", label = label?.as_str())));
    }
}
