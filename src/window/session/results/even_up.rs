//! Evening a race up: a person who has lost may become a little gardener, one who keeps losing gets
//! one more step of head start, and a win takes one off.

use bevy::prelude::*;

use crate::{
    album::{Album, Score},
    bots::{Step, Steps},
    game::Told,
    rules::{AdvantageRequest, Advantages, HeadStart, Name, Seat, Setup},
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
    pub(crate) little: Vec<LittleOffer>,
}

#[derive(Clone, Copy)]
pub(crate) struct LittleOffer {
    pub(crate) seat: Seat,
    pub(crate) is_taken: bool,
}

#[derive(Clone)]
pub(crate) struct HeadStartOffer {
    pub(crate) seat: Seat,
    pub(crate) step: Step,
    pub(crate) is_taken: bool,
}

impl EvenUpOffers {
    /// Whom the first offer is for, and whether it is taken.
    pub(crate) fn first(&self) -> Option<(Seat, bool)> {
        let step = self.offers.first().map(|it: &HeadStartOffer| (it.seat, it.is_taken));
        step.or(self.little.first().map(|it: &LittleOffer| (it.seat, it.is_taken)))
    }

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
        for &LittleOffer { seat, .. } in self.little.iter().filter(|it: &&LittleOffer| it.is_taken)
        {
            let has_a_step_more = |it: &HeadStartOffer| it.seat == seat && it.is_taken;
            let step: u8 = self.steps[seat.index()].unwrap_or(0)
                + u8::from(self.offers.iter().any(has_a_step_more));
            let little: AdvantageRequest =
                AdvantageRequest { little: true, ..default() }.in_full(false);
            // A step is other plants in a little gardener's garden.
            let head_start: HeadStart = match step {
                0 => advantages[seat].head_start.clone(),
                _ => solving
                    .steps_now(&little.bare_garden(setup.plot))
                    .at_most(step)
                    .head_start
                    .clone(),
            };
            advantages[seat] = little.granted(head_start);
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

/// In a row, up to the game that has just ended. A computer has none.
fn losses(seat: Seat, setup: &Setup, standings: &Standings) -> u32 {
    match &standings.score {
        Some(Score { is_latest: true, losses_running, .. })
            if setup.roster[seat.index()].bot.is_none() =>
        {
            losses_running[seat.index()]
        }
        _ => 0,
    }
}

fn keeps_losing(seat: Seat, setup: &Setup, standings: &Standings) -> bool {
    losses(seat, setup, standings) >= LOSSES_BEFORE_AN_OFFER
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
        let is_little = |seat: Seat| stage.setup.advantages[seat].little;
        // Whoever has lost to a little gardener is not the littlest.
        if !is_little(seat)
            && !stage.winner().is_some_and(is_little)
            && losses(seat, &stage.setup, &standings) > 0
        {
            let is_taken: bool = settings.usual.advantage_of(stage.name(seat)).little;
            even_up.little.push(LittleOffer { seat, is_taken });
        }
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
    mut album: Remembered<Album>,
    mut dialogs: ResMut<Dialogs>,
) {
    for &intent in intents.read() {
        // A grown-up loses too, so being little is taken unasked only where it is all that is offered.
        let is_only: bool = even_up.offers.is_empty() && even_up.little.len() == 1;
        for &LittleOffer { seat, is_taken } in &even_up.little {
            if intent == EvenUp::Little(seat) || (intent == EvenUp::TakeAll && is_only && !is_taken)
            {
                let name: &Name = stage.name(seat);
                album.enter(|album: &mut Album| album.set_little(name, !is_taken));
                remembered.enter(|settings: &mut Settings| {
                    settings
                        .usual
                        .change_advantage(name, |it: &mut AdvantageRequest| it.little = !is_taken)
                });
            }
        }
        let is_untouched: bool =
            even_up.offers.iter().all(|offer: &HeadStartOffer| !offer.is_taken);
        remembered.enter(|Settings { usual, .. }| {
            for offer in &even_up.offers {
                let is_taken: bool = match intent {
                    EvenUp::TakeAll => offer.is_taken || is_untouched,
                    EvenUp::Toggle(seat) => offer.is_taken ^ (offer.seat == seat),
                    EvenUp::Little(_) => offer.is_taken,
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
