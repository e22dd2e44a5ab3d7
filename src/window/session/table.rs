//! Putting a position on the table, and the screen that goes with it.

use bevy::prelude::*;

use super::{Awaited, LookingAt, Replaying};
use crate::{
    album::Album,
    game::Fact,
    record::{self, Record},
    window::{
        art::Varieties,
        playback::{self, Beat, Cue},
        state::{Mode, Screen, WindowSystems},
    },
};

pub(super) fn plugin(app: &mut App) {
    for screen in [Screen::Title, Screen::Tour, Screen::Online, Screen::Lobby] {
        app.add_systems(OnEnter(screen), (playback::clear_stage, leave, open_varieties));
    }
    app.add_systems(Startup, open_varieties)
        .add_systems(Update, follow_playback.in_set(WindowSystems::Follow));
}

/// Loads a record that has been judged.
pub(crate) fn show(world: &mut World, record: &Record, mode: Mode) {
    let facts = record::load(world, record).expect("the record has been judged");
    show_facts(world, facts, mode);
}

/// `facts` are all those of the match that has just been loaded.
pub(super) fn show_facts(world: &mut World, facts: Vec<Fact>, mode: Mode) {
    let is_over = matches!(facts.last(), Some(Fact::Won { .. })) && mode != Mode::Replaying;
    enter(world, mode, if is_over { Screen::Results } else { Screen::Play });
    playback::restage(world, facts, mode);
}

pub(super) fn enter(world: &mut World, mode: Mode, screen: Screen) {
    world.insert_resource(Awaited::default());
    world.insert_resource(LookingAt::default());
    if mode != Mode::Replaying {
        world.remove_resource::<Replaying>();
    }
    // Re-entering the same state would despawn the board.
    world.commands().set_state_if_neq(screen);
    world.commands().set_state_if_neq(mode);
    world.flush();
}

/// Only between games, so that no plant changes its kind in the ground.
pub(super) fn open_varieties(album: Res<Album>, mut varieties: ResMut<Varieties>) {
    varieties.stars = album.most_stars();
}

fn leave(mut commands: Commands) {
    commands.insert_resource(Awaited::default());
    commands.remove_resource::<Replaying>();
    commands.set_state_if_neq(Mode::NoGame);
}

fn follow_playback(mut commands: Commands, mut cues: MessageReader<Cue>, mode: Res<State<Mode>>) {
    for cue in cues.read() {
        match cue.beat {
            Beat::Fact(Fact::TurnBegan { .. }) => commands.set_state_if_neq(Screen::Play),
            Beat::Curtain if *mode != Mode::Replaying => {
                commands.insert_resource(LookingAt::default());
                commands.set_state(Screen::Results);
            }
            _ => {}
        }
    }
}
