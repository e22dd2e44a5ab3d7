//! Evening a game up: one more step of head start for a person who keeps losing, and one fewer for
//! a win.

use bevy::prelude::*;

use super::{Solving, solving};
use crate::{
    bots::Step,
    record::Record,
    rules::{Advantages, Seat, Setup},
    window::{
        playback::Stage,
        state::{Dialog, Remembered, Screen, Settings, WindowSystems, intent::EvenUp},
    },
};

const LOSSES_BEFORE_AN_OFFER: u32 = 2;

pub(super) fn plugin(app: &mut App) {
    let work_out = work_out.after(solving::solve).run_if(in_state(Screen::Results));
    app.init_resource::<Evening>().add_systems(
        Update,
        (answer.in_set(WindowSystems::Decide), work_out.in_set(WindowSystems::Arrange)),
    );
}

/// The head starts of the game that has just been won, and of its rematch.
#[derive(Resource, Default)]
pub(crate) struct Evening {
    /// The game's fingerprint and its winner.
    of: Option<(u64, Seat)>,
    /// By seat. `None` for a head start that was written into a record by hand.
    pub(crate) steps: Vec<Option<u8>>,
    pub(crate) offers: Vec<Offer>,
}

#[derive(Clone)]
pub(crate) struct Offer {
    pub(crate) seat: Seat,
    pub(crate) step: Step,
    pub(crate) is_taken: bool,
}

impl Evening {
    pub(crate) fn has_known_steps(&self) -> bool {
        self.of.is_some() && self.steps.iter().all(Option::is_some)
    }

    pub(super) fn for_rematch(&self, setup: &Setup, solving: &mut Solving) -> Advantages {
        let mut advantages = setup.advantages.clone();
        for offer in self.offers.iter().filter(|offer| offer.is_taken) {
            advantages[offer.seat].head_start = offer.step.head_start.clone();
        }
        if let Some((_, winner)) = self.of.filter(|&(_, winner)| loses_a_step(setup, winner))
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
pub(super) fn move_winners_step(settings: &mut Settings, setup: &Setup, winner: Seat, by: i8) {
    if loses_a_step(setup, winner) && setup.roster.is_line_up(&settings.usual.gardeners) {
        settings
            .usual
            .change_advantage(winner, |it| it.head_start = it.head_start.saturating_add_signed(by));
    }
}

fn keeps_losing(seat: Seat, record: &Record, settings: &Settings) -> bool {
    let roster = record.setup().roster;
    roster[seat.index()].bot.is_none()
        && settings.scores.losses_running(&roster, seat) >= LOSSES_BEFORE_AN_OFFER
        && settings.scores.is_latest(record)
}

/// Whether the results need this seat's steps of head start.
pub(super) fn concerns(seat: Seat, record: &Record, settings: &Settings) -> bool {
    !record.setup().advantages[seat].head_start.is_empty() || keeps_losing(seat, record, settings)
}

fn work_out(
    stage: Res<Stage>,
    record: Res<Record>,
    settings: Res<Settings>,
    solving: Res<Solving>,
    mut evening: ResMut<Evening>,
) {
    let game = stage.winner().map(|winner| (record.fingerprint(), winner));
    if evening.of == game {
        return;
    }
    *evening = Evening::default();
    if solving.is_busy {
        return;
    }
    evening.of = game;
    for seat in stage.seats() {
        let head_start = &stage.setup.advantages[seat].head_start;
        let steps = solving.steps(&stage.setup.bare_garden(seat));
        let number = if head_start.is_empty() {
            Some(0)
        } else {
            steps.and_then(|steps| steps.number_of(head_start))
        };
        evening.steps.push(number);
        if let Some((steps, number)) = steps.zip(number)
            && number < steps.most()
            && keeps_losing(seat, &record, &settings)
        {
            evening.offers.push(Offer {
                seat,
                step: steps.at_most(number + 1).clone(),
                is_taken: false,
            });
        }
    }
}

fn answer(
    mut intents: MessageReader<EvenUp>,
    stage: If<Res<Stage>>,
    mut evening: ResMut<Evening>,
    mut remembered: Remembered,
) {
    for &intent in intents.read() {
        let Evening { steps, offers, .. } = &mut *evening;
        match intent {
            EvenUp::TakeAll => {
                if offers.iter().all(|offer| !offer.is_taken) {
                    offers.iter_mut().for_each(|offer| offer.is_taken = true);
                }
                remembered.storage.dialogs.open(Dialog::EvenUp);
            }
            EvenUp::Toggle(seat) => {
                offers.iter_mut().for_each(|offer| offer.is_taken ^= offer.seat == seat);
            }
        }
        remembered.change(|Settings { usual, .. }| {
            for offer in offers.iter() {
                if stage.setup.roster.is_line_up(&usual.gardeners) {
                    let step = steps[offer.seat.index()].unwrap_or(0) + u8::from(offer.is_taken);
                    usual.change_advantage(offer.seat, |it| it.head_start = step);
                }
            }
        });
    }
}
