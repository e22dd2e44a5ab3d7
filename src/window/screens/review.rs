//! Was it luck? The race, each gardener's luck and skill, and their costliest move.

use std::sync::Arc;

use bevy::{prelude::*, window::RequestRedraw};

use super::{Page, View, chart};
use crate::{
    bots::{self, CostlyMove, GardenerReview, Review, Reviewer},
    game::Fact,
    rules::{Item, Seat, Square},
    window::{
        Intent, Screen, Step,
        art::{Art, Portrait, Thumbnail},
        playback::{Announcement, Playback, Stage},
        theme::*,
        ui::{Area, Plate, Shape, Sheet, Style},
        words::capitalised,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Review), begin_review)
        .add_systems(OnExit(Screen::Review), |mut commands: Commands| {
            commands.remove_resource::<Reviewing>()
        })
        .add_systems(
            Update,
            (work_it_out, read_out)
                .chain()
                .in_set(Step::Draw)
                .run_if(resource_exists::<Reviewing>.and_then(resource_exists::<Stage>)),
        );
}

#[derive(Resource)]
pub(crate) struct Reviewing {
    race: Vec<Vec<usize>>,
    verdict: Verdict,
}

enum Verdict {
    Working(Box<Reviewer>),
    Ready(Review),
    NotOffered(String),
}

impl Reviewing {
    pub(crate) fn new(facts: &[Fact]) -> Self {
        let verdict = match Reviewer::new(facts) {
            Ok(reviewer) => Verdict::Working(Box::new(reviewer)),
            Err(reason) => Verdict::NotOffered(capitalised(reason) + "."),
        };
        Self { race: bots::race(facts), verdict }
    }

    pub(crate) fn is_working(&self) -> bool {
        matches!(self.verdict, Verdict::Working(_))
    }

    pub(crate) fn work(&mut self) {
        if let Verdict::Working(reviewer) = &mut self.verdict
            && let Some(review) = reviewer.step()
        {
            self.verdict = Verdict::Ready(review);
        }
    }
}

fn begin_review(mut commands: Commands, playback: Res<Playback>) {
    commands.insert_resource(Reviewing::new(&playback.history));
}

fn work_it_out(mut reviewing: ResMut<Reviewing>, mut redraws: MessageWriter<RequestRedraw>) {
    const SLICES_A_FRAME: usize = 3;
    if reviewing.is_working() {
        (0..SLICES_A_FRAME).for_each(|_| reviewing.work());
        redraws.write(RequestRedraw);
    }
}

fn read_out(
    reviewing: Res<Reviewing>,
    page: Res<Page>,
    stage: Res<Stage>,
    mut announcements: MessageWriter<Announcement>,
) {
    if let Verdict::Ready(review) = &reviewing.verdict
        && (reviewing.is_changed() || page.is_changed())
    {
        let seat = chosen_seat(&stage, page.0);
        let [(_, luck), (_, lost)] = findings(&review.gardeners[seat.index()]);
        announcements.write(Announcement(format!("{}: {luck}. {lost}.", stage.name(seat))));
    }
}

pub(super) fn draw(sheet: &mut Sheet, view: &View, stage: &Stage, reviewing: &Reviewing) {
    let shape = view.viewport.shape;
    let (margin, gap) = if shape == Shape::Wide { (20.0, 14.0) } else { (7.0, 6.0) };
    let mut area = view.viewport.area.at_most(1240.0, 860.0).inset(margin, margin);
    let mut left = match shape {
        Shape::Upright => area.cut_top((area.height - 400.0).clamp(230.0, 420.0), gap),
        _ => area.cut_left(area.width * 0.5 - 30.0, gap),
    };
    let mut top = left.cut_top(if shape == Shape::Wide { 60.0 } else { 50.0 }, gap);
    let back = (Art::IconBack, "Back", Intent::GoTo(Screen::Results));
    sheet.button(top.cut_left(104.0, gap), Plate::CARD, back).primary();
    sheet.sign(top.at_most(320.0, top.height), "Was it luck?");

    let seats = stage.setup.roster.len();
    let seat = chosen_seat(stage, view.page);
    if let (Shape::Wide, Verdict::Ready(review)) = (shape, &reviewing.verdict) {
        let height = seats as f32 * if seats > 5 { 34.0 } else { 46.0 } + 20.0;
        let table = sheet.card(left.cut_bottom(height, gap), 7.0);
        everyone(sheet, table, stage, review, seat);
    }
    let chart = sheet.card(left, gap + 4.0);
    chart::draw(sheet, chart, stage, &reviewing.race, seat);

    let mut room = sheet.card(area, gap + 4.0);
    let mut heading =
        sheet.pager(room.cut_top(48.0, gap / 2.0), ["Previous gardener", "Next gardener"]);
    let name = Style::bold(24.0);
    heading = heading.at_most(name.width_of(stage.name(seat).as_str()) + 50.0, heading.height);
    sheet.icon(heading.cut_left(40.0, 8.0), Art::emblem(seat));
    sheet.text(heading, stage.name(seat), name);
    match &reviewing.verdict {
        Verdict::Working(reviewer) => {
            let done = (reviewer.progress() * 10.0).floor() * 10.0;
            sheet.text(room, format!("Working it out… {done}%"), Style::quiet(18.0).centred());
        }
        Verdict::NotOffered(reason) => drop(sheet.text(room, reason, Style::quiet(18.0).centred())),
        Verdict::Ready(review) => {
            let basis = if review.exact {
                "Measured against perfect play"
            } else {
                "Estimates: only 3 × 3 and 4 × 4 are exact"
            };
            sheet.text(room.cut_bottom(18.0, 2.0), basis, Style::quiet(SMALLEST_TEXT).centred());
            verdict(sheet, room, stage.portrait(seat), &review.gardeners[seat.index()]);
        }
    }
}

