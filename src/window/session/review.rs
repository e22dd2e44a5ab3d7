//! Working out the review of a finished game, a slice each frame.

use bevy::{prelude::*, window::RequestRedraw};

use crate::{
    bots::{self, Review, Reviewer, TooLargeToReview},
    game::Told,
    window::{
        playback::Stage,
        state::{Screen, WindowSystems},
    },
};

const SLICES_A_FRAME: usize = 3;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Review), begin_review)
        .add_systems(OnExit(Screen::Review), end_review)
        .add_systems(Update, work_it_out.in_set(WindowSystems::Arrange));
}

/// Present on [`Screen::Review`].
#[derive(Resource)]
pub(crate) struct Reviewing {
    /// By seat: the squares planted at the start and after each of its turns.
    pub(crate) race: Vec<Vec<usize>>,
    pub(crate) verdict: Verdict,
}

pub(crate) enum Verdict {
    Working(Box<Reviewer>),
    Ready(Review),
    NotOffered(TooLargeToReview),
}

impl Reviewing {
    pub(crate) fn new(told: &Told) -> Self {
        let working = |reviewer: Reviewer| Verdict::Working(Box::new(reviewer));
        let verdict = Reviewer::new(told).map_or_else(Verdict::NotOffered, working);
        Self { race: bots::race(told), verdict }
    }

    pub(crate) fn is_working(&self) -> bool {
        matches!(self.verdict, Verdict::Working(_))
    }

    pub(crate) fn work(&mut self) {
        if let Verdict::Working(reviewer) = &mut self.verdict
            && let Some(review) = reviewer.step()
        {
            self.verdict = Verdict::Ready(review);
        }
    }
}

fn begin_review(mut commands: Commands, stage: Res<Stage>) {
    commands.insert_resource(Reviewing::new(&stage));
}

fn end_review(mut commands: Commands) {
    commands.remove_resource::<Reviewing>();
}

fn work_it_out(mut reviewing: If<ResMut<Reviewing>>, mut redraws: MessageWriter<RequestRedraw>) {
    if reviewing.is_working() {
        (0..SLICES_A_FRAME).for_each(|_| reviewing.work());
        redraws.write(RequestRedraw);
    }
}
