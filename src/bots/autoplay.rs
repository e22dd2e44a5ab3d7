//! A whole match between bots, through the same actions that people use.

use super::decide;
use crate::{
    game::{Action, Fact, Phase, Table},
    rules::Setup,
};

/// Plays until someone wins, showing `watch` the facts of each action.
///
/// # Panics
/// If a seat is a person's.
pub(crate) fn play_match(table: &mut Table, setup: Setup, mut watch: impl FnMut(Vec<Fact>)) {
    let mut action = Action::start(setup);
    loop {
        watch(table.act(action).expect("a bot chooses among the places that fit"));
        let game = table.game();
        if game.phase() == Phase::Ended {
            return;
        }
        let level = game.gardener(game.turn().seat).bot.expect("every seat is a bot's");
        action = game.offer().map_or(Action::Roll, |offer| Action::Plant(decide(level, &offer)));
    }
}
