//! One line under the results, when there is something to know before the next game.

use bevy::{ecs::system::SystemParam, prelude::*};

use crate::{
    net::RoomState,
    plan::PlannedSeat,
    rules::{Name, Seat},
    window::{
        playback::Stage,
        screens::online,
        session::{Attempt, EvenUpOffers, GameInPlay, Standings, Visit},
        state::{Announcer, AnyMode, Mode, Screen, Today},
        ui::{Area, Plate, Sheet, Size, Style, lettering, theme::CREAM},
    },
    words::{Words, say},
};

/// The most that a list of names may take.
const NAMES_WIDTH: f32 = 130.0;
const STYLE: Style = Style::bold(Size::Body).centred();

#[derive(SystemParam)]
pub(crate) struct Notes<'w> {
    mode: AnyMode<'w>,
    today: Res<'w, Today>,
    standings: Res<'w, Standings>,
    even_up: Res<'w, EvenUpOffers>,
    attempt: Option<Res<'w, Attempt>>,
    in_play: Option<Res<'w, GameInPlay>>,
    visit: Option<Res<'w, Visit>>,
}

impl Notes<'_> {
    pub(super) fn text(&self, stage: &Stage, words: &Words) -> Option<String> {
        if let Some(visit) = &self.visit {
            return of_a_room(visit, stage, words);
        }
        let is_played: bool = self.mode.is(Mode::Playing);
        if is_played
            && self.in_play.as_ref().is_some_and(|game| !game.scores)
            && !self.standings.is_in_album
        {
            return Some(say!(words, "results-not-counted"));
        }
        if let Some(challenge) = stage.setup.kind.challenge() {
            let day: String = words.day(challenge.other_day(self.today.0)?);
            return Some(match self.standings.stars >= Some(self.attempt.as_ref()?.stars) {
                true => say!(words, "daily-dated-counts", day = day),
                false => say!(words, "daily-dated-for-fun", day = day),
            });
        }
        let name: &Name = stage.name(self.even_up.steps_down?);
        Some(say!(words, "results-step-down", name = name.as_str()))
    }
}

/// Why a tie went as it did, who is away and who would like to play, or else who is being waited for.
fn of_a_room(visit: &Visit, stage: &Stage, words: &Words) -> Option<String> {
    let state: &RoomState = visit.state()?;
    let name = |seat: &PlannedSeat| seat.entrant.name.to_string();
    let seats = Seat::all(state.seats.len()).zip(&state.seats);
    let away: String = words
        .list(seats.filter(|&(seat, _)| visit.is_missing(seat)).map(|(_, it)| name(&it.planned)));
    let waiting: String = words.list(state.waiting.iter().map(name));
    let mut lines: Vec<String> = Vec::new();
    let filled = stage.seats().filter(|seat: &Seat| state.also_filled.contains(seat));
    let filled: String = words.list(filled.map(|seat: Seat| stage.name(seat).to_string()));
    if let Some(winner) = stage.winner().filter(|_| !filled.is_empty()) {
        let names: String = lettering::on_one_line(&filled, NAMES_WIDTH);
        let name: String = lettering::on_one_line(stage.name(winner).as_str(), NAMES_WIDTH);
        lines.push(say!(words, "results-tie", names = names, name = name));
    }
    if !away.is_empty() {
        lines.push(say!(words, "results-away", names = lettering::on_one_line(&away, NAMES_WIDTH)));
    }
    if !waiting.is_empty() {
        lines.push(say!(
            words,
            "results-waiting",
            names = lettering::on_one_line(&waiting, NAMES_WIDTH)
        ));
    }
    if lines.is_empty() && !visit.may_host() {
        lines.push(online::waiting_for_host(visit, words, 2.0 * NAMES_WIDTH));
    }
    (!lines.is_empty()).then(|| lines.join(" "))
}

/// It takes its room from the foot of `area`.
pub(super) fn draw(sheet: &mut Sheet, area: &mut Area, text: &str) {
    let width: f32 = (STYLE.width_of(text) + 24.0).min(area.width);
    let style: Style = if width < area.width { STYLE } else { Style::bold(Size::Small).centred() };
    let height: f32 = lettering::fit(text, style, vec2(width - 16.0, f32::MAX)).size.y + 6.0;
    let strip: Area = area.cut_bottom(height, 4.0).at_most(width, height);
    let room: Area = sheet.plate(strip, Plate::flat(CREAM).outlined()).inset(8.0, 3.0);
    sheet.text(room, text, style);
}

pub(super) fn read_out(
    notes: Notes,
    stage: Res<Stage>,
    screen: Res<State<Screen>>,
    mut announcer: Announcer,
    mut last: Local<Option<String>>,
) {
    announcer.say(|words| {
        let text: Option<String> = notes.text(&stage, words);
        let is_news: bool =
            std::mem::replace(&mut *last, text.clone()) != text || screen.is_changed();
        text.filter(|_| is_news)
    });
}
