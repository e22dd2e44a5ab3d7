//! One bot filling its garden through the real game, with nobody to beat it to the end.

use crate::{
    bots::decide,
    game::{Action, Offer, Table},
    rules::{Dice, GardenSize, Level, Outcome, Roster, Seat, SeatRequest, Seed, Setup, Square},
};

/// Gives the turns taken. `watch` sees each choice. A seed has the same dice at every level.
pub(super) fn fill_garden(
    table: &mut Table,
    size: GardenSize,
    level: Level,
    seed: Seed,
    mut watch: impl FnMut(&Offer, Square),
) -> u32 {
    let roster = Roster::seating(&vec![SeatRequest::Bot(level); 2]).expect("two seats are enough");
    let calls_the_rabbit = |dice: &Dice| Outcome::of(dice.total()) == Outcome::Rabbit;
    let dice = Dice::all().find(calls_the_rabbit).expect("some roll calls the rabbit");
    let mut action = Action::start(Setup::new(size, roster, seed));
    loop {
        table.act(action).expect("a bot chooses among the places that fit");
        let game = table.game();
        action = match game.offer() {
            _ if game.is_over() => return game.turn().round,
            // The other seat only ever rolls the rabbit.
            _ if game.turn().seat != Seat::default() => Action::RollAs { dice, bite: None },
            None => Action::Roll,
            Some(offer) => {
                let at = decide(level, &offer);
                watch(&offer, at);
                Action::Plant(at)
            }
        };
    }
}
