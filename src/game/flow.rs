//! The states of a match, and the one function that drives it from an action to its next wait.

use bevy::{
    ecs::{schedule::ScheduleLabel, system::SystemParam},
    prelude::*,
    state::state::{FreelyMutableState, StateTransitionSystems},
};

use super::{Action, Fact, Refusal};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<State<Phase>>()
        .init_resource::<NextState<Phase>>()
        .add_message::<StateTransitionEvent<Phase>>()
        .add_schedule(PhaseTransition::schedule())
        .add_message::<Action>()
        .add_message::<Fact>()
        .add_message::<Refusal>()
        .init_resource::<Request>()
        .init_schedule(AfterAction)
        .configure_sets(
            OnEnter(Phase::Checking),
            (Check::Win, Check::Gift, Check::NextItem).chain(),
        )
        .add_systems(Update, referee.in_set(Refereeing).run_if(on_message::<Action>));
}

/// `Idle`, `Rolling`, `Planting` and `Ended` wait for an action. The rest do their work on entry and move on.
#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) enum Phase {
    #[default]
    Idle,
    RollOff,
    NextTurn,
    Rolling,
    Checking,
    Planting,
    Rabbit,
    Ended,
}

/// Bevy's transition systems, for [`Phase`] alone. `init_state` would put them in `StateTransition`,
/// where each step of a turn would also change the window's states in mid-frame, and run nine
/// systems for state-scoped entities, of which a match has none.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
struct PhaseTransition;

impl PhaseTransition {
    fn schedule() -> Schedule {
        use StateTransitionSystems::*;
        let mut schedule = Schedule::new(Self);
        schedule.configure_sets(
            (DependentTransitions, ExitSchedules, TransitionSchedules, EnterSchedules).chain(),
        );
        Phase::register_state(&mut schedule);
        schedule
    }
}

/// A full garden ends the match before a second item is offered.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub(super) enum Check {
    Win,
    Gift,
    NextItem,
}

/// Runs once for each action. The system that it concerns takes it out of [`Request`].
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct OnAction;

/// Runs when the game has answered an action, for whoever must see every [`Fact`] at once.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct AfterAction;

/// The part of `Update` that answers [`Action`] messages.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Refereeing;

#[derive(Resource, Default)]
pub(super) struct Request(pub(super) Option<Action>);

/// All that a rule can say.
#[derive(SystemParam)]
pub(super) struct Answer<'w> {
    facts: MessageWriter<'w, Fact>,
    refusals: MessageWriter<'w, Refusal>,
    phase: ResMut<'w, NextState<Phase>>,
}

impl Answer<'_> {
    pub(super) fn tell(&mut self, fact: Fact) {
        self.facts.write(fact);
    }

    pub(super) fn refuse(&mut self, refusal: Refusal) {
        self.refusals.write(refusal);
    }

    pub(super) fn go_to(&mut self, phase: Phase) {
        self.phase.set(phase);
    }
}

fn referee(world: &mut World) {
    let actions: Vec<Action> = world.resource_mut::<Messages<Action>>().drain().collect();
    for action in actions {
        settle(world, action);
    }
}

/// Plays one action at once, for a caller that needs the answer. The same answer goes out as messages.
pub(crate) fn act(world: &mut World, action: Action) -> Result<Vec<Fact>, Refusal> {
    let mut facts = world.resource::<Messages<Fact>>().get_cursor_current();
    let mut refusals = world.resource::<Messages<Refusal>>().get_cursor_current();
    settle(world, action);
    match refusals.read(world.resource()).next() {
        Some(&refusal) => Err(refusal),
        None => Ok(facts.read(world.resource()).cloned().collect()),
    }
}

/// Bevy makes one state transition a frame. Rules should finish now, so this makes them all.
fn settle(world: &mut World, action: Action) {
    world.resource_mut::<Request>().0 = Some(action);
    world.run_schedule(OnAction);
    if world.resource_mut::<Request>().0.take().is_some() {
        let refusal = out_of_turn(*world.resource::<State<Phase>>().get());
        world.write_message(refusal);
    }
    while !matches!(world.resource::<NextState<Phase>>(), NextState::Unchanged) {
        world.run_schedule(PhaseTransition);
    }
    world.run_schedule(AfterAction);
}

fn out_of_turn(phase: Phase) -> Refusal {
    match phase {
        Phase::Idle => Refusal::NoMatch,
        Phase::Planting => Refusal::PlantFirst,
        Phase::Ended => Refusal::AlreadyWon,
        Phase::Rolling => Refusal::RollFirst,
        Phase::RollOff | Phase::NextTurn | Phase::Checking | Phase::Rabbit => {
            unreachable!("the match is stuck in {phase:?}, which waits for nobody")
        }
    }
}
