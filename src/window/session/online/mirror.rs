//! Keeping the match here in step with the room's, through the game's own systems.

use bevy::{ecs::system::SystemParam, prelude::*, window::RequestRedraw};

use crate::window::session::play::Prompted;
use crate::window::state::intent::Start;
use crate::words::Cause;
use crate::{
    net::Next,
    record::{Prompt, Record},
    window::{
        playback::{Playback, Stage},
        session::{Awaited, Controller, Controllers, Nudge, ShowPosition, Visit, table},
        state::{Announcer, AnyMode, Dialog, Dialogs, Mode, Screen, WindowSystems},
    },
    words::{Words, say},
};

/// Any more at once are shown as a position, not acted out.
const MOST_STEPS_ACTED: usize = 8;
/// How far the pictures may fall behind people who play at a quicker speed.
const MOST_TURNS_BEHIND: usize = 3;

pub(super) fn plugin(app: &mut App) {
    let follow_room =
        follow_room.after(WindowSystems::Decide).before(WindowSystems::Load).run_if(is_staying);
    let nudge = nudge.run_if(on_message::<Prompted>.and_then(in_state(Mode::Online)));
    app.add_systems(Update, (follow_room, nudge.in_set(WindowSystems::Arrange)));
}

/// Nothing else has asked for another screen or game in this frame.
fn is_staying(next: Res<NextState<Screen>>, mut starts: MessageReader<Start>) -> bool {
    starts.read().count() == 0 && matches!(*next, NextState::Unchanged)
}

/// Whoever is looking back over the last game is left to finish, until their turn comes in the next.
fn follow_room(
    mut commands: Commands,
    visit: If<Res<Visit>>,
    screen: Res<State<Screen>>,
    mode: AnyMode,
    here: Option<Res<Record>>,
    mut controllers: ResMut<Controllers>,
    mut catching_up: CatchingUp,
) {
    let Some(state) = visit.state() else { return };
    let is_at_the_table: bool = mode.is(Mode::Online)
        && matches!(**screen, Screen::RollOff | Screen::Play | Screen::Results);
    let is_our_turn: bool =
        state.progress.next.is_some_and(|next: Next| state.you.contains(&next.seat));
    if !(is_at_the_table || is_our_turn || *screen == Screen::Lobby) {
        return;
    }
    let Some(record) = &state.record else {
        if is_at_the_table {
            catching_up.dialogs.close_all();
            commands.set_state(Screen::Lobby);
        }
        return;
    };
    let shown: Option<&Record> = here.as_deref().filter(|_| is_at_the_table);
    let has_news: bool = shown != Some(record);
    if controllers.set_if_neq(Controllers::in_a_room(&record.setup().roster, &state.you))
        || has_news
    {
        commands.insert_resource(Awaited::default());
    }
    if has_news {
        catching_up.to(record, shown, &mut commands);
    } else {
        *catching_up.acted = None;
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
