//! The awards, and when each is true.

use super::tally::Tally;
use crate::rules::{Seat, Setup};

/// Each says what its figure is. One that claims the most is for more than anyone else, the winner
/// included. The last nine are true of anyone who has had a turn, so there are always enough.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum AwardKind {
    /// Squares left: at most a quarter of the garden, and only the winner has fewer.
    SoClose,
    /// Gifts planted in others' gardens. They count as their giver's trees and flowers too.
    GiftGiver,
    /// Trees planted.
    MostTrees,
    /// Flowers planted.
    MostFlowers,
    /// Squares eaten from the gardener's own garden, whoever rolled.
    RabbitsFavourite,
    /// Squares planted, none of them ever eaten.
    NeverBitten,
    /// Rolls with both dice alike.
    MostDoubles,
    /// The total.
    HighestRoll,
    /// Turns in which nothing had room.
    MostPatient,
    /// The round of the game's first tree.
    FirstTree,
    /// The round of the game's first flower.
    FirstFlower,
    /// The total that won the roll-off.
    WentFirst,
    /// Trees planted.
    TreePlanter,
    /// Flowers planted.
    FlowerGrower,
    /// Squares planted at the end.
    GreenFingers,
    /// Squares eaten.
    RabbitFeeder,
    /// Every total added up.
    DotCollector,
    /// The gardener's own highest total.
    BestRoll,
    /// Turns taken.
    KeenGardener,
    /// A total that the gardener rolled at least as often as any other.
    FavouriteNumber,
    /// The other gardeners.
    GoodCompany,
    /// The first turn's total.
    FirstRoll,
    /// The last turn's total.
    LastRoll,
    /// The total in the roll-off.
    RollOff,
    /// Turns taken.
    GoodSport,
}

impl AwardKind {
    /// In the order that they are given out, the proudest first.
    pub(crate) const ALL: [Self; 25] = [
        Self::SoClose,
        Self::GiftGiver,
        Self::MostTrees,
        Self::MostFlowers,
        Self::RabbitsFavourite,
        Self::NeverBitten,
        Self::MostDoubles,
        Self::HighestRoll,
        Self::MostPatient,
        Self::FirstTree,
        Self::FirstFlower,
        Self::WentFirst,
        Self::TreePlanter,
        Self::FlowerGrower,
        Self::GreenFingers,
        Self::RabbitFeeder,
        Self::DotCollector,
        Self::BestRoll,
        Self::KeenGardener,
        Self::FavouriteNumber,
        Self::GoodCompany,
        Self::FirstRoll,
        Self::LastRoll,
        Self::RollOff,
        Self::GoodSport,
    ];

    /// As the album has it, in every language.
    pub(crate) fn key(self) -> &'static str {
        match self {
            Self::SoClose => "so-close",
            Self::GiftGiver => "gift-giver",
            Self::MostTrees => "most-trees",
            Self::MostFlowers => "most-flowers",
            Self::RabbitsFavourite => "rabbits-favourite",
            Self::NeverBitten => "never-bitten",
            Self::MostDoubles => "most-doubles",
            Self::HighestRoll => "highest-roll",
            Self::MostPatient => "most-patient",
            Self::FirstTree => "first-tree",
            Self::FirstFlower => "first-flower",
            Self::WentFirst => "went-first",
            Self::TreePlanter => "tree-planter",
            Self::FlowerGrower => "flower-grower",
            Self::GreenFingers => "green-fingers",
            Self::RabbitFeeder => "rabbit-feeder",
            Self::DotCollector => "dot-collector",
            Self::BestRoll => "best-roll",
            Self::KeenGardener => "keen-gardener",
            Self::FavouriteNumber => "favourite-number",
            Self::GoodCompany => "good-company",
            Self::FirstRoll => "first-roll",
            Self::LastRoll => "last-roll",
            Self::RollOff => "roll-off",
            Self::GoodSport => "good-sport",
        }
    }

    /// Whether it means anything in this game: So close needs a winner, and a record needs someone to beat.
    pub(super) fn suits(self, setup: &Setup) -> bool {
        match self {
            Self::SoClose => !setup.is_team(),
            Self::MostTrees
            | Self::MostFlowers
            | Self::RabbitsFavourite
            | Self::MostDoubles
            | Self::HighestRoll
            | Self::MostPatient
            | Self::FirstTree
            | Self::FirstFlower
            | Self::WentFirst
            | Self::RollOff => setup.roster.len() > 1,
            _ => true,
        }
    }

    /// `None` unless it is true of this seat.
    pub(super) fn figure(self, seat: Seat, tallies: &[Tally]) -> Option<usize> {
        let own = &tallies[seat.index()];
        let most = |count: fn(&Tally) -> usize| {
            let with_as_many = tallies.iter().filter(|tally| count(tally) >= count(own));
            (with_as_many.count() == 1).then_some(count(own))
        };
        let figure = match self {
            Self::SoClose => {
                let left = own.squares_left;
                let closer = tallies.iter().filter(|tally| tally.squares_left < left);
                (closer.count() == 1 && 4 * left <= left + own.squares_planted).then_some(left)
            }
            Self::GiftGiver => Some(own.gifts),
            Self::MostTrees => most(|tally| tally.trees),
            Self::MostFlowers => most(|tally| tally.flowers),
            Self::RabbitsFavourite => most(|tally| tally.bites),
            Self::NeverBitten => (own.bites == 0).then_some(own.squares_planted),
            Self::MostDoubles => most(|tally| tally.doubles),
            Self::HighestRoll => most(Tally::best_roll),
            Self::MostPatient => most(|tally| tally.lost_turns),
            Self::FirstTree => own.first_tree,
            Self::FirstFlower => own.first_flower,
            Self::WentFirst => own.roll_off_total.filter(|_| own.went_first),
            Self::TreePlanter => Some(own.trees),
            Self::FlowerGrower => Some(own.flowers),
            Self::GreenFingers => Some(own.squares_planted),
            Self::RabbitFeeder => Some(own.bites),
            Self::DotCollector => Some(own.totals.iter().sum()),
            Self::BestRoll => Some(own.best_roll()),
            Self::KeenGardener | Self::GoodSport => Some(own.totals.len()),
            Self::FavouriteNumber => own.commonest_total(),
            Self::GoodCompany => Some(tallies.len() - 1),
            Self::FirstRoll => own.totals.first().copied(),
            Self::LastRoll => own.totals.last().copied(),
            Self::RollOff => own.roll_off_total,
        };
        // Nobody is praised for none of something.
        figure.filter(|&figure| figure > 0)
    }
}
