//! What each award is called.

use super::{Words, say};
use crate::bots::{Award, AwardKind};

impl Words {
    /// A title of at most 18 letters, and a detail of at most 26.
    pub(crate) fn award(&self, Award { kind, figure }: Award) -> (String, String) {
        let award = key(kind);
        (
            say!(self, "award-title", award = award),
            say!(self, "award-detail", award = award, figure = figure),
        )
    }
}

fn key(kind: AwardKind) -> &'static str {
    match kind {
        AwardKind::SoClose => "so-close",
        AwardKind::MostTrees => "most-trees",
        AwardKind::MostFlowers => "most-flowers",
        AwardKind::RabbitsFavourite => "rabbits-favourite",
        AwardKind::NeverBitten => "never-bitten",
        AwardKind::MostDoubles => "most-doubles",
        AwardKind::HighestRoll => "highest-roll",
        AwardKind::MostPatient => "most-patient",
        AwardKind::FirstTree => "first-tree",
        AwardKind::FirstFlower => "first-flower",
        AwardKind::WentFirst => "went-first",
        AwardKind::TreePlanter => "tree-planter",
        AwardKind::FlowerGrower => "flower-grower",
        AwardKind::GreenFingers => "green-fingers",
        AwardKind::RabbitFeeder => "rabbit-feeder",
        AwardKind::DotCollector => "dot-collector",
        AwardKind::BestRoll => "best-roll",
        AwardKind::KeenGardener => "keen-gardener",
        AwardKind::FavouriteNumber => "favourite-number",
        AwardKind::GoodCompany => "good-company",
        AwardKind::FirstRoll => "first-roll",
        AwardKind::LastRoll => "last-roll",
        AwardKind::RollOff => "roll-off",
        AwardKind::GoodSport => "good-sport",
    }
}
