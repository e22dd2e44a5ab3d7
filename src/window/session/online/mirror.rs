//! Keeping the match here in step with the room's, through the game's own systems.

use bevy::prelude::*;

use super::{Nudge, Visit};
use crate::{
    album::{Album, GameKey},
    game::{self, Game},
    record::{Prompt, Record},
    window::{
        playback::{Playback, Stage},
        session::{Awaited, Controller, Controllers, table, turns::Asked},
        state::{Announcer, Dialog, Dialogs, Mode, Remembered, Screen, Today, WindowSystems},
    },
    words::{Cause, Words, say},
};

/// Any more at once are shown as a position, not acted out.
const MOST_STEPS_ACTED: usize = 8;
/// How far the pictures may fall behind people who play at a quicker speed.
const MOST_TURNS_BEHIND: usize = 3;

pub(super) fn plugin(app: &mut App) {
    let online = || in_state(Mode::Online);
    let add_to_album =
        add_to_album.run_if(online().and_then(resource_exists_and_changed::<Record>));
    let nudge = nudge.run_if(on_message::<Asked>.and_then(online()));
    app.add_systems(
        Update,
        follow_room.in_set(WindowSystems::Submit).run_if(resource_exists::<Visit>),
    )
    .add_systems(Update, add_to_album.in_set(WindowSystems::Follow))
    .add_systems(Update, nudge.in_set(WindowSystems::Arrange));
}

/// Whoever is looking back over the last game is left to finish.
fn follow_room(world: &mut World) {
    let (screen, mode) = (**world.resource::<State<Screen>>(), **world.resource::<State<Mode>>());
    let is_at_the_table =
        mode == Mode::Online && matches!(screen, Screen::RollOff | Screen::Play | Screen::Results);
    let visit = world.resource::<Visit>();
    let Some(state) = visit.state().filter(|_| is_at_the_table || screen == Screen::Lobby) else {
        return;
    };
    let Some(record) = &state.record else {
        if is_at_the_table {
            world.resource_mut::<Dialogs>().close_all();
            world.resource_mut::<NextState<Screen>>().set(Screen::Lobby);
        }
        return;
    };
    let shown = world.get_resource::<Record>().filter(|_| is_at_the_table);
    let news = (shown != Some(record)).then(|| (record.clone(), shown.cloned()));
    let controllers = Controllers::in_a_room(&record.setup().roster, visit.own_seats());
    if world.resource_mut::<Controllers>().set_if_neq(controllers) || news.is_some() {
        world.insert_resource(Awaited::default());
    }
    if let Some((record, shown)) = news {
        catch_up(world, &record, shown.as_ref());
    }
}

fn catch_up(world: &mut World, record: &Record, shown: Option<&Record>) {
    let is_same_game = shown.is_some_and(|shown| shown.fingerprint() == record.fingerprint());
    let mut dialogs = world.resource_mut::<Dialogs>();
    dialogs.close_where(|open| !is_same_game || matches!(open, Dialog::RealDice(_)));
    let is_acted = match shown {
        Some(shown) if record.starts_with(shown) => act_out(world, record, shown.step_count()),
        _ if !is_same_game && record.step_count() == 0 => {
            let has_begun = game::act(world, record.opening()).is_ok();
            table::enter(world, Mode::Online, Screen::RollOff);
            has_begun
        }
        _ => false,
    };
    if is_acted {
        return;
    }
    if let Err(problem) = record.judge() {
        let words = world.resource::<Words>();
        let notice = say!(words, "online-refused", cause = problem.clause(words));
        world.resource_mut::<Dialogs>().tell(notice);
        return world.resource_mut::<NextState<Screen>>().set(Screen::Online);
    }
    if shown.is_some_and(|shown| shown.starts_with(record)) {
        let announce =
            |mut announcer: Announcer| announcer.say(|words| say!(words, "ui-said-undone"));
        world.run_system_cached(announce).expect("it needs only the words");
    }
    table::show(world, record, Mode::Online);
}

/// False if the steps from `first` on are too many, or the rules here refuse one.
fn act_out(world: &mut World, record: &Record, first: usize) -> bool {
    let told = world.get_resource::<Stage>().map_or(0, |stage| stage.turns.len());
    if record.turn_count() > told + MOST_TURNS_BEHIND {
        world.resource_mut::<Playback>().skip();
    }
    let mut actions = (first..).map_while(|index| record.action(index));
    record.step_count() - first <= MOST_STEPS_ACTED
        && actions.all(|it| game::act(world, it).is_ok())
}

/// Only where someone played. The room keeps its own score, so the running one is left alone.
fn add_to_album(
    game: Game,
    record: Res<Record>,
    visit: If<Res<Visit>>,
    today: Res<Today>,
    mut album: Remembered<Album>,
) {
    if game.is_over() && !visit.is_watching() && album.get().game(GameKey::of(&record)).is_none() {
        let told = record.told().expect("it has just been played");
        album.change(|album| album.add(&record, &told, today.0));
    }
}

fn nudge(awaited: Res<Awaited>, mut nudges: MessageWriter<Nudge>) {
    if matches!(awaited.from(Controller::Here), Some(Prompt::Roll(_) | Prompt::RealDice)) {
        nudges.write(Nudge::YourTurn);
    }
}
