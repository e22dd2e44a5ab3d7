//! Changes to the seats of a new game. Each leaves everyone else their face.

use crate::rules::{Creature, Entrant, Level, Name, Roster, Seat};

/// A change that would leave no legal roster is not made.
fn changed(roster: &Roster, change: impl FnOnce(&mut Vec<Entrant>)) -> Roster {
    let mut entrants = roster.to_vec();
    change(&mut entrants);
    entrants.try_into().unwrap_or_else(|_| roster.clone())
}

/// Another window may have removed the seat.
fn with_entrant(roster: &Roster, seat: Seat, change: impl FnOnce(&mut Entrant)) -> Roster {
    changed(roster, |entrants| _ = entrants.get_mut(seat.index()).map(change))
}

fn spare_name(roster: &Roster, index: usize) -> Name {
    Roster::spare_name(index, &Vec::from_iter(roster.iter().map(|it| it.name.clone())))
}

pub(super) fn add(roster: &Roster) -> Roster {
    changed(&roster.with_faces_pinned(), |entrants| {
        entrants.push(Entrant::person(spare_name(roster, roster.len())))
    })
}

pub(super) fn remove(roster: &Roster, name: &Name) -> Roster {
    changed(&roster.with_faces_pinned(), |entrants| entrants.retain(|it| it.name != *name))
}

/// A person takes up the `face` that the album has for that name, if no other seat has it.
pub(super) fn rename(roster: &Roster, seat: Seat, name: &Name, face: Option<Creature>) -> Roster {
    let renamed = with_entrant(roster, seat, |it| it.name = name.clone());
    let is_new_person =
        roster.get(seat.index()).is_some_and(|it| it.bot.is_none() && it.name != *name);
    let is_free = |face: &Creature| Seat::all(roster.len()).all(|seat| roster.face(seat) != *face);
    match face.filter(is_free) {
        Some(face) if is_new_person => renamed.with_face(seat, face),
        _ => renamed,
    }
}

/// `nancy` is her name, which she takes with her when she leaves a seat.
pub(super) fn set_player(roster: &Roster, seat: Seat, bot: Option<Level>, nancy: &Name) -> Roster {
    let after = with_entrant(roster, seat, |it| {
        it.bot = bot;
        it.face = it.face.filter(|&face| face != Creature::Nancy || bot.is_some());
    });
    follow_nancy(roster, after, nancy)
}

pub(super) fn set_face(roster: &Roster, seat: Seat, face: Creature, nancy: &Name) -> Roster {
    match roster.get(seat.index()) {
        Some(_) => follow_nancy(roster, roster.with_face(seat, face), nancy),
        None => roster.clone(),
    }
}

/// A name that somebody typed is never changed.
fn follow_nancy(before: &Roster, after: Roster, nancy: &Name) -> Roster {
    changed(&after, |entrants| {
        let is_nancy = |it: &Entrant| it.face == Some(Creature::Nancy);
        for (index, (it, was)) in entrants.iter_mut().zip(before.iter()).enumerate() {
            match (is_nancy(was), is_nancy(it)) {
                (false, true) if Name::ready_made().contains(&it.name) => it.name = nancy.clone(),
                (true, false) if it.name == *nancy => it.name = spare_name(before, index),
                _ => {}
            }
        }
    })
}
