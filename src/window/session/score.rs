//! Adding the family's own games to the album and to their running score.

use bevy::prelude::*;

use super::{GameInPlay, even_up};
use crate::{
    album::Album,
    game::Game,
    record::Record,
    rules::Challenge,
    window::state::{Mode, Remembered, Settings, Today, WindowSystems},
};

pub(super) fn plugin(app: &mut App) {
    let moved = in_state(Mode::Playing).and_then(resource_exists_and_changed::<Record>);
    app.add_systems(Startup, carry_over)
        .add_systems(Update, add_win.in_set(WindowSystems::Follow).run_if(moved));
}

type Books<'w, 's> = ParamSet<'w, 's, (Remembered<'static, Settings>, Remembered<'static, Album>)>;

fn carry_over(settings: Res<Settings>, mut album: Remembered<Album>) {
    if !settings.scores_in_album {
        album.change(|album| album.carry_over(settings.scores.all_wins()));
    }
}

/// A win is counted before its game is saved as finished, so that a kill cannot lose it.
pub(super) fn add_win(
    game: Game,
    record: Res<Record>,
    in_play: Res<GameInPlay>,
    today: Res<Today>,
    mut books: Books,
) {
    let Some(winner) = game.winner().filter(|_| in_play.scores && !in_play.game.finished) else {
        return;
    };
    let told = record.told().expect("it has just been played");
    books.p1().change(|album| album.add(&record, &told, today.0));
    // A challenge has stars instead.
    if Challenge::of(&told.setup, today.0).is_none() {
        books.p0().change(|settings| {
            if settings.scores.add_win(&record, winner) {
                settings.scores_in_album = true;
                even_up::move_winners_step(settings, &told.setup, winner, -1);
            }
        });
    }
}

pub(super) fn take_back_win(
    game: Game,
    record: Res<Record>,
    in_play: Res<GameInPlay>,
    mut books: Books,
) {
    let Some(winner) = game.winner().filter(|_| in_play.scores) else { return };
    books.p1().change(|album| album.remove(&record));
    books.p0().change(|settings| {
        if settings.scores.take_back_win(&record, winner) {
            even_up::move_winners_step(settings, &record.setup(), winner, 1);
        }
    });
}
