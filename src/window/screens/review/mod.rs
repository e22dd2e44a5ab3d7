//! Was it luck? One sentence, stars, and the move that is worth another try.

pub(super) mod chart;

use std::sync::Arc;

use bevy::prelude::*;

use super::View;
use crate::{
    bots::{CostlyMove, Review},
    game::Plant,
    rules::Seat,
    window::{
        art::{Art, Mood, Thumbnail},
        playback::Stage,
        session::{Chart, Reviewing, Verdict},
        state::{
            Announcer, Dialog, Page, Screen, WindowSystems,
            intent::{Nav, Revisit},
        },
        ui::{Area, Plate, Shape, Sheet, Size, Style, theme::*},
    },
    words::{Words, say},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, read_out.in_set(WindowSystems::Draw).run_if(in_state(Screen::Review)));
}

fn read_out(
    reviewing: Res<Reviewing>,
    page: Res<Page>,
    stage: Res<Stage>,
    mut announcer: Announcer,
) {
    if reviewing.is_changed() || page.is_changed() {
        let seat = reviewing.seat_on(*page);
        announcer.say(|words| match &reviewing.verdict {
            Verdict::Working(_) => None,
            Verdict::NotOffered(reason) => Some(words.no_review(*reason)),
            Verdict::Ready(review) => {
                let (gardener, answer) =
                    (&review.gardeners[seat.index()], answer(words, &stage, review, seat));
                let (luck, skill) = (gardener.luck_stars(), gardener.skill_stars());
                let said =
                    say!(words, "review-spoken", answer = answer, luck = luck, skill = skill);
                Some(match &gardener.costliest {
                    Some(costly) => say!(
                        words,
                        "review-spoken-move",
                        review = said,
                        round = costly.round,
                        reason = words.why_better(costly)
                    ),
                    None => said,
                })
            }
        });
    }
}

fn answer(words: &Words, stage: &Stage, review: &Review, seat: Seat) -> String {
    words.answer(review.answer(seat, stage.seat), stage.name(seat).as_str())
}

pub(super) fn draw(
    view: View,
    stage: Res<Stage>,
    reviewing: Res<Reviewing>,
    chart: Res<Chart>,
) -> Sheet {
    let (mut drawn, words, stage) = (Sheet::default(), &*view.words, &*stage);
    let sheet = &mut drawn;
    let (shape, seat) = (view.viewport.shape, reviewing.seat_on(*view.page));
    let (margin, gap, band) =
        if shape == Shape::Wide { (20.0, 16.0, 76.0) } else { (6.0, 6.0, 46.0) };
    let widest = if shape == Shape::Upright { 560.0 } else { 1240.0 };
    let mut area = view
        .viewport
        .area
        .at_most(widest, if shape == Shape::Upright { 900.0 } else { 740.0 })
        .inset(margin, margin);

    let mut top = area.cut_top(band, gap);
    let (back, figures) = (top.cut_left(band, 2.0), top.cut_right(band, 2.0));
    sheet
        .round_button(back, (Art::IconBack, &say!(words, "back"), Nav::GoTo(Screen::Results)))
        .primary();
    sheet.ribbon(top.at_most(band * 6.0, band), Livery::RED, |_| say!(words, "review-title"));

    let first = match shape {
        Shape::Upright => area.cut_top(area.height * 0.46, gap),
        _ => area.cut_left(area.width * 0.46, gap),
    };
    let (mut room, second) = (sheet.card(first, gap + 3.0), sheet.card(area, gap + 3.0));
    let heading = room.cut_top(if room.height > 300.0 { room.height * 0.36 } else { 52.0 }, 4.0);
    gardener(sheet, heading, words, stage, seat);
    let notice = Style::quiet(Size::Large).centred();
    match &reviewing.verdict {
        Verdict::Working(reviewer) => {
            let done = (reviewer.progress() * 10.0) as u32 * 10;
            sheet.text(room, say!(words, "review-working", percent = done), notice);
        }
        Verdict::NotOffered(reason) => {
            sheet.text(room, words.no_review(*reason), notice);
            chart::draw(sheet, second, words, stage, &chart, seat);
        }
        Verdict::Ready(review) => {
            let verdict = &review.gardeners[seat.index()];
            let line = (room.height * 0.23).min(76.0);
            stars(
                sheet,
                room.cut_bottom(line, 5.0),
                Art::IconTrowel,
                say!(words, "review-skill"),
                verdict.skill_stars(),
            );
            stars(
                sheet,
                room.cut_bottom(line, 5.0),
                Art::IconClover,
                say!(words, "review-luck"),
                verdict.luck_stars(),
            );
            let size = if shape == Shape::Wide { Size::Title } else { Size::Large };
            sheet.text(room, answer(words, stage, review, seat), Style::bold(size).centred());
            match &verdict.costliest {
                Some(costly) => costliest(sheet, second, words, stage, seat, costly),
                None => no_regret(sheet, second, &view),
            }
            sheet.round_button(
                figures,
                (Art::IconChart, &say!(words, "review-figures"), Nav::Open(Dialog::Figures)),
            );
        }
    }
    drawn
}

