//! Entering a game that has ended in the album, and reading its running score back.

use bevy::prelude::*;

use super::even_up;
use crate::{
    album::{Album, FinishedGame, Member, OldScores, Score, Stars, TeamScore},
    game::Game,
    record::{Record, SavedGame},
    rules::{Challenge, Setup},
    window::{
        session::GameInPlay,
        state::{Mode, Remembered, Settings, Today, WindowSystems},
    },
};

pub(super) fn plugin(app: &mut App) {
    let at_home =
        end_at_home.run_if(in_state(Mode::Playing).and_then(resource_exists_and_changed::<Record>));
    app.add_message::<GameEnded>()
        .add_message::<EndTakenBack>()
        .init_resource::<Standings>()
        .add_systems(
            Update,
            (carry_over, take_back, at_home, enter, stand)
                .chain()
                .in_set(Scoring)
                .in_set(WindowSystems::Follow),
        );
}

#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Scoring;

/// A game in which this device had seats, at home or in a room. Saying it again changes nothing.
#[derive(Message)]
pub(crate) struct GameEnded(pub(crate) FinishedGame);

/// That finished game came of a mistyped roll.
#[derive(Message)]
pub(crate) struct EndTakenBack(pub(crate) Record);

/// What the album says of the game on the table.
#[derive(Resource, Default)]
pub(crate) struct Standings {
    pub(crate) is_in_album: bool,
    /// Its player's best for that garden, if it is a challenge.
    pub(crate) stars: Option<Stars>,
    pub(crate) score: Option<Score>,
    pub(crate) team_score: Option<TeamScore>,
}

/// The settings let go of their old scores once the album is known to have stored them.
fn carry_over(mut settings: Remembered, mut album: Remembered<Album>) {
    let old: &OldScores = &settings.get().old_scores;
    if *old != OldScores::default() && album.is_stored() {
        album.change(|album: &mut Album| album.carry_over(old));
        if album.is_stored() {
            settings.change(|settings: &mut Settings| settings.old_scores = OldScores::default());
        }
    }
}

fn end_at_home(
    game: Game,
    record: Res<Record>,
    in_play: Res<GameInPlay>,
    mut ends: MessageWriter<GameEnded>,
) {
    let was_over: bool = in_play.game.as_ref().is_some_and(|it: &SavedGame| it.finished);
    if game.is_over() && in_play.scores && !was_over {
        ends.write(GameEnded(FinishedGame::at_home(record.clone())));
    }
}

fn enter(
    mut ends: MessageReader<GameEnded>,
    today: Res<Today>,
    mut album: Remembered<Album>,
    mut settings: Remembered,
) {
    for GameEnded(game) in ends.read() {
        let Ok(told) = game.record.told() else { continue };
        if album.enter(|album: &mut Album| album.add(game, &told, today.0)) && game.is_at_home {
            settings.change(|settings: &mut Settings| {
                even_up::move_winners_step(&mut settings.usual, &told, -1)
            });
        }
    }
}

fn take_back(
    mut ends: MessageReader<EndTakenBack>,
    mut album: Remembered<Album>,
    mut settings: Remembered,
) {
    for EndTakenBack(record) in ends.read() {
        if album.enter(|album: &mut Album| album.take_back(record))
            && let Ok(told) = record.told()
        {
            settings.change(|settings: &mut Settings| {
                even_up::move_winners_step(&mut settings.usual, &told, 1)
            });
        }
    }
}

fn stand(game: Game, record: Res<Record>, album: Res<Album>, mut standings: ResMut<Standings>) {
    if record.is_changed() || album.is_changed() {
        *standings = match game.is_over() {
            true => Standings {
                is_in_album: album.has(&record),
                stars: best_stars(&album, &record.setup()),
                score: album.score_after(&record),
                team_score: album.team_score(&record),
            },
            false => Standings::default(),
        };
    }
}

fn best_stars(album: &Album, setup: &Setup) -> Option<Stars> {
    let member: Member = album.member(&setup.roster[Challenge::seat().index()].name)?;
    Some(member.stars(setup.kind.challenge()?))
}
