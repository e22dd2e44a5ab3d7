//! Looking back at a finished game. This file works out its review, a part of each frame at a time.

mod chart;
mod replay;
mod revisit;

use bevy::{prelude::*, window::RequestRedraw};

use crate::{
    bots::{CostlyMove, NoReview, Review, Reviewer},
    game::Told,
    rules::Seat,
    window::{
        playback::Stage,
        state::{Dialog, Dialogs, Page, Screen, WindowSystems},
    },
};

use super::solving::for_a_while;
pub(crate) use chart::Chart;
pub(super) use replay::Seeking;
pub(crate) use replay::{Pace, Replaying};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((chart::plugin, replay::plugin, revisit::plugin))
        .add_systems(OnEnter(Screen::Review), begin_review)
        .add_systems(OnExit(Screen::Review), end_review)
        .add_systems(Update, work_it_out.in_set(WindowSystems::Arrange));
}

/// Present on [`Screen::Review`].
#[derive(Resource)]
pub(crate) struct Reviewing {
    seats: usize,
    pub(crate) verdict: Verdict,
    /// Whose page comes first.
    first: Seat,
}

/// Whose page the next review opens at.
#[derive(Resource)]
struct OpensAt(Seat);

pub(crate) enum Verdict {
    Working(Box<Reviewer>),
    Ready(Review),
    NotOffered(NoReview),
}

impl Reviewing {
    pub(crate) fn new(told: &Told) -> Self {
        let working = |reviewer: Reviewer| Verdict::Working(Box::new(reviewer));
        let verdict = Reviewer::new(told).map_or_else(Verdict::NotOffered, working);
        let seats = told.setup.roster.len();
        let mut from_the_winner = (0..seats).map(|turns| told.seat.after(turns, seats));
        let first =
            from_the_winner.find(|&seat| told.gardener(seat).bot.is_none()).unwrap_or(told.seat);
        Self { seats, verdict, first }
    }

    pub(crate) fn seat_on(&self, page: Page) -> Seat {
        self.first.after(page.of(self.seats), self.seats)
    }

    pub(crate) fn costliest(&self, seat: Seat) -> Option<&CostlyMove> {
        let Verdict::Ready(review) = &self.verdict else { return None };
        review.gardeners[seat.index()].costliest.as_ref()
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

fn begin_review(mut commands: Commands, stage: Res<Stage>, opens_at: Option<Res<OpensAt>>) {
    let reviewing = Reviewing::new(&stage);
    commands.insert_resource(Reviewing {
        first: opens_at.map_or(reviewing.first, |seat| seat.0),
        ..reviewing
    });
    commands.remove_resource::<OpensAt>();
}

fn end_review(mut commands: Commands, mut dialogs: ResMut<Dialogs>) {
    dialogs.close_where(|open| open == Dialog::Figures);
    commands.remove_resource::<Reviewing>();
}

fn work_it_out(
    time: Res<Time<Real>>,
    mut reviewing: If<ResMut<Reviewing>>,
    mut redraws: MessageWriter<RequestRedraw>,
) {
    if reviewing.is_working() {
        for_a_while(&time, || {
            reviewing.work();
            (!reviewing.is_working()).then_some(())
        });
        redraws.write(RequestRedraw);
    }
}
