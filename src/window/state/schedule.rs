//! The order of a frame.

use bevy::prelude::*;

use crate::game::Refereeing;

pub(super) fn plugin(app: &mut App) {
    use WindowSystems::*;
    let deciding = (CatchUp, Listen, Route, Decide, Load, Decided, Act, Submit);
    let showing = (Play, Follow, Played, Arrange, Draw, Spawn, Animate);
    app.configure_sets(Update, (deciding.chain(), Refereeing, showing.chain()).chain())
        .add_systems(Update, (apply_states.in_set(Decided), apply_states.in_set(Played)));
}

/// The game's own [`Refereeing`] comes between `Submit` and `Play`.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum WindowSystems {
    /// What other windows have stored is taken up.
    CatchUp,
    /// Raw input becomes intents.
    Listen,
    Route,
    /// Each intent is handled.
    Decide,
    /// Another position is put on the table, if one was asked for.
    Load,
    Decided,
    /// Bots and replays choose their moves.
    Act,
    /// The awaited move goes to the game, or to its room.
    Submit,
    /// Facts become beats on the stage.
    Play,
    /// The session saves, scores, chooses the screen and asks for the next move.
    Follow,
    Played,
    /// The aim and the board are fitted to the stage.
    Arrange,
    /// The stage becomes sheets of pieces, props and sounds.
    Draw,
    Spawn,
    Animate,
}

/// Bevy would wait for the next frame, and draw this one half in the old state.
fn apply_states(world: &mut World) {
    world.run_schedule(StateTransition);
}