fn gardener(sheet: &mut Sheet, area: Area, words: &Words, stage: &Stage, seat: Seat) {
    let mut room =
        sheet.pager(area, [&say!(words, "review-previous"), &say!(words, "review-next")]);
    let portrait = Art::portrait(stage.face(seat), Mood::Delighted);
    let name = if area.height > 90.0 {
        sheet.icon(room.cut_top(room.height - 36.0, 0.0), portrait);
        room.at_most(220.0, 36.0)
    } else {
        room = room.at_most(250.0, room.height);
        sheet.icon(room.cut_left(room.height, 2.0), portrait);
        room.at_most(room.width, 34.0)
    };
    sheet.name_tag(name, stage.name(seat), stage.livery(seat));
}

fn stars(sheet: &mut Sheet, area: Area, icon: Art, label: String, won: u8) {
    let mut row = sheet.plate(area, Plate::WELL).inset(8.0, area.height * 0.12);
    sheet.icon(row.cut_left(row.height, 8.0), icon);
    sheet.stars(row.cut_right(row.height * 3.0, 4.0), won);
    sheet.text(row, label, Style::bold(Size::nearest(area.height * 0.34).max(Size::Body)));
}

fn no_regret(sheet: &mut Sheet, mut room: Area, view: &View) {
    let line = room.cut_bottom(room.height * 0.16, 4.0);
    sheet.text(
        line,
        say!(view.words, "review-no-regret"),
        Style::bold(Size::Heading).coloured(GREEN).centred(),
    );
    sheet.nancy(room.at_most(room.width, 380.0), Art::Nancy, view);
}

fn costliest(
    sheet: &mut Sheet,
    mut room: Area,
    words: &Words,
    stage: &Stage,
    seat: Seat,
    costly: &CostlyMove,
) {
    let line = (room.height * 0.09).max(24.0);
    let style = Style::bold(Size::nearest(line * 0.55).max(Size::Body)).centred();
    sheet.text(
        room.cut_top(line, 2.0),
        say!(words, "review-one-move", round = costly.round),
        style,
    );
    let [try_it, watch] = room.cut_bottom((room.height * 0.14).max(48.0), 6.0).columns(8.0);
    sheet.button(
        try_it,
        Plate::GOLD,
        (Art::IconTrowel, &say!(words, "review-try-again"), Revisit::Try(seat)),
    );
    sheet.button(
        watch,
        Plate::CARD,
        (Art::IconFilm, &say!(words, "review-watch"), Revisit::Watch(seat)),
    );
    sheet.text(
        room.cut_bottom(line.max(33.0), 0.0),
        words.why_better(costly),
        style.coloured(GREEN),
    );

    let moves = [
        (say!(words, "review-move-played"), Art::IconTrowel, &costly.played),
        (say!(words, "review-move-better"), Art::BadgeTick, &costly.better),
    ];
    let room = room.at_most(room.width, room.width / 2.0 + 24.0);
    for (mut half, (caption, badge, plants)) in room.columns::<2>(12.0).into_iter().zip(moves) {
        let mut line = half
            .cut_bottom(22.0, 4.0)
            .at_most(Style::bold(Size::Body).width_of(&caption) + 28.0, 22.0);
        sheet.icon(line.cut_left(22.0, 6.0), badge);
        sheet.text(line, caption, Style::bold(Size::Body));
        sheet.garden(half, garden_after(costly, plants), stage.livery(seat).colour);
    }
}

fn garden_after(costly: &CostlyMove, plants: &[Plant]) -> Thumbnail {
    let mut garden = costly.before.clone();
    for &plant in plants.iter() {
        garden.plant(plant);
    }
    Thumbnail { garden: Arc::new(garden), marked: plants.to_vec() }
}
