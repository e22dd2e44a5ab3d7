//! The pictures of each creature, and of each award.

use super::Art;
use crate::{bots::AwardKind, rules::Creature};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mood {
    Calm,
    Delighted,
    Dismayed,
}

impl Art {
    /// In a ring, with its emblem.
    pub(crate) fn portrait(face: Creature, mood: Mood) -> Self {
        match mood {
            Mood::Calm => Self::PortraitCalm(face as u8),
            Mood::Delighted => Self::PortraitDelighted(face as u8),
            Mood::Dismayed => Self::PortraitDismayed(face as u8),
        }
    }

    pub(crate) fn head(face: Creature, mood: Mood) -> Self {
        match mood {
            Mood::Calm => Self::HeadCalm(face as u8),
            Mood::Delighted => Self::HeadDelighted(face as u8),
            Mood::Dismayed => Self::HeadDismayed(face as u8),
        }
    }

    pub(crate) fn cheer(face: Creature) -> Self {
        Self::Cheer(face as u8)
    }

    /// The whole body, with both arms up.
    pub(crate) fn figure(face: Creature) -> Self {
        Self::Figure(face as u8)
    }

    /// The whole body, with one hand held out to the right.
    pub(crate) fn giving(face: Creature) -> Self {
        Self::Giving(face as u8)
    }

    pub(crate) fn depicts(self, face: Creature) -> bool {
        let moods: [Mood; 3] = [Mood::Calm, Mood::Delighted, Mood::Dismayed];
        let is_its_face =
            |mood: Mood| [Self::head(face, mood), Self::portrait(face, mood)].contains(&self);
        moods.into_iter().any(is_its_face)
            || [Self::cheer(face), Self::figure(face), Self::giving(face)].contains(&self)
    }

    pub(crate) fn crown(is_team: bool) -> Self {
        if is_team { Self::IconTeamWin } else { Self::IconCrown }
    }

    pub(crate) fn emblem(face: Creature) -> Self {
        Self::Emblem(face as u8)
    }

    pub(crate) fn rosette(award: AwardKind) -> Self {
        use AwardKind::*;
        match award {
            SoClose | LastRoll => Self::RosetteRunnerUp,
            GiftGiver => Self::RosetteGift,
            MostTrees | TreePlanter => Self::RosetteTrees,
            MostFlowers | FlowerGrower => Self::RosetteFlowers,
            RabbitsFavourite | RabbitFeeder => Self::RosetteRabbit,
            NeverBitten => Self::RosetteSafe,
            MostDoubles | DotCollector => Self::RosetteDoubles,
            HighestRoll | BestRoll => Self::RosetteHighRoller,
            MostPatient => Self::RosettePatient,
            FirstTree | FirstFlower => Self::RosetteSprout,
            WentFirst | RollOff => Self::RosetteEarly,
            GreenFingers => Self::RosetteTidy,
            KeenGardener => Self::RosetteCorners,
            FavouriteNumber => Self::RosetteLucky,
            FirstRoll => Self::RosetteComeback,
            GoodCompany | GoodSport => Self::RosetteColourful,
        }
    }
}
