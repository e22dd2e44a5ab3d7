//! The figures behind the review, and its chart.

use bevy::math::vec2;

use super::{View, frame};
use crate::{
    bots::Review,
    rules::Seat,
    window::{
        art::Art,
        playback::Stage,
        screens::review::chart,
        session::{Chart, Reviewing, Verdict},
        state::Page,
        ui::{Area, Plate, Shape, Sheet, Size, Style},
    },
    words::{Words, say},
};

fn findings(words: &Words, review: &Review, seat: Seat) -> Vec<(Art, String)> {
    let gardener = &review.gardeners[seat.index()];
    let basis =
        if review.exact { say!(words, "review-exact") } else { say!(words, "review-estimates") };
    let mut lines =
        vec![(Art::IconClover, words.luck(gardener)), (Art::IconTrowel, words.lost(gardener))];
    lines
        .extend(gardener.costliest.as_ref().map(|costly| (Art::IconHint, words.costliest(costly))));
    lines.push((Art::IconReview, basis));
    lines
}

pub(super) fn spoken(words: &Words, reviewing: &Reviewing, page: Page) -> Option<String> {
    let Verdict::Ready(review) = &reviewing.verdict else { return None };
    Some(
        Vec::from_iter(
            findings(words, review, reviewing.seat_on(page)).into_iter().map(|(_, line)| line),
        )
        .join(". "),
    )
}

pub(super) fn draw(
    sheet: &mut Sheet,
    view: &View,
    stage: &Stage,
    reviewing: &Reviewing,
    chart: &Chart,
) {
    let (words, seat) = (&*view.words, reviewing.seat_on(*view.page));
    let mut room = frame(sheet, view, vec2(1040.0, 640.0), &say!(words, "review-figures"));
    let Verdict::Ready(review) = &reviewing.verdict else { return };
    let own = match view.viewport.shape {
        Shape::Upright => room.cut_top(220.0, 10.0),
        Shape::Sideways => room.cut_left(room.width * 0.5, 14.0),
        Shape::Wide => {
            let seats = stage.setup.roster.len();
            let table = room.cut_bottom(seats as f32 * if seats > 5 { 27.0 } else { 40.0 }, 12.0);
            everyone(sheet, table, words, stage, review, seat);
            room.cut_left(room.width * 0.4, 20.0)
        }
    };
    for (row, (icon, line)) in
        own.at_most(own.width, 300.0).grid(1, 4, 5.0).zip(findings(words, review, seat))
    {
        let mut row = sheet.plate(row, Plate::WELL).inset(6.0, 1.0);
        sheet.icon(row.cut_left(30.0, 6.0), icon);
        sheet.text(row, line, Style::bold(Size::Body));
    }
    chart::draw(sheet, room, words, stage, chart, seat);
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
        let mut row = row.inset(6.0, 1.0);
        sheet.icon(row.cut_left(26.0, 6.0), Art::emblem(stage.face(seat)));
        sheet.text(row.cut_left(row.width * 0.2, 6.0), stage.name(seat), Style::bold(Size::Body));
        for (cell, (_, finding)) in
            row.columns::<2>(6.0).into_iter().zip(findings(words, review, seat))
        {
            sheet.text(cell, finding, Style::plain(Size::Body));
        }
    }
}
