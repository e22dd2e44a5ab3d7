//! Which creature each seat is. No two are alike, whether they were chosen or not.

use super::{BadRoster, Creature, Entrant, Level, Roster, Seat};

impl Entrant {
    pub(crate) fn may_wear(&self, face: Creature) -> bool {
        face != Creature::Nancy || self.bot.is_some()
    }
}

/// Of the faces that were chosen.
pub(crate) fn check(entrants: &[Entrant]) -> Result<(), BadRoster> {
    for (index, entrant) in entrants.iter().enumerate() {
        let Some(face) = entrant.face else { continue };
        if !entrant.may_wear(face) {
            return Err(BadRoster::PersonAsNancy(entrant.name.clone()));
        }
        if entrants[..index].iter().any(|earlier| earlier.face == Some(face)) {
            return Err(BadRoster::SameFace(face));
        }
    }
    Ok(())
}

/// The one chosen; else the seat's own, unless another seat chose it; else the first one free.
pub(crate) fn shown(entrants: &[Entrant], seat: Seat) -> Creature {
    let is_chosen = |face: Creature| entrants.iter().any(|entrant| entrant.face == Some(face));
    let settled = |index: usize| {
        entrants[index].face.or(Some(Creature::ALL[index]).filter(|&own| !is_chosen(own)))
    };
    settled(seat.index()).unwrap_or_else(|| {
        let is_free = |&face: &Creature| (0..entrants.len()).all(|at| settled(at) != Some(face));
        let served_first = (0..seat.index()).filter(|&at| settled(at).is_none()).count();
        let mut free = Creature::ALL.into_iter().filter(is_free);
        free.nth(served_first).expect("there is a creature for every seat")
    })
}

/// A seat that chose this face gets the other in exchange, or a free one if it cannot be Nancy.
/// A person who picks Nancy becomes a hard computer.
pub(crate) fn choose(entrants: &mut [Entrant], seat: Seat, face: Creature) {
    let given_up: Creature = shown(entrants, seat);
    if let Some(wearer) = entrants.iter_mut().find(|entrant| entrant.face == Some(face)) {
        wearer.face = wearer.may_wear(given_up).then_some(given_up);
    }
    let chooser: &mut Entrant = &mut entrants[seat.index()];
    chooser.face = Some(face);
    if !chooser.may_wear(face) {
        chooser.bot = Some(Level::Hard);
    }
}

/// Every face as if it had been chosen, so that adding or removing a seat changes nobody's.
pub(crate) fn pin(entrants: &mut [Entrant]) {
    let faces: Vec<Creature> =
        Seat::all(entrants.len()).map(|seat: Seat| shown(entrants, seat)).collect();
    for (entrant, face) in entrants.iter_mut().zip(faces) {
        entrant.face = Some(face);
    }
}

impl Roster {
    pub(crate) fn face(&self, seat: Seat) -> Creature {
        shown(self, seat)
    }

    /// With these faces chosen, by seat, and no others.
    pub(crate) fn wearing(self, faces: &[Option<Creature>]) -> Result<Self, BadRoster> {
        let dressed = |(seat, entrant): (Seat, &Entrant)| Entrant {
            face: faces.get(seat.index()).copied().flatten(),
            ..entrant.clone()
        };
        self.seats().map(dressed).collect::<Vec<Entrant>>().try_into()
    }

