//! Tells a press that is meant from a slip: the second of a double press, which may land on
//! something that the first brought up, or one of a run of presses that hurry the computer.

use std::time::Duration;

use bevy::{
    ecs::system::SystemParam,
    picking::pointer::{PointerAction, PointerInput},
    prelude::*,
    window::RequestRedraw,
};

use super::keyboard::KeyPressed;
use crate::window::{
    playback::{Playback, Stage},
    session::{Awaited, Controller, Controllers},
    state::{
        CaughtUp, Dialogs, Intent, Screen,
        intent::{Nav, Turn},
    },
    ui::{ButtonPressed, Focused, TopLayer, Viewport},
};

/// Longer than the gap in a double-click, and shorter than it takes to choose a square.
const DOUBLE_PRESS: Reach = Reach { time: Duration::from_millis(350), distance: 24.0 };
/// Someone who drums on the screen to hurry the computer is slower, and wanders further.
const DRUMMING: Reach = Reach { time: Duration::from_secs(1), distance: 80.0 };

struct Reach {
    time: Duration,
    distance: f32,
}

#[derive(Clone, Copy)]
struct Press {
    when: Duration,
    /// `None` for a key.
    at: Option<Vec2>,
    /// `None` on the garden, the lawn or a button that cannot be used.
    target: Option<Intent>,
    /// The screen that it, or the run of presses that it ends, set out to hurry.
    hurries: Option<Screen>,
}

impl Press {
    fn follows(&self, earlier: &Self, reach: Reach) -> bool {
        let is_near = match (self.at, earlier.at) {
            (Some(here), Some(there)) => here.distance(there) <= reach.distance,
            (here, there) => here == there,
        };
        is_near && self.when < earlier.when + reach.time
    }
}

/// Times are of the real clock.
#[derive(Resource, Default)]
pub(crate) struct Gate {
    now: Duration,
    latest: Option<Press>,
    /// Of the press that is in progress. A screen reader's comes with none, and is never a slip.
    is_slip: bool,
    is_held: bool,
    no_repeat_until: Duration,
    no_move_until: Duration,
    no_skip_until: Duration,
    /// Of any key or pointer, slip or not.
    pub(crate) last_touched: Duration,
}

impl Gate {
    /// Whether any press would count now.
    pub(crate) fn is_open(&self) -> bool {
        let reach = |press: Press| press.hurries.map_or(DOUBLE_PRESS, |_| DRUMMING).time;
        let calm = self.latest.map_or(Duration::ZERO, |press| press.when + reach(press));
        self.now >= calm.max(self.no_move_until).max(self.no_repeat_until)
    }

    pub(super) fn press_counts(&self) -> bool {
        !self.is_slip
    }

    fn judge(&mut self, at: Option<Vec2>, target: Option<Intent>, situation: &Situation) {
        let mut press = Press { when: self.now, at, target, hurries: None };
        let plants = matches!(target, None | Some(Intent::Turn(Turn::PlantAtCursor)));
        let may_repeat = target.is_some_and(Intent::repeats) || self.now >= self.no_repeat_until;
        let is_double = self.latest.is_some_and(|latest| {
            press.follows(&latest, DOUBLE_PRESS) && !(latest.target == target && may_repeat)
        });
        let drummed = self.latest.filter(|latest| press.follows(latest, DRUMMING));
        let drummed = drummed.and_then(|latest| latest.hurries);
        let drummed = drummed.filter(|&screen| plants || screen != **situation.screen);
        let is_early = target.is_none_or(Intent::is_move)
            && (self.now < self.no_move_until
                || (situation.is_animating() && !situation.is_asked()));

        let begins_to_hurry = target.is_none() && situation.is_nobodys_turn_here();
        press.hurries = drummed.or(begins_to_hurry.then_some(**situation.screen));
        self.is_slip = is_double || drummed.is_some() || is_early;
        if self.is_slip {
            self.no_move_until = self.now + DOUBLE_PRESS.time;
        }
        self.latest = Some(press);
    }

