//! The buttons under the results.

use bevy::{ecs::system::SystemParam, prelude::*};

use crate::{
    album::Stars,
    record::TakeBack,
    rules::Challenge,
    window::{
        art::{Art, Mood},
        playback::Stage,
        screens::View,
        session::{Attempt, EvenUpOffers, TakeBacks, Visit},
        state::{
            Dialog, Screen,
            intent::{Device, EvenUp, Nav, Online, Seek, Start, Turn},
        },
        ui::{Area, Plate, Shape, Sheet, theme::*},
    },
    words::{Words, say},
};

use crate::window::screens::Entry;

#[derive(SystemParam)]
pub(crate) struct NextSteps<'w> {
    take_backs: Res<'w, TakeBacks>,
    even_up: Res<'w, EvenUpOffers>,
    pub(super) attempt: Option<Res<'w, Attempt>>,
    pub(super) visit: Option<Res<'w, Visit>>,
}

impl NextSteps<'_> {
    /// They take their room from the foot of `area`.
    pub(super) fn draw(
        &self,
        sheet: &mut Sheet,
        area: &mut Area,
        view: &View,
        stage: &Stage,
        gap: f32,
    ) {
        let shape: Shape = view.viewport.shape;
        let ((icon, label, intent), second) = self.greater(view, stage);
        let mut row = area
            .cut_bottom(if shape == Shape::Wide { 78.0 } else { 54.0 }, gap + 4.0)
            .at_most(1260.0, f32::MAX);
        let widen = if second.is_some() { 1.7 } else { 1.0 };
        let mut main = match shape {
            Shape::Upright => area.cut_bottom(56.0, gap + 2.0).at_most(380.0 * widen, 56.0),
            _ => row.cut_left((row.width * 0.25).max(190.0) * widen, gap),
        };
        let second = second.map(|entry| (main.cut_right(main.width * 0.41, gap), entry));
        sheet.main_button(main, Livery::RED, (icon, &label, intent));
        if let Some((cell, (icon, label, intent))) = second {
            sheet.button(cell, Plate::GOLD, (icon, &label, intent));
        }
        let lesser = self.lesser(view, stage);
        for (cell, (icon, label, intent)) in row.grid(lesser.len(), 1, gap * 0.8).zip(lesser) {
            sheet.button(cell, Plate::CARD, (icon, &label, intent));
        }
    }

    /// The main button, and the one beside it.
    fn greater(&self, view: &View, stage: &Stage) -> (Entry, Option<Entry>) {
        let words: &Words = &view.words;
        match &self.visit {
            Some(visit) if visit.may_host() => {
                let change = (Art::IconPencil, say!(words, "online-change"), Online::Change.into());
                let rematch = |intent: Online| {
                    (Art::IconPlayLight, say!(words, "results-rematch"), intent.into())
                };
                // With someone away or waiting, it leads to the seats.
                return match visit.has_the_same_people() {
                    true => (rematch(Online::Start), Some(change)),
                    false => (rematch(Online::Change), None),
                };
            }
            Some(_) => return (room(words), None),
            None => {}
        }
        let Some(attempt) = self.attempt.as_deref() else {
            let offer = self.even_up.offers.first().map(|offer| {
                let mood = if offer.is_taken { Mood::Delighted } else { Mood::Calm };
                (
                    Art::head(stage.face(offer.seat), mood),
                    say!(words, "even-up"),
                    EvenUp::TakeAll.into(),
                )
            });
            return (
                (Art::IconPlayLight, say!(words, "results-rematch"), Start::Rematch.into()),
                offer,
            );
        };
        let again = |icon: Art| (icon, say!(words, "results-again"), Start::Rematch.into());
        let onwards = |icon: Art| match attempt.challenge {
            Challenge::Daily(_) => {
                (Art::IconShare, say!(words, "results-share"), Device::CopyLink.into())
            }
            Challenge::Tour(garden) => {
                let next =
                    garden.next().map(|next| Nav::Open(Dialog::Challenge(Challenge::Tour(next))));
                (
                    icon,
                    say!(words, "results-onwards"),
                    next.unwrap_or(Nav::GoTo(Screen::Tour)).into(),
                )
            }
        };
        if attempt.challenge.other_day(view.today.0).is_some() {
            let today: Nav = Nav::Open(Dialog::Challenge(Challenge::Daily(view.today.0)));
            return (
                (Art::IconPlayLight, say!(words, "daily-today"), today.into()),
                Some(again(Art::IconUndo)),
            );
        }
        match attempt.stars >= Stars::Won {
            true => (onwards(Art::IconPlayLight), Some(again(Art::IconUndo))),
            false => (again(Art::IconPlayLight), Some(onwards(Art::IconForward))),
        }
    }

    fn lesser(&self, view: &View, stage: &Stage) -> Vec<Entry> {
        let words: &Words = &view.words;
        let mut lesser: Vec<Entry> = vec![
            (Art::IconFilm, say!(words, "results-replay"), Seek::Begin.into()),
            (Art::IconCamera, say!(words, "results-picture"), Nav::GoTo(Screen::Picture).into()),
            (Art::IconReview, say!(words, "results-review"), Nav::GoTo(Screen::Review).into()),
            (Art::IconSave, say!(words, "results-save"), Device::SaveRecord.into()),
        ];
        // A link can carry neither of these dice, nor a head start that is none of the steps.
        let has_a_link =
            !(stage.setup.real_dice || stage.setup.same_dice) && self.even_up.has_known_steps();
        let is_another_days: bool =
            self.attempt.as_ref().is_some_and(|it| it.challenge.other_day(view.today.0).is_some());
        if let Some(visit) = &self.visit {
            lesser.extend(visit.may_host().then(|| room(words)));
        } else if self.take_backs.allows(TakeBack::CorrectRoll) {
            lesser.push((
                Art::IconDice,
                say!(words, "fix-roll"),
                Turn::TakeBack(TakeBack::CorrectRoll).into(),
            ));
        } else if is_another_days || (cfg!(target_arch = "wasm32") && has_a_link) {
            lesser.push((Art::IconShare, say!(words, "results-share"), Device::CopyLink.into()));
        } else if let Some(Attempt { challenge: Challenge::Tour(garden), .. }) =
            self.attempt.as_deref()
            && garden.next().is_some()
        {
            lesser.push((
                Art::StarWon,
                say!(words, "results-tour"),
                Nav::GoTo(Screen::Tour).into(),
            ));
        }
        lesser
    }
}

fn room(words: &Words) -> Entry {
    (Art::IconRoom, say!(words, "online-room"), Nav::Open(Dialog::Room).into())
}
