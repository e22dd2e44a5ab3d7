//! The best place, and why a place is good in words that a child can check by looking.

use super::{decide, room, winning::can_fill};
use crate::{
    game::Offer,
    rules::{Item, Level, Position, Square, counted},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Hint {
    pub(crate) at: Square,
    pub(crate) reason: String,
}

pub(crate) fn hint(offer: &Offer) -> Hint {
    let at = decide(Level::Hard, offer);
    Hint { at, reason: reason(offer, at) }
}

/// What planting the offered item `at` a place does, in words that can follow "it".
pub(crate) fn reason(offer: &Offer, at: Square) -> String {
    reason_for(&offer.position, offer.item, offer.then, at)
}

/// The same for a position that is in no match.
pub(crate) fn reason_for(
    position: &Position,
    item: Item,
    then: Option<Item>,
    at: Square,
) -> String {
    if position.check(item, at).is_err() {
        return "does not fit".to_owned();
    }
    let after = position.with(item, at);
    let trees = room::trees_that_fit(&after);
    let spoils_nothing = after.count_places(Item::Tree) == position.count_places(Item::Tree);
    match then {
        _ if after.is_full() => "fills the garden".to_owned(),
        Some(next) if can_fill(&after, &[next]) => format!("lets the next {next} fill the garden"),
        _ if position.count_places(item) == 1 => "is the only place that fits".to_owned(),
        _ if trees > 0 && spoils_nothing => "fills a gap too small for a tree".to_owned(),
        _ if trees > 0 => format!("leaves room for {}", spelt(trees, "more tree")),
        _ if is_one_bite_from_a_tree(&after) => "keeps a gap that nearly fits a tree".to_owned(),
        _ => format!("leaves {} to fill", spelt(after.squares_left(), "square")),
    }
}

fn is_one_bite_from_a_tree(position: &Position) -> bool {
    let in_the_way =
        |at| Item::Tree.covers(at).filter(|&square| position.is_planted(square)).count();
    Position::empty(position.size()).places(Item::Tree).any(|at| in_the_way(at) == 1)
}

/// "one square", "two squares", "11 squares".
fn spelt(count: usize, noun: &str) -> String {
    const WORDS: [&str; 11] =
        ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"];
    let phrase = counted(count, noun);
    match WORDS.get(count) {
        Some(word) => phrase.replacen(&count.to_string(), word, 1),
        None => phrase,
    }
}
