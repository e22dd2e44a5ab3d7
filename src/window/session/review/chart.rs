//! Working out the review's chart, a part of each frame at a time.

use bevy::{prelude::*, window::RequestRedraw};

use crate::{
    bots::{self, Chances, Charting},
    game::Told,
    window::{
        playback::Stage,
        session::solving::for_a_while,
        state::{Screen, WindowSystems},
    },
};

pub(super) fn plugin(app: &mut App) {
    let begin =
        |mut commands: Commands, stage: Res<Stage>| commands.insert_resource(Chart::of(&stage));
    app.add_systems(OnEnter(Screen::Review), begin)
        .add_systems(OnExit(Screen::Review), |mut commands: Commands| {
            commands.remove_resource::<Chart>()
        })
        .add_systems(Update, work_it_out.in_set(WindowSystems::Arrange));
}

/// Present on [`Screen::Review`].
#[derive(Resource)]
pub(crate) enum Chart {
    Working(Box<Charting>),
    Chances(Chances),
    /// Where the chances would not be exact. By seat: the squares planted at the start and after each of its turns.
    Race(Vec<Vec<usize>>),
}

impl Chart {
    pub(crate) fn of(told: &Told) -> Self {
        Charting::new(told)
            .map_or_else(|| Self::Race(bots::race(told)), |it| Self::Working(Box::new(it)))
    }
}

fn work_it_out(
    time: Res<Time<Real>>,
    mut chart: If<ResMut<Chart>>,
    mut redraws: MessageWriter<RequestRedraw>,
) {
    if let Chart::Working(charting) = &mut **chart {
        redraws.write(RequestRedraw);
        if let Some(chances) = for_a_while(&time, || charting.step()) {
            **chart = Chart::Chances(chances);
        }
    }
}
