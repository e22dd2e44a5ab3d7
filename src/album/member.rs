//! One person's page of the album, read from their cards.

use super::{Card, CardId, GameKey, Snapshot, Stars};
use crate::{
    bots::AwardKind,
    rules::{Challenge, Creature, Day, Name, TourGarden},
};

pub(super) const WIN: &str = "win";

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Member {
    /// Of one of their cards.
    pub(crate) id: CardId,
    /// All of their cards as one.
    card: Card,
}

/// What a game left somebody with.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Prize {
    Win,
    TeamWin,
    Award(AwardKind),
}

/// One of somebody's finished gardens.
pub(crate) struct Keepsake<'a> {
    pub(crate) game: GameKey,
    pub(crate) snapshot: &'a Snapshot,
    /// `None` for an award of a later release.
    pub(crate) prize: Option<Prize>,
}

impl Member {
    /// Someone who has no page yet.
    pub(crate) fn newcomer(name: Name) -> Self {
        Self { id: CardId::of(&name, 0), card: Card::called(name) }
    }

    pub(super) fn of<'a>(
        mut cards: impl Iterator<Item = (CardId, &'a Card)>,
        counts: impl Fn(GameKey) -> bool,
    ) -> Option<Self> {
        let (id, first): (CardId, &Card) = cards.next()?;
        let mut card: Card = first.clone();
        for (_, other) in cards {
            card.merge(other);
        }
        card.results.retain(|&game: &GameKey, _| counts(game));
        card.team_wins.retain(|&game: &GameKey| counts(game));
        Some(Self { id, card })
    }

    pub(crate) fn name(&self) -> &Name {
        &self.card.label.name
    }

    /// The one that they last chose, or else that of their first game.
    pub(crate) fn face(&self) -> Option<Creature> {
        self.card.face.map(|(_, face)| face).filter(|&face: &Creature| face != Creature::Nancy)
    }

    pub(crate) fn wins(&self) -> usize {
        let carried = self.card.carried_wins.values().map(|&wins: &u32| wins as usize);
        carried.fold(self.times(WIN), usize::saturating_add)
    }

    pub(crate) fn team_wins(&self) -> usize {
        self.card.team_wins.len()
    }

    /// Won or not, and of every kind.
    pub(crate) fn games_played(&self) -> usize {
        self.wins().saturating_add(self.card.results.len() - self.times(WIN))
    }

    /// Latest first.
    pub(crate) fn keepsakes(&self) -> Vec<Keepsake<'_>> {
        let mut keepsakes: Vec<Keepsake> = Vec::new();
        for (game, snapshot) in self.card.snapshots.latest_first() {
            let Some(result) = self.card.results.get(&game) else { continue };
            let prize: Option<Prize> = if self.card.team_wins.contains(&game) {
                Some(Prize::TeamWin)
            } else if result == WIN {
                Some(Prize::Win)
            } else {
                AwardKind::ALL
                    .into_iter()
                    .find(|kind: &AwardKind| kind.key() == result)
                    .map(Prize::Award)
            };
            keepsakes.push(Keepsake { game, snapshot, prize });
        }
        keepsakes
    }

    /// The proudest first, each with how often it was won.
    pub(crate) fn awards(&self) -> impl Iterator<Item = (AwardKind, usize)> {
        let counted = AwardKind::ALL.into_iter().map(|kind| (kind, self.times(kind.key())));
        counted.filter(|&(_, times)| times > 0)
    }

    pub(crate) fn stars(&self, challenge: Challenge) -> Stars {
        match challenge {
            Challenge::Tour(garden) => self.card.tour.get(&garden.number()),
            Challenge::Daily(day) => self.card.days.get(&day),
        }
        .copied()
        .unwrap_or_default()
    }

    pub(crate) fn tour_stars(&self) -> usize {
        TourGarden::all().map(|it| usize::from(u8::from(self.stars(Challenge::Tour(it))))).sum()
    }

    /// One star in a garden of the tour opens the next.
    pub(crate) fn may_play(&self, challenge: Challenge) -> bool {
        match challenge {
            Challenge::Tour(garden) => {
                garden.previous().is_none_or(|it| self.has_finished(Challenge::Tour(it)))
            }
            Challenge::Daily(_) => true,
        }
    }

    /// The first that is not finished, or the last.
    pub(crate) fn next_garden(&self) -> TourGarden {
        let reached = TourGarden::all().take_while(|&it| self.may_play(Challenge::Tour(it)));
        reached.last().expect("the first is always open")
    }

    /// The days running whose gardens were finished. It stands until a whole day has been missed.
    pub(crate) fn streak(&self, today: Day) -> usize {
        let is_played = |day: &Day| self.has_finished(Challenge::Daily(*day));
        let earlier = (1..).map(|days: i32| today.after(-days)).take_while(is_played);
        earlier.count() + usize::from(is_played(&today))
    }

    fn has_finished(&self, challenge: Challenge) -> bool {
        self.stars(challenge) >= Stars::Finished
    }

    fn times(&self, result: &str) -> usize {
        self.card.results.values().filter(|it| *it == result).count()
    }
}
