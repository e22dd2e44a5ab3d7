//! Seats as a command line or a link gives them, one option at a time.

use super::{AdvantageRequest, BadRoster, Creature, Roster, SeatRequest, typed_number};

#[derive(Debug, Default)]
pub(crate) struct Seating {
    requests: Vec<SeatRequest>,
    faces: Vec<Option<Creature>>,
    advantages: Vec<AdvantageRequest>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum BadAdvantage {
    /// Given before any seat, or a second head start for one.
    Stray,
    NotTurns,
    LittleComputer,
}

/// Each option is for the seat just before it.
impl Seating {
    pub(crate) fn add_seat(&mut self, request: SeatRequest) {
        self.requests.push(request);
        self.faces.push(None);
        self.advantages.push(AdvantageRequest::default());
    }

    pub(crate) fn add_face(&mut self, face: Creature) -> Result<(), BadRoster> {
        let unchosen = self.faces.last_mut().filter(|chosen| chosen.is_none());
        *unchosen.ok_or(BadRoster::StrayFace(face))? = Some(face);
        Ok(())
    }

    pub(crate) fn add_fence(&mut self) -> Result<(), BadAdvantage> {
        self.advantages.last_mut().ok_or(BadAdvantage::Stray)?.fence = true;
        Ok(())
    }

    pub(crate) fn add_seedlings(&mut self) -> Result<(), BadAdvantage> {
        self.advantages.last_mut().ok_or(BadAdvantage::Stray)?.seedlings = true;
        Ok(())
    }

    pub(crate) fn add_little(&mut self) -> Result<(), BadAdvantage> {
        if let Some(SeatRequest::Bot(_) | SeatRequest::NamedBot(..)) = self.requests.last() {
            return Err(BadAdvantage::LittleComputer);
        }
        self.advantages.last_mut().ok_or(BadAdvantage::Stray)?.little = true;
        Ok(())
    }

    pub(crate) fn add_head_start(&mut self, turns: &str) -> Result<(), BadAdvantage> {
        let turns: u64 = typed_number(turns).map_err(|_| BadAdvantage::NotTurns)?;
        let seat = self.advantages.last_mut().filter(|seat| seat.head_start == 0);
        // No garden has so large a head start, and the refusal then says what the most is.
        seat.ok_or(BadAdvantage::Stray)?.head_start = turns.try_into().unwrap_or(u8::MAX);
        Ok(())
    }

    /// `None` if no seat was given.
    pub(crate) fn roster(&self) -> Result<Option<Roster>, BadRoster> {
        let seated = || Roster::seating(&self.requests)?.wearing(&self.faces);
        (!self.requests.is_empty()).then(seated).transpose()
    }

    /// By seat.
    pub(crate) fn advantages(&self) -> &[AdvantageRequest] {
        &self.advantages
    }

    /// Each seat as it was asked for, with its face if one was chosen.
    pub(crate) fn seats(&self) -> impl Iterator<Item = (&SeatRequest, Option<Creature>)> {
        self.requests.iter().zip(self.faces.iter().copied())
    }
}
