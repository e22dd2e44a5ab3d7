//! The buttons under the results, and those behind their More.

use bevy::{ecs::system::SystemParam, prelude::*};

use crate::{
    album::Stars,
    record::TakeBack,
    rules::{Challenge, Seat},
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
        let (height, side): (f32, f32) =
            if shape == Shape::Wide { (80.0, 104.0) } else { (56.0, 72.0) };
        let mut row: Area = area.cut_bottom(height, gap + 4.0);
        // An offer has a row of its own only where there is no room beside the others.
        let widen: f32 =
            if second.is_some() && shape != Shape::Upright { 3.0 * height } else { 0.0 };
        row = row.at_most(height * 4.2 + 2.0 * side + widen + 3.0 * gap, height);
        let home: (Art, &str, Nav) =
            (Art::IconHome, &say!(view.words, "home"), Nav::GoTo(Screen::Home));
        let more: (Art, &str, Nav) =
            (Art::IconMore, &say!(view.words, "more"), Nav::Open(Dialog::ResultsMore));
        let [left, right]: [Area; 2] = [row.cut_left(side, gap), row.cut_right(side, gap)];
        let beside: Option<Area> = second.as_ref().map(|_| match shape {
            Shape::Upright => area.cut_bottom(FINGER + 4.0, gap + 2.0).at_most(240.0, FINGER + 4.0),
            _ => row.cut_right(widen.min(row.width * 0.42), gap),
        });
        sheet.main_button(row, Livery::RED, (icon, &label, intent));
        if let Some((cell, (icon, label, intent))) = beside.zip(second) {
            sheet.button(cell, Plate::GOLD, (icon, &label, intent));
        }
        sheet.button(left, Plate::CARD, home);
        sheet.button(right, Plate::CARD, more);
    }

    /// The main button, and the one beside it.
    fn greater(&self, view: &View, stage: &Stage) -> (Entry, Option<Entry>) {
        let words: &Words = &view.words;
        match &self.visit {
            Some(visit) if visit.may_host() => {
                // With someone away or waiting, it leads to the seats.
                let intent: Online =
                    if visit.has_the_same_people() { Online::Start } else { Online::Change };
                return ((Art::IconAgain, say!(words, "results-again"), intent.into()), None);
            }
            Some(_) => return (room(words), None),
            None => {}
        }
        let again = |icon: Art| (icon, say!(words, "results-again"), Start::Rematch.into());
        let Some(attempt) = self.attempt.as_deref() else {
            let offer: Option<Entry> =
                self.even_up.first().map(|(seat, is_taken): (Seat, bool)| {
                    let mood: Mood = if is_taken { Mood::Delighted } else { Mood::Calm };
                    (
                        Art::head(stage.face(seat), mood),
                        say!(words, "even-up"),
                        EvenUp::TakeAll.into(),
                    )
                });
            return (again(Art::IconAgain), offer);
        };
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
            false => (again(Art::IconAgain), Some(onwards(Art::IconForward))),
        }
    }

    pub(in crate::window::screens) fn lesser(&self, view: &View, stage: &Stage) -> Vec<Entry> {
        let words: &Words = &view.words;
        let mut lesser: Vec<Entry> = vec![
            (Art::IconFilm, say!(words, "results-replay"), Seek::Begin.into()),
            (Art::IconCamera, say!(words, "results-picture"), Nav::GoTo(Screen::Picture).into()),
        ];
        if !stage.setup.is_team() {
            lesser.push((
                Art::IconReview,
                say!(words, "results-review"),
                Nav::GoTo(Screen::Review).into(),
            ));
        }
        lesser.push((Art::IconSave, say!(words, "results-save"), Device::SaveRecord.into()));
        // A link can carry neither of these dice, nor a head start that is none of the steps.
        let has_a_link =
            !(stage.setup.real_dice || stage.setup.same_dice) && self.even_up.has_known_steps();
        let is_another_days: bool =
            self.attempt.as_ref().is_some_and(|it| it.challenge.other_day(view.today.0).is_some());
        if let Some(visit) = &self.visit {
            if visit.may_host() {
                let change: Entry =
                    (Art::IconPencil, say!(words, "online-change"), Online::Change.into());
                lesser.extend([change, room(words)]);
            }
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
        lesser.push((Art::IconMenu, say!(words, "menu"), Nav::Open(Dialog::Menu).into()));
        lesser
    }
}

fn room(words: &Words) -> Entry {
    (Art::IconRoom, say!(words, "online-room"), Nav::Open(Dialog::Room).into())
}
