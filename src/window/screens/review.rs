//! Was it luck? The race, each gardener's luck and skill, and their costliest move.

use std::sync::Arc;

use bevy::prelude::*;

use super::{View, chart};
use crate::{
    bots::{CostlyMove, GardenerReview, Review},
    game::Plant,
    rules::{Item, Seat},
    window::{
        art::{Art, Thumbnail},
        playback::Stage,
        session::{Reviewing, Verdict},
        state::{Announcer, Page, Screen, WindowSystems, intent::Nav},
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
        let seat = chosen_seat(&stage, *page);
        announcer.say(|words| match &reviewing.verdict {
            Verdict::Working(_) => None,
            Verdict::NotOffered(reason) => Some(words.too_large_to_review(*reason)),
            Verdict::Ready(review) => {
                let [(_, luck), (_, lost)] = findings(words, &review.gardeners[seat.index()]);
                let name = stage.name(seat).as_str();
                Some(say!(words, "review-spoken", name = name, luck = luck, lost = lost))
            }
        });
    }
}

pub(super) fn draw(view: View, stage: Res<Stage>, reviewing: Res<Reviewing>) -> Sheet {
    let (mut drawn, words, stage) = (Sheet::default(), &*view.words, &*stage);
    let sheet = &mut drawn;
    let shape = view.viewport.shape;
    let (margin, gap) = if shape == Shape::Wide { (20.0, 14.0) } else { (7.0, 6.0) };
    let mut area = view.viewport.area.at_most(1240.0, 860.0).inset(margin, margin);
    let mut left = match shape {
        Shape::Upright => area.cut_top((area.height - 400.0).clamp(230.0, 420.0), gap),
        _ => area.cut_left(area.width * 0.5 - 30.0, gap),
    };
    let mut top = left.cut_top(if shape == Shape::Wide { 60.0 } else { 50.0 }, gap);
    let back = (Art::IconBack, &*say!(words, "back"), Nav::GoTo(Screen::Results));
    sheet.button(top.cut_left(104.0, gap), Plate::CARD, back).primary();
    sheet.sign(top.at_most(320.0, top.height), &say!(words, "review-title"));

    let seats = stage.setup.roster.len();
    let seat = chosen_seat(stage, *view.page);
    if let (Shape::Wide, Verdict::Ready(review)) = (shape, &reviewing.verdict) {
        let height = seats as f32 * if seats > 5 { 34.0 } else { 46.0 } + 20.0;
        let table = sheet.card(left.cut_bottom(height, gap), 7.0);
        everyone(sheet, table, words, stage, review, seat);
    }
    let chart = sheet.card(left, gap + 4.0);
    chart::draw(sheet, chart, words, stage, &reviewing.race, seat);

    let mut room = sheet.card(area, gap + 4.0);
    let mut heading = sheet.pager(
        room.cut_top(48.0, gap / 2.0),
        [&say!(words, "review-previous"), &say!(words, "review-next")],
    );
    let name = Style::bold(Size::Heading);
    heading = heading.at_most(name.width_of(stage.name(seat).as_str()) + 50.0, heading.height);
    sheet.icon(heading.cut_left(40.0, 8.0), Art::emblem(seat));
    sheet.text(heading, stage.name(seat), name);
    match &reviewing.verdict {
        Verdict::Working(reviewer) => {
            let done = (reviewer.progress() * 10.0) as u32 * 10;
            sheet.text(
                room,
                say!(words, "review-working", percent = done),
                Style::quiet(Size::Large).centred(),
            );
        }
        Verdict::NotOffered(reason) => {
            sheet.text(
                room,
                words.too_large_to_review(*reason),
                Style::quiet(Size::Large).centred(),
            );
        }
        Verdict::Ready(review) => {
            let basis = if review.exact {
                say!(words, "review-exact")
            } else {
                say!(words, "review-estimates")
            };
            sheet.text(room.cut_bottom(18.0, 2.0), basis, Style::quiet(Size::Small).centred());
            verdict(sheet, room, words, &review.gardeners[seat.index()]);
        }
    }
    drawn
}

/// The winner's page comes first.
fn chosen_seat(stage: &Stage, page: Page) -> Seat {
    let seats = stage.setup.roster.len();
    stage.seat.after(page.of(seats), seats)
}

fn everyone(
    sheet: &mut Sheet,
    area: Area,
    words: &Words,
    stage: &Stage,
    review: &Review,
    chosen: Seat,
) {
    for (row, seat) in area.grid(1, review.gardeners.len(), 0.0).zip(stage.seats()) {
        if seat == chosen {
            sheet.plate(row, Plate::WELL);
        }
        let mut row = row.inset(6.0, 0.0);
        sheet.icon(row.cut_left(28.0, 6.0), Art::emblem(seat));
        sheet.text(row.cut_left(row.width * 0.22, 6.0), stage.name(seat), Style::bold(Size::Body));
        for (cell, (_, finding)) in
            row.columns::<2>(6.0).into_iter().zip(findings(words, &review.gardeners[seat.index()]))
        {
            sheet.text(cell, finding, Style::plain(Size::Body));
        }
    }
}

fn findings(words: &Words, review: &GardenerReview) -> [(Art, String); 2] {
    [(Art::IconClover, words.luck(review)), (Art::IconTrowel, words.lost(review))]
}

fn verdict(sheet: &mut Sheet, mut room: Area, words: &Words, review: &GardenerReview) {
    let line = (room.height * 0.12).clamp(30.0, 60.0);
    for (icon, finding) in findings(words, review) {
        let mut row = sheet.plate(room.cut_top(line, line / 8.0), Plate::WELL).inset(6.0, 2.0);
        sheet.icon(row.cut_left(row.height, 6.0).inset(0.0, line / 12.0), icon);
        sheet.text(
            row,
            finding,
            Style::bold(Size::nearest(line * 0.4).clamp(Size::Body, Size::Large)),
        );
    }
    let Some(costly) = &review.costliest else {
        let mut block = room.at_most(room.width, 200.0);
        sheet.text(
            block.cut_bottom(30.0, 4.0),
            say!(words, "review-no-regret"),
            Style::bold(Size::Large).coloured(GREEN).centred(),
        );
        sheet.icon(block, Art::plant(Item::Flower, 2, 0));
        return;
    };
    let mut room = room.at_most(room.width, room.width / 2.0 + 80.0);
    let heading = words.costliest(costly);
    sheet.text(
        room.cut_top((line * 0.8).max(33.0), 2.0),
        heading,
        Style::bold(Size::Large).centred(),
    );
    let moves = [
        (say!(words, "review-move-played"), Art::IconTrowel, &costly.played),
        (say!(words, "review-move-better"), Art::BadgeTick, &costly.better),
    ];
    for (mut half, (caption, badge, plants)) in room.columns::<2>(12.0).into_iter().zip(moves) {
        let mut line = half
            .cut_bottom(24.0, 4.0)
            .at_most(Style::bold(Size::Body).width_of(&caption) + 30.0, 24.0);
        sheet.icon(line.cut_left(24.0, 6.0), badge);
        sheet.text(line, caption, Style::bold(Size::Body));
        sheet.garden(half, garden_after(costly, plants));
    }
}

fn garden_after(costly: &CostlyMove, plants: &[Plant]) -> Thumbnail {
    let mut garden = costly.before.clone();
    plants.iter().for_each(|&plant| garden.plant(plant));
    Thumbnail { garden: Arc::new(garden), marked: plants.to_vec() }
}
