//! A garden of the tour or of a day, before it is played: its shape, its lesson and its rival.

use bevy::math::vec2;

use super::{BUTTON, View, frame};
use crate::{
    rules::{Challenge, Day},
    window::{
        art::{Art, Mood, Thumbnail},
        screens::tour::challenger_chip,
        session::Challenger,
        state::{
            Dialog,
            intent::{Nav, Start},
        },
        ui::{Area, Plate, Shape, Sheet, Size, Style, theme::*},
    },
    words::{Words, say},
};

fn title(words: &Words, challenge: Challenge) -> String {
    match challenge {
        Challenge::Tour(garden) => say!(words, "tour-garden", number = garden.number()),
        Challenge::Daily(day) => words.day(day),
    }
}

pub(super) fn spoken(
    words: &Words,
    challenge: Challenge,
    challenger: &Challenger,
    today: Day,
) -> String {
    let (title, advice) =
        (title(words, challenge), words.challenge_advice(challenge, &challenger.member, today));
    say!(
        words,
        "challenge-spoken",
        title = title,
        advice = advice,
        shape = words.plot(&challenge.plot())
    )
}

pub(super) fn draw(sheet: &mut Sheet, view: &View, challenge: Challenge, challenger: &Challenger) {
    let (words, member) = (&*view.words, &challenger.member);
    let is_upright = view.viewport.shape == Shape::Upright;
    let size = if is_upright { vec2(440.0, 660.0) } else { vec2(800.0, 480.0) };
    let mut room = frame(sheet, view, size, &title(words, challenge));
    let mut left = match is_upright {
        true => room.cut_top(room.height - 300.0, 6.0),
        false => room.cut_left(room.width * 0.42, 14.0),
    };
    let mut won = left.cut_bottom((left.height * 0.13).max(34.0), 4.0);
    sheet.garden(
        left,
        Thumbnail::example(challenge.plot(), 0.0),
        Livery::of(challenger.face).colour,
    );
    if let (Challenge::Tour(garden), Some(soil)) = (challenge, sheet.last_soil())
        && member.may_play(challenge)
    {
        sheet.tip(soil, challenge.plot().size(), &garden.tip());
    }
    if let Challenge::Daily(_) = challenge {
        won = won.at_most(left.square().width.max(220.0), won.height);
        sheet.tally(
            won.cut_right(won.width * 0.4, 0.0),
            Art::IconStreak,
            member.streak(view.today.0),
        );
    }
    sheet.stars(won, member.stars(challenge).into());

    let is_open = member.may_play(challenge);
    let play = (
        if is_open { Art::IconPlayLight } else { Art::IconLock },
        &*say!(words, "set-up-play"),
        Start::Challenge(challenge),
    );
    let mut button = room.cut_bottom((room.height * 0.19).max(BUTTON), 10.0);
    let mut players = room.cut_bottom(52.0, 8.0);
    let mut lesson = sheet.plate(room, Plate::WELL).inset(8.0, 4.0);
    sheet.nancy(
        lesson.cut_left(lesson.width * 0.24, 6.0).at_most(f32::MAX, 150.0),
        Art::NancyPoint,
        view,
    );
    sheet.text(
        lesson,
        words.challenge_advice(challenge, member, view.today.0),
        Style::bold(Size::Large),
    );
    challenger_chip(sheet, players.cut_left(players.width * 0.42, 2.0), words, challenger);
    let label: String = say!(words, "tour-name", name = challenger.name.as_str());
    sheet.round_button(
        players.cut_left(FINGER, 4.0),
        (Art::IconPencil, &label, Nav::Open(Dialog::NameChallenger)),
    );
    rival(sheet, players, words, challenge, challenger);
    if challenge.other_day(view.today.0).is_some() {
        let todays: Nav = Nav::Open(Dialog::Challenge(Challenge::Daily(view.today.0)));
        sheet.button(
            button.cut_right(button.width * 0.42, 6.0),
            Plate::GOLD,
            (Art::IconForward, &say!(words, "daily-today"), todays),
        );
    }
    sheet.main_button(button, Livery::RED, play).faded_if(!is_open);
}

fn rival(
    sheet: &mut Sheet,
    mut area: Area,
    words: &Words,
    challenge: Challenge,
    challenger: &Challenger,
) {
    let roster = challenge.setup(&challenger.entrant(), &words.nancy()).roster;
    let (seat, rival) = roster.seats().last().expect("a challenge has a rival");
    sheet.icon(
        area.cut_right(area.height.min(area.width * 0.3), 4.0),
        Art::portrait(roster.face(seat), Mood::Calm),
    );
    sheet.text(
        area,
        say!(words, "challenge-rival", name = rival.name.as_str()),
        Style::bold(Size::Body).right(),
    );
}
