//! The bites that each rabbit would get in the plan, worked out a part of each frame at a time.

use bevy::{prelude::*, window::RequestRedraw};

use super::{Draft, Planned};
use crate::{
    bots::{RabbitOdds, RabbitTrials},
    plan::Plan,
    rules::{Appetite, Bites, Position},
    window::{
        session::{
            Solving,
            solving::{for_a_while, solve},
        },
        state::{Screen, WindowSystems},
    },
};

pub(super) fn plugin(app: &mut App) {
    let is_planning = in_state(Screen::SetUp).or_else(in_state(Screen::Lobby));
    app.init_resource::<Plates>()
        .add_systems(Update, count.after(solve).in_set(WindowSystems::Arrange).run_if(is_planning));
}

#[derive(Resource, Default)]
pub(crate) struct Plates {
    trials: Option<RabbitTrials>,
    pub(crate) odds: Option<RabbitOdds>,
}

impl Plates {
    /// `None` while it is being worked out.
    pub(crate) fn of(&self, appetite: Appetite) -> Option<Bites> {
        Some(self.odds?.bites(appetite))
    }

    /// Does this frame's share of the work. The plan has at least one seat.
    pub(crate) fn work_out(
        &mut self,
        plan: &Plan,
        solving: &mut Solving,
        time: &Time<Real>,
    ) -> Option<RabbitOdds> {
        let gardens: Vec<Position> =
            plan.starting_gardens(|bare: &Position| solving.steps_now(bare).clone());
        if self.trials.take_if(|trials: &mut RabbitTrials| !trials.is_of(&gardens)).is_some() {
            self.odds = None;
        }
        let trials: &mut RabbitTrials =
            self.trials.get_or_insert_with(|| RabbitTrials::new(&gardens));
        self.odds = self.odds.or_else(|| for_a_while(time, || trials.step()));
        self.odds
    }
}

fn count(
    time: Res<Time<Real>>,
    planned: Planned,
    mut solving: ResMut<Solving>,
    mut plates: ResMut<Plates>,
    mut redraws: MessageWriter<RequestRedraw>,
) {
    let draft: Draft = planned.draft();
    let shown: Option<RabbitOdds> = plates.odds;
    let quietly: &mut Plates = plates.bypass_change_detection();
    if !draft.is_team() || draft.seats.is_empty() || solving.is_busy {
        quietly.odds = None;
    } else if quietly.work_out(&draft, solving.bypass_change_detection(), &time).is_none() {
        redraws.write(RequestRedraw);
    }
    if plates.odds != shown {
        plates.set_changed();
        redraws.write(RequestRedraw);
    }
}
