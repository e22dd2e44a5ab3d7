//! Seats as a command line or a link gives them, one option at a time.

use super::{BadRoster, Creature, Roster, SeatRequest};

#[derive(Debug, Default)]
pub(crate) struct Seating {
    requests: Vec<SeatRequest>,
    faces: Vec<Option<Creature>>,
}

impl Seating {
    pub(crate) fn add_seat(&mut self, request: SeatRequest) {
        self.requests.push(request);
        self.faces.push(None);
    }

    /// For the seat just before it.
    pub(crate) fn add_face(&mut self, face: Creature) -> Result<(), BadRoster> {
        let unchosen = self.faces.last_mut().filter(|chosen| chosen.is_none());
        *unchosen.ok_or(BadRoster::StrayFace(face))? = Some(face);
        Ok(())
    }

    /// `None` if no seat was given.
    pub(crate) fn roster(&self) -> Result<Option<Roster>, BadRoster> {
        let seated = || Roster::seating(&self.requests)?.wearing(&self.faces);
        (!self.requests.is_empty()).then(seated).transpose()
    }
}
