//! Evening a game up: one more step of head start for a person who keeps losing, and one fewer for
//! a win.

use bevy::prelude::*;

use crate::{
    album::Score,
    bots::{Step, Steps},
    game::Told,
    rules::{AdvantageRequest, Advantages, HeadStart, Seat, Setup},
    window::{
        playback::Stage,
        session::{Solving, Standings, solving},
        state::{
            Dialog, Dialogs, Remembered, Screen, Settings, UsualGame, WindowSystems, intent::EvenUp,
        },
    },
};

const LOSSES_BEFORE_AN_OFFER: u32 = 2;

pub(super) fn plugin(app: &mut App) {
    let work_out = work_out.after(solving::solve).run_if(in_state(Screen::Results));
    app.init_resource::<EvenUpOffers>().add_systems(
        Update,
        (answer.in_set(WindowSystems::Decide), work_out.in_set(WindowSystems::Arrange)),
    );
}

/// The head starts of the game that has just been won, and of its rematch.
#[derive(Resource, Default)]
pub(crate) struct EvenUpOffers {
    /// The winner, if they will have a step less.
    pub(crate) steps_down: Option<Seat>,
    /// By seat. `None` for a head start that was written into a record by hand.
    pub(crate) steps: Vec<Option<u8>>,
    pub(crate) offers: Vec<HeadStartOffer>,
}

#[derive(Clone)]
pub(crate) struct HeadStartOffer {
    pub(crate) seat: Seat,
    pub(crate) step: Step,
    pub(crate) is_taken: bool,
}

impl EvenUpOffers {
    pub(crate) fn has_known_steps(&self) -> bool {
        !self.steps.is_empty() && self.steps.iter().all(Option::is_some)
    }

    pub(crate) fn for_rematch(&self, setup: &Setup, solving: &mut Solving) -> Advantages {
        let mut advantages = setup.advantages.clone();
        for offer in self.offers.iter().filter(|offer| offer.is_taken) {
            advantages[offer.seat].head_start = offer.step.head_start.clone();
        }
        if let Some(winner) = self.steps_down
            && let Some(step) = self.steps[winner.index()]
        {
            let steps = solving.steps_now(&setup.bare_garden(winner));
            advantages[winner].head_start = steps.at_most(step - 1).head_start.clone();
        }
        advantages
    }
}

fn loses_a_step(setup: &Setup, winner: Seat) -> bool {
    setup.roster[winner.index()].bot.is_none() && !setup.advantages[winner].head_start.is_empty()
}

/// Keeps the set-up screen in step with a win that is counted (-1), or taken back (1).
pub(super) fn move_winners_step(usual: &mut UsualGame, told: &Told, by: i8) {
    if let Some(winner) = told.winner().filter(|&winner: &Seat| loses_a_step(&told.setup, winner)) {
        usual.change_advantage(told.name(winner), |it: &mut AdvantageRequest| {
            it.head_start = it.head_start.saturating_add_signed(by)
        });
    }
}

fn keeps_losing(seat: Seat, setup: &Setup, standings: &Standings) -> bool {
    let has_lost = |score: &Score| {
        score.is_latest && score.losses_running[seat.index()] >= LOSSES_BEFORE_AN_OFFER
    };
    setup.roster[seat.index()].bot.is_none() && standings.score.as_ref().is_some_and(has_lost)
}

/// Whether the results need this seat's steps of head start.
pub(crate) fn needs_steps(seat: Seat, setup: &Setup, standings: &Standings) -> bool {
    !setup.advantages[seat].head_start.is_empty() || keeps_losing(seat, setup, standings)
}

/// An offer is taken if the settings give that person the larger step, so it outlasts a restart.
fn work_out(
    stage: Res<Stage>,
    settings: Res<Settings>,
    standings: Res<Standings>,
    solving: Res<Solving>,
    mut even_up: ResMut<EvenUpOffers>,
) {
    if !(stage.is_changed()
        || settings.is_changed()
        || standings.is_changed()
        || solving.is_changed())
    {
        return;
    }
    *even_up = EvenUpOffers::default();
    if solving.is_busy {
        return;
    }
    for seat in stage.seats() {
        let head_start: &HeadStart = &stage.setup.advantages[seat].head_start;
        let steps: Option<&Steps> = solving.steps(&stage.setup.bare_garden(seat));
        let number: Option<u8> = if head_start.is_empty() {
            Some(0)
        } else {
            steps.and_then(|steps: &Steps| steps.number_of(head_start))
        };
        even_up.steps.push(number);
        if stage.winner() == Some(seat) && number.is_some() && loses_a_step(&stage.setup, seat) {
            even_up.steps_down = Some(seat);
        }
        if let Some((steps, number)) = steps.zip(number)
            && number < steps.most()
            && keeps_losing(seat, &stage.setup, &standings)
        {
            let is_taken: bool = settings.usual.advantage_of(stage.name(seat)).head_start > number;
            even_up.offers.push(HeadStartOffer {
                seat,
                step: steps.at_most(number + 1).clone(),
                is_taken,
            });
        }
    }
}

fn answer(
    mut intents: MessageReader<EvenUp>,
    stage: If<Res<Stage>>,
    even_up: Res<EvenUpOffers>,
    mut remembered: Remembered,
    mut dialogs: ResMut<Dialogs>,
) {
    for &intent in intents.read() {
        let is_untouched: bool =
            even_up.offers.iter().all(|offer: &HeadStartOffer| !offer.is_taken);
        remembered.enter(|Settings { usual, .. }| {
            for offer in &even_up.offers {
                let is_taken: bool = match intent {
                    EvenUp::TakeAll => offer.is_taken || is_untouched,
                    EvenUp::Toggle(seat) => offer.is_taken ^ (offer.seat == seat),
                };
                let step: u8 = even_up.steps[offer.seat.index()].unwrap_or(0) + u8::from(is_taken);
                usual.change_advantage(stage.name(offer.seat), |it: &mut AdvantageRequest| {
                    it.head_start = step
                });
            }
        });
        if intent == EvenUp::TakeAll {
            dialogs.open(Dialog::EvenUp);
        }
    }
}