    fn admit(&mut self, intent: Intent) -> bool {
        if self.is_slip {
            return false;
        }
        let later = self.now + DOUBLE_PRESS.time;
        self.no_repeat_until = later;
        if intent.is_move() {
            self.no_move_until = later;
            self.no_skip_until = later;
        }
        // On a slow frame, both halves of a double press arrive together.
        self.is_slip = intent.is_move() || !intent.repeats();
        true
    }
}

#[derive(SystemParam)]
pub(super) struct Situation<'w> {
    screen: Res<'w, State<Screen>>,
    dialogs: Res<'w, Dialogs>,
    playback: ResMut<'w, Playback>,
    stage: Option<Res<'w, Stage>>,
    controllers: Res<'w, Controllers>,
    awaited: Res<'w, Awaited>,
}

impl Situation<'_> {
    fn is_animating(&self) -> bool {
        self.dialogs.top().is_none() && self.playback.is_playing()
    }

    fn is_asked(&self) -> bool {
        self.awaited.by(Controller::Here).is_some()
    }

    fn is_nobodys_turn_here(&self) -> bool {
        let is_elsewhere = |stage: &Stage| {
            stage.ending.is_some() || self.controllers.of(stage.seat) != Controller::Here
        };
        *self.screen == Screen::Play
            && self.dialogs.top().is_none()
            && self.stage.as_deref().is_some_and(is_elsewhere)
    }
}

pub(super) fn judge_presses(
    mut pointers: MessageReader<PointerInput>,
    mut keys: MessageReader<KeyPressed>,
    mut caught_up: MessageReader<CaughtUp>,
    time: Res<Time<Real>>,
    viewport: Res<Viewport>,
    top: TopLayer,
    focused: Focused,
    mut situation: Situation,
    mut gate: ResMut<Gate>,
    mut presses: MessageWriter<ButtonPressed>,
) {
    gate.now = time.elapsed();
    let mut wants_to_skip = false;
    for input in pointers.read() {
        let point = input.location.position / viewport.scale;
        match input.action {
            PointerAction::Press(PointerButton::Primary) => {
                let target = top.sheet().intent_at(point);
                gate.judge(Some(point), target, &situation);
                (gate.is_held, gate.last_touched) = (true, gate.now);
                wants_to_skip |= target.is_none();
                if top.sheet().is_backdrop_at(point) {
                    presses.write(ButtonPressed(Nav::Close.into()));
                }
            }
            PointerAction::Press(_) => (gate.is_slip, gate.is_held) = (true, true),
            PointerAction::Release(_) | PointerAction::Cancel => gate.is_held = false,
            PointerAction::Move { .. } | PointerAction::Scroll { .. } => {}
        }
    }
    for key in keys.read().filter(|key| !key.repeat) {
        gate.last_touched = gate.now;
        if key.activates() {
            gate.judge(None, focused.usable_intent(), &situation);
            wants_to_skip |= focused.usable_intent().is_none_or(Intent::is_move);
        } else {
            // Whoever presses another key in between is not pressing twice by mistake.
            gate.latest = None;
            wants_to_skip |= key.arrow().is_some();
        }
    }
    if caught_up.read().count() > 0 {
        let target = gate.latest.and_then(|press| press.target);
        gate.is_slip |= matches!(target, None | Some(Intent::Turn(_) | Intent::SetUp(_)));
    }
    if wants_to_skip && situation.is_animating() && gate.now >= gate.no_skip_until {
        situation.playback.skip();
    }
}

pub(super) fn pass_presses(
    mut presses: MessageReader<ButtonPressed>,
    mut gate: ResMut<Gate>,
    mut intents: MessageWriter<Intent>,
    mut redraws: MessageWriter<RequestRedraw>,
) {
    intents.write_batch(presses.read().map(|press| press.0).filter(|&intent| gate.admit(intent)));
    if !gate.is_held {
        gate.is_slip = false;
    }
    if !gate.is_open() {
        redraws.write(RequestRedraw);
    }
}
