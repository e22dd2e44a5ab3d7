//! Keeping the match here in step with the room's, through the game's own systems.

use bevy::{ecs::system::SystemParam, prelude::*, window::RequestRedraw};

use super::{Party, party};
use crate::{
    net::RoomState,
    record::{Prompt, Record},
    rules::Seat,
    window::{
        playback::{Playback, Stage},
        session::{
            Awaited, Controller, Controllers, Nudge, ShowPosition, Visit, play::Prompted, table,
        },
        state::{Announcer, AnyMode, Dialog, Dialogs, Mode, Screen, WindowSystems, intent::Start},
    },
    words::{Cause, Words, say},
};

/// Any more at once are shown as a position, not acted out.
const MOST_STEPS_ACTED: usize = 8;
/// How far the pictures may fall behind people who play at a quicker speed.
const MOST_TURNS_BEHIND: usize = 3;

pub(super) fn plugin(app: &mut App) {
    let at_once = (party::join, party::follow).chain().run_if(party::is_on);
    let in_turn = (party::leave.run_if(resource_exists::<Party>), follow_record)
        .chain()
        .run_if(not(party::is_on));
    // In turn first, so that it does not also take up the game that a party has just finished.
    let follow_room = (follow_seats, in_turn, at_once)
        .chain()
        .after(WindowSystems::Decide)
        .before(WindowSystems::Load)
        .run_if(is_staying.and_then(is_following));
    let nudge = nudge.run_if(on_message::<Prompted>.and_then(in_state(Mode::Online)));
    app.add_systems(Update, (follow_room, nudge.in_set(WindowSystems::Arrange)));
}

/// Nothing else has asked for another screen or game in this frame.
fn is_staying(next: Res<NextState<Screen>>, mut starts: MessageReader<Start>) -> bool {
    starts.read().count() == 0 && matches!(*next, NextState::Unchanged)
}

fn is_at_the_table(screen: &State<Screen>, mode: &AnyMode) -> bool {
    mode.is(Mode::Online) && matches!(**screen, Screen::RollOff | Screen::Play | Screen::Results)
}

/// Whoever is looking back over the last game is left to finish, until their turn comes in the next.
fn is_following(visit: Option<Res<Visit>>, screen: Res<State<Screen>>, mode: AnyMode) -> bool {
    let Some(state) = visit.as_ref().and_then(|visit| visit.state()) else { return false };
    let is_our_turn: bool = state.you.iter().any(|&seat: &Seat| state.progress.awaits(seat));
    is_at_the_table(&screen, &mode) || is_our_turn || *screen == Screen::Lobby
}

fn follow_seats(mut commands: Commands, visit: Res<Visit>, mut controllers: ResMut<Controllers>) {
    if let Some(RoomState { record: Some(record), you, .. }) = visit.state()
        && controllers.set_if_neq(Controllers::in_a_room(&record.setup().roster, you))
    {
        commands.insert_resource(Awaited::default());
    }
}

fn follow_record(
    mut commands: Commands,
    visit: Res<Visit>,
    screen: Res<State<Screen>>,
    mode: AnyMode,
    here: Option<Res<Record>>,
    mut catching_up: CatchingUp,
) {
    let is_at_the_table: bool = is_at_the_table(&screen, &mode);
    let Some(RoomState { record: Some(record), .. }) = visit.state() else {
        if is_at_the_table {
            catching_up.dialogs.close_all();
            commands.set_state(Screen::Lobby);
        }
        return;
    };
    let shown: Option<&Record> = here.as_deref().filter(|_| is_at_the_table);
    if shown == Some(record) {
        *catching_up.acted = None;
    } else {
        commands.insert_resource(Awaited::default());
        catching_up.to(record, shown, &mut commands);
    }
}

#[derive(SystemParam)]
struct CatchingUp<'w, 's> {
    stage: Option<Res<'w, Stage>>,
    words: Res<'w, Words>,
    playback: ResMut<'w, Playback>,
    dialogs: ResMut<'w, Dialogs>,
    announcer: Announcer<'w>,
    /// The record whose steps last went to the game. If it is still news, the rules here refused one.
    acted: Local<'s, Option<Record>>,
}

impl CatchingUp<'_, '_> {
    fn to(&mut self, record: &Record, shown: Option<&Record>, commands: &mut Commands) {
        let is_same_game: bool =
            shown.is_some_and(|shown: &Record| shown.fingerprint() == record.fingerprint());
        self.dialogs
            .close_where(|open: Dialog| !is_same_game || matches!(open, Dialog::RealDice(_)));
        let was_refused: bool = self.acted.as_ref() == Some(record);
        let first: Option<usize> =
            shown.filter(|shown| record.starts_with(shown)).map(Record::step_count);
        if let Some(first) = first
            .filter(|first: &usize| !was_refused && record.step_count() - first <= MOST_STEPS_ACTED)
        {
            return self.act_out(record, first, commands);
        }
        if let Err(problem) = record.judge() {
            self.dialogs.tell(say!(
                self.words,
                "online-refused",
                cause = problem.clause(&self.words)
            ));
            return commands.set_state(Screen::Online);
        }
        if !is_same_game && record.step_count() == 0 {
            commands.write_message(record.opening());
            return table::enter(commands, Mode::Online, Screen::RollOff);
        }
        if shown.is_some_and(|shown: &Record| shown.starts_with(record)) {
            self.announcer.say(|words| say!(words, "ui-said-undone"));
        }
        commands.write_message(ShowPosition::Of(record.clone().into(), Mode::Online));
    }

    fn act_out(&mut self, record: &Record, first: usize, commands: &mut Commands) {
        let told: usize = self.stage.as_ref().map_or(0, |stage| stage.turns.len());
        if record.turn_count() > told + MOST_TURNS_BEHIND {
            self.playback.skip();
        }
        for action in (first..).map_while(|index: usize| record.action(index)) {
            commands.write_message(action);
        }
        *self.acted = Some(record.clone());
        commands.write_message(RequestRedraw);
    }
}

fn nudge(awaited: Res<Awaited>, mut nudges: MessageWriter<Nudge>) {
    if matches!(awaited.by(Controller::Here), Some(Prompt::Roll(_) | Prompt::RealDice)) {
        nudges.write(Nudge::YourTurn);
    }
}