/// The winner's page comes first.
fn chosen_seat(stage: &Stage, page: isize) -> Seat {
    let seats = stage.setup.roster.len();
    stage.seat.after(page.rem_euclid(seats as isize) as usize, seats)
}

fn everyone(sheet: &mut Sheet, area: Area, stage: &Stage, review: &Review, chosen: Seat) {
    for (row, seat) in area.grid(1, review.gardeners.len(), 0.0).zip(stage.seats()) {
        if seat == chosen {
            sheet.plate(row, Plate::WELL);
        }
        let mut row = row.inset(6.0, 0.0);
        sheet.icon(row.cut_left(28.0, 6.0), Art::emblem(seat));
        sheet.text(row.cut_left(row.width * 0.22, 6.0), stage.name(seat), Style::bold(16.0));
        for (cell, (_, words)) in
            row.columns::<2>(6.0).into_iter().zip(findings(&review.gardeners[seat.index()]))
        {
            sheet.text(cell, words, Style::plain(14.0));
        }
    }
}

fn findings(review: &GardenerReview) -> [(Art, String); 2] {
    [(Art::IconClover, review.luck_in_words()), (Art::IconTrowel, review.lost_in_words())]
}

fn verdict(sheet: &mut Sheet, mut room: Area, at_the_end: &Portrait, review: &GardenerReview) {
    let line = (room.height * 0.12).clamp(30.0, 60.0);
    for (icon, words) in findings(review) {
        let mut row = sheet.plate(room.cut_top(line, line / 8.0), Plate::WELL).inset(6.0, 2.0);
        sheet.icon(row.cut_left(row.height, 6.0).inset(0.0, line / 12.0), icon);
        sheet.text(row, words, Style::bold((line * 0.4).round().clamp(15.0, 20.0)));
    }
    let Some(costly) = &review.costliest else {
        let mut block = room.at_most(room.width, 200.0);
        sheet.text(
            block.cut_bottom(30.0, 4.0),
            "No move to regret",
            Style::bold(20.0).coloured(GREEN).centred(),
        );
        sheet.icon(block, Art::plant(Item::Flower, 2, 0));
        return;
    };
    let mut room = room.at_most(room.width, room.width / 2.0 + 80.0);
    let heading = format!("Costliest move: round {}, {:.2} turns", costly.round, costly.cost);
    sheet.text(room.cut_top((line * 0.8).max(24.0), 2.0), heading, Style::bold(18.0).centred());
    let moves =
        [("Played", Art::IconTrowel, &costly.played), ("Better", Art::BadgeTick, &costly.better)];
    for (mut half, (caption, badge, plants)) in room.columns::<2>(12.0).into_iter().zip(moves) {
        let mut line = half.cut_bottom(24.0, 4.0).at_most(90.0, 24.0);
        sheet.icon(line.cut_left(24.0, 6.0), badge);
        sheet.text(line, caption, Style::bold(16.0));
        sheet.garden(half, garden_after(at_the_end, costly, plants));
    }
}

fn garden_after(
    at_the_end: &Portrait,
    costly: &CostlyMove,
    plants: &[(Item, Square)],
) -> Thumbnail {
    // A plant that lasted looks as it does among the results.
    let looks = |item: Item, at: Square| {
        let mut plants = at_the_end.plants.iter().map(|growing| growing.plant);
        plants.find(|plant| (plant.item, plant.at) == (item, at)).map_or(0, |plant| plant.looks)
    };
    let mut portrait = Portrait::empty(at_the_end.position.size());
    for fact in &costly.before {
        match *fact {
            Fact::Planted { item, at, .. } => portrait.sketch(item, at, looks(item, at)),
            Fact::Eaten { at, .. } => portrait.sketch_bite(at),
            _ => {}
        }
    }
    // The better move shows the same plants as were played, in other places.
    for (index, &(item, at)) in plants.iter().enumerate() {
        let looks = costly.played.get(index).map_or(0, |&(item, at)| looks(item, at));
        portrait.sketch(item, at, looks);
    }
    Thumbnail { portrait: Arc::new(portrait), marked: plants.to_vec() }
}