    /// Whether these are the same gardeners in the same seats, whatever their faces.
    pub(crate) fn is_line_up(&self, others: &[Entrant]) -> bool {
        let is_same = |(ours, theirs): (&Entrant, &Entrant)| {
            ours.name == theirs.name && ours.bot == theirs.bot
        };
        self.len() == others.len() && self.iter().zip(others).all(is_same)
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use bevy_rand::prelude::WyRand;
    use rand::{RngExt, SeedableRng};

    use super::{Creature::*, *};
    use crate::rules::Setup;

    impl Roster {
        fn with_face(&self, seat: Seat, face: Creature) -> Self {
            let mut entrants = self.with_faces_pinned().to_vec();
            choose(&mut entrants, seat, face);
            Self::try_from(entrants).unwrap().with_faces_pinned()
        }

        fn with_faces_pinned(&self) -> Self {
            let mut entrants = self.to_vec();
            pin(&mut entrants);
            entrants.try_into().unwrap()
        }
    }

    fn people(seats: usize) -> Roster {
        Setup::of_people(3, seats, 0).roster
    }

    fn faces(roster: &Roster) -> Vec<Creature> {
        roster.seats().map(|(seat, _)| roster.face(seat)).collect()
    }

    fn seat(index: usize) -> Seat {
        Seat::default().after(index, Roster::MOST)
    }

    #[test]
    fn a_face_left_out_is_the_seats_own_or_the_first_one_free() {
        assert_eq!(faces(&people(10)), Creature::ALL[..10]);
        let worn = |chosen: &[Option<Creature>]| faces(&people(4).wearing(chosen).unwrap());
        assert_eq!(worn(&[Some(Fox)]), [Fox, Frog, Hedgehog, Duck]);
        assert_eq!(worn(&[Some(Duck)]), [Duck, Frog, Hedgehog, Ladybird]);
        assert_eq!(worn(&[None, None, Some(Ladybird)]), [Hedgehog, Frog, Ladybird, Duck]);
        let both_displaced = [None, None, Some(Frog), Some(Ladybird)];
        assert_eq!(worn(&both_displaced), [Hedgehog, Duck, Frog, Ladybird]);
    }

    #[test]
    fn no_two_choose_alike_and_no_person_is_nancy() {
        assert_eq!(people(2).wearing(&[Some(Fox); 2]), Err(BadRoster::SameFace(Fox)));
        let poppy = people(2)[0].name.clone();
        assert_eq!(people(2).wearing(&[Some(Nancy)]), Err(BadRoster::PersonAsNancy(poppy)));
    }

    #[test]
    fn picking_a_face_swaps_it_and_nancy_stays_a_computer() {
        assert_eq!(faces(&people(3).with_face(seat(0), Hedgehog)), [Hedgehog, Frog, Ladybird]);
        let with_nancy = people(3).with_face(seat(0), Nancy);
        assert_eq!(with_nancy[0].bot, Some(Level::Hard));
        assert_eq!(faces(&with_nancy.with_face(seat(0), Frog)), [Frog, Ladybird, Hedgehog]);
        assert_eq!(faces(&with_nancy.with_face(seat(2), Nancy)), [Hedgehog, Frog, Nancy]);
        let easy = Setup::of_bots(3, &[Level::Easy; 2], 0).roster.with_face(seat(1), Nancy);
        assert_eq!(easy[1].bot, Some(Level::Easy));
        assert_eq!(faces(&easy.with_face(seat(1), Ladybird)), [Nancy, Ladybird]);
    }

    #[test]
    fn any_run_of_picks_keeps_faces_apart_and_leaves_bystanders_alone() {
        let mut chance = WyRand::seed_from_u64(1);
        for seats in (Roster::FEWEST..=Roster::MOST).cycle().take(90) {
            let mut roster = people(seats);
            for _ in 0..20 {
                let chooser = chance.random_range(0..seats);
                let face = Creature::ALL[chance.random_range(0..Creature::ALL.len())];
                let before = faces(&roster);
                roster = roster.with_face(seat(chooser), face);
                let after = faces(&roster);
                assert_eq!(after[chooser], face);
                assert_eq!(after.iter().collect::<HashSet<&Creature>>().len(), seats);
                for index in 0..seats {
                    let is_involved = index == chooser || before[index] == face;
                    assert!(is_involved || after[index] == before[index]);
                    assert!(after[index] != Nancy || roster[index].bot.is_some());
                }
            }
        }
    }

    #[test]
    fn pinned_faces_outlast_a_seat_that_leaves() {
        let pinned = people(3).with_faces_pinned();
        assert_eq!(faces(&pinned[1..].to_vec().try_into().unwrap()), [Frog, Hedgehog]);
        assert!(pinned.is_line_up(&people(3)) && !pinned.is_line_up(&people(2)));
    }
}
