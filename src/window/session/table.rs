//! Putting a position on the table, and the screen that goes with it.

use bevy::prelude::*;

use super::{Awaited, LookingAt, Replaying};
use crate::{
    album::Album,
    game::Fact,
    record,
    record::{Record, TakeBack},
    window::{
        art::Varieties,
        playback::{Beat, Cue, Restage, RestageSystems},
        state::{AnyMode, InMatch, Mode, Screen, WindowSystems},
    },
};

pub(super) fn plugin(app: &mut App) {
    let load = load.run_if(on_message::<ShowPosition>).before(RestageSystems);
    app.add_message::<ShowPosition>()
        .add_systems(OnExit(InMatch), clear_table)
        .add_systems(Update, load.in_set(WindowSystems::Load))
        .add_systems(Update, follow_playback.in_set(WindowSystems::Follow))
        .add_systems(
            Update,
            open_varieties.in_set(WindowSystems::Decide).run_if(not(in_state(InMatch))),
        );
}

/// Replaces the match, with no animation.
#[derive(Message, Clone)]
pub(crate) enum ShowPosition {
    /// The record has been judged.
    Of(Box<Record>, Mode),
    /// The same for a finished game, at its review.
    Review(Box<Record>, Mode),
    /// The same for a room's game that has just ended, whose ending is then acted out.
    Ending(Box<Record>),
    TakenBack(TakeBack),
}

/// Loading replays a record through the game's own schedules, so it needs the whole world.
fn load(world: &mut World) {
    let wanted: Vec<ShowPosition> =
        world.resource_mut::<Messages<ShowPosition>>().drain().collect();
    for position in wanted {
        let (facts, mode): (Option<Vec<Fact>>, Mode) = match &position {
            ShowPosition::Of(record, mode) | ShowPosition::Review(record, mode) => {
                (Some(record::load(world, record).expect("the record has been judged")), *mode)
            }
            ShowPosition::Ending(record) => (record::load(world, record).ok(), Mode::Online),
            &ShowPosition::TakenBack(kind) => (record::take_back(world, kind), Mode::Playing),
        };
        let Some(mut facts) = facts else { continue };
        let to_act: Vec<Fact> =
            Vec::from_iter(facts.pop_if(|_| matches!(position, ShowPosition::Ending(_))));
        let screen: Screen =
            match facts.last().and_then(Fact::ending).filter(|_| mode != Mode::Replaying) {
                None => Screen::Play,
                Some(_) if matches!(position, ShowPosition::Review(..)) => Screen::Review,
                Some(_) => Screen::Results,
            };
        world.write_message(Restage { facts, to_act, mode });
        enter(&mut world.commands(), mode, screen);
        world.flush();
    }
}

/// For a match that is beginning, or has just been loaded.
pub(super) fn enter(commands: &mut Commands, mode: Mode, screen: Screen) {
    commands.insert_resource(Awaited::default());
    commands.insert_resource(LookingAt::default());
    if mode != Mode::Replaying {
        commands.remove_resource::<Replaying>();
    }
    // Re-entering the same state would despawn the board.
    commands.set_state_if_neq(screen);
    commands.set_state_if_neq(mode);
}

fn clear_table(mut commands: Commands) {
    commands.insert_resource(Awaited::default());
    commands.remove_resource::<Replaying>();
}

/// Only between games, so that no plant changes its kind in the ground.
pub(super) fn open_varieties(album: Res<Album>, mut varieties: ResMut<Varieties>) {
    if album.is_changed() {
        varieties.stars = album.most_stars();
    }
}

fn follow_playback(mut commands: Commands, mut cues: MessageReader<Cue>, mode: AnyMode) {
    for cue in cues.read() {
        match cue.beat {
            Beat::Fact(Fact::TurnBegan { .. }) => commands.set_state_if_neq(Screen::Play),
            Beat::Curtain if !mode.is(Mode::Replaying) => {
                commands.insert_resource(LookingAt::default());
                commands.set_state(Screen::Results);
            }
            _ => {}
        }
    }
}
