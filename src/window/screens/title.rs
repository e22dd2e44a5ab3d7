//! The title screen, where the size and the seats are chosen.

use std::sync::Arc;

use super::{Dialog, View};
use crate::{
    rules::{Entrant, GardenSize, Item, Level, Roster, Seat, Square},
    window::{
        Intent,
        art::{Art, Portrait, Thumbnail},
        setting_up::resized,
        settings::Adjustment,
        theme::*,
        ui::{Area, Motion, Plate, Shape, Sheet, Style, Viewport},
        words::capitalised,
    },
};

pub(super) const LOGO_ASPECT: f32 = 1200.0 / 510.0;
pub(super) const NANCY_ASPECT: f32 = 780.0 / 900.0;
const ROW_GAP: f32 = 4.0;
const TALLEST_ROW: f32 = 72.0;

struct Layout {
    logo: Area,
    /// Nancy and the rabbit, where there is room for them.
    scene: Area,
    play: Area,
    card: Area,
    sign: Option<Area>,
    /// The size, the seats and the row of buttons.
    form: Area,
}

impl Layout {
    fn new(viewport: &Viewport, rows: usize) -> Self {
        let window = viewport.area;
        let (card, mut rest, play, logo_share) = match viewport.shape {
            Shape::Wide => {
                let mut rest = window.at_most(1400.0, 900.0).inset(28.0, 16.0);
                let mut card = rest.cut_right(416.0, 12.0);
                card.cut_top(26.0, 0.0);
                card.height = card.height.min(290.0 + rows.max(3) as f32 * TALLEST_ROW);
                let mut strip = rest;
                let play = strip
                    .cut_bottom(100.0, 0.0)
                    .shifted(0.0, -14.0)
                    .cut_right(rest.width * 0.56, 0.0);
                (card, rest, play.at_most(430.0, 100.0), 0.37)
            }
            Shape::Upright => {
                let mut rest = window.at_most(460.0, window.height).inset(8.0, 10.0);
                let play = rest.cut_bottom(62.0, 10.0);
                let card = rest.cut_bottom((rest.height * 0.6).max(420.0), 2.0);
                (card, rest, play, if rest.height > 230.0 { 0.44 } else { 1.0 })
            }
            Shape::Sideways => {
                let mut rest = window.inset(8.0, 8.0);
                let card = rest.cut_right(368.0, 8.0);
                let play = rest.cut_bottom(62.0, 4.0);
                (card, rest, play.at_most(380.0, 62.0), 0.45)
            }
        };
        let logo = rest.cut_top(rest.height * logo_share, 0.0).fitting(LOGO_ASPECT);
        let wide = viewport.shape == Shape::Wide;
        let mut form = card.inset(if wide { 20.0 } else { 10.0 }, 9.0);
        form.cut_bottom(Plate::LIP, 0.0);
        form.cut_top(if wide { 26.0 } else { 0.0 }, 0.0);
        let sign = wide.then(|| Area::around(card.at(0.5, 0.0), 240.0, 56.0));
        Self { logo, scene: rest, play, card, sign, form }
    }
}

/// The parts of the form, for so many seats.
struct Form {
    size: Area,
    heading: Area,
    rows: Area,
    rows_a_page: usize,
    buttons: Area,
}

impl Form {
    fn new(mut form: Area, rows: usize) -> Self {
        let buttons = form.cut_bottom(48.0, 6.0);
        let needed = rows as f32 * (FINGER + ROW_GAP);
        let size = form.cut_top(if form.height - needed > 230.0 { 118.0 } else { 54.0 }, 2.0);
        let paged = form.height - 30.0 < needed;
        let heading =
            form.cut_top(if paged { FINGER } else { (form.height - needed).min(40.0) }, 2.0);
        let rows_a_page =
            if paged { ((form.height + ROW_GAP) / (FINGER + ROW_GAP)) as usize } else { rows };
        Self { size, heading, rows: form, rows_a_page, buttons }
    }
}

/// The seats, and the row that adds one.
fn row_count(seats: usize) -> usize {
    (seats + 1).min(Roster::MOST)
}

/// Where the lawn begins, so that Nancy stands on it.
pub(crate) fn horizon(viewport: &Viewport) -> f32 {
    match viewport.shape {
        Shape::Upright => Layout::new(viewport, Roster::MOST).card.y - 34.0,
        _ => viewport.area.height * 0.72,
    }
}

/// The page of the last row, where someone who is adding seats wants to stay.
pub(super) fn page_of_seat(viewport: &Viewport, last_seat: usize) -> isize {
    let rows = row_count(last_seat + 1);
    ((rows - 1) / Form::new(Layout::new(viewport, rows).form, rows).rows_a_page) as isize
}

pub(super) fn draw(sheet: &mut Sheet, view: &View) {
    let roster = &view.settings.gardeners;
    let rows = row_count(roster.len());
    let layout = Layout::new(view.viewport, rows);
    sheet.picture(layout.logo, Art::Logo);
    scene(sheet, layout.scene, view.viewport.shape);
    play_buttons(sheet, layout.play, view.save_is_finished);

    sheet.plate(layout.card, Plate::CARD.rounded(24.0));
    if let Some(sign) = layout.sign {
        sheet.sign(sign, "New game");
    }

    let mut form = Form::new(layout.form, rows);
    size_chooser(sheet, form.size, view.settings.size);

    let pages = rows.div_ceil(form.rows_a_page);
    let page = view.page_of(pages);
    if pages > 1 {
        sheet.page_numbers(form.heading.cut_right(132.0, 8.0), page, pages);
    }
    sheet.text(form.heading.cut_left(110.0, 0.0), "Gardeners", Style::bold(19.0));
    let taken = format!("{} of {}", roster.len(), Roster::MOST);
    sheet.text(form.heading, taken, Style::quiet(15.0).right());

    let tallest = form.rows_a_page as f32 * TALLEST_ROW;
    let cells =
        form.rows.cut_top(form.rows.height.min(tallest), 0.0).grid(1, form.rows_a_page, ROW_GAP);
    for (cell, row) in cells.zip(page * form.rows_a_page..rows) {
        match roster.seats().nth(row) {
            Some((seat, entrant)) => seat_row(sheet, cell, seat, entrant, roster.len()),
            None => add_row(sheet, cell, row),
        }
    }

    let [help, dice, menu] = form.buttons.columns(6.0);
    let dice_label = if view.settings.real_dice { "Real dice: on" } else { "Real dice: off" };
    let dice_plate = if view.settings.real_dice { Plate::LIT } else { Plate::KEY };
    sheet.button(help, Plate::KEY, (Art::IconHelp, "How to play", Intent::Open(Dialog::Help)));
    sheet.button(
        dice,
        dice_plate,
        (Art::IconDice, dice_label, Intent::Adjust(Adjustment::RealDice)),
    );
    sheet.button(menu, Plate::KEY, (Art::IconMenu, "Menu", Intent::Open(Dialog::Menu)));
}

fn scene(sheet: &mut Sheet, area: Area, shape: Shape) {
    if area.height < 90.0 {
        return;
    }
    let height = area.height.min(area.width * 0.64);
    let ground = if shape == Shape::Wide { 0.735 } else { 1.0 };
    let stand = |across: f32, down: f32, side: f32| {
        Area::standing_on(area.at(across, down), side * height, side * height)
    };
    sheet.picture(stand(0.87, ground - 0.07, 0.41), Art::plant(Item::Tree, 1, 0));
    sheet.picture(stand(0.61, ground + 0.01, 0.5), Art::RabbitMunch);
    if shape == Shape::Wide {
        sheet.picture(stand(0.05, 0.86, 0.19), Art::plant(Item::Flower, 1, 0));
        sheet.picture(stand(0.025, 0.99, 0.1), Art::Die(4)).tilted(-14.0);
        sheet.picture(stand(0.095, 1.0, 0.09), Art::Die(2)).tilted(10.0);
    }
    let nancy = Area::standing_on(area.at(0.27, 1.0), height * NANCY_ASPECT, height);
    sheet.picture(nancy, Art::Nancy).moving(Motion::Sway);
    let butterfly = Area::around(area.at(0.64, 0.14), 0.1 * height, 0.07 * height);
    sheet.picture(butterfly, Art::Butterfly).moving(Motion::Flutter);
}

fn play_buttons(sheet: &mut Sheet, mut area: Area, save_is_finished: Option<bool>) {
    let play = (Art::IconPlay, "Play", Intent::Play);
    let (main, lesser) = match save_is_finished {
        None => (play, None),
        Some(true) => (play, Some((Art::IconCrown, "Last game", Intent::Continue))),
        Some(false) => (
            (Art::IconPlay, "Continue", Intent::Continue),
            Some((Art::IconTrowel, "New game", Intent::Play)),
        ),
    };
    if let Some(lesser) = lesser {
        area = area.at_most(area.width, 76.0);
        sheet.button(area.cut_right((area.width * 0.3).max(88.0), 8.0), Plate::CARD, lesser);
    }
    sheet
        .button(
            area.at_most(if lesser.is_some() { area.width } else { 350.0 }, area.height),
            Plate::RED,
            main,
        )
        .primary();
}

fn size_chooser(sheet: &mut Sheet, mut area: Area, size: GardenSize) {
    sheet.plate(area, Plate::WELL);
    area = area.inset(8.0, 4.0);
    let mut example = Portrait::empty(size);
    example.sketch(Item::Tree, Square::new(0, 0), 0);
    example.sketch(Item::Flower, Square::new(size.side() - 1, 1), 1);
    example.sketch(Item::Flower, Square::new(1, size.side() - 1), 2);
    let preview = area.cut_left(area.height, 10.0).inset(0.0, area.height * 0.04);
    sheet.garden(preview, Thumbnail { portrait: Arc::new(example), marked: Vec::new() });
    if area.height > 90.0 {
        sheet.text(area.cut_top(34.0, 0.0), "Garden size", Style::bold(19.0).centred());
    }
    let step = |icon, label, by: i8| (icon, label, Intent::Resize(by), resized(size, by).is_some());
    let steps =
        [step(Art::IconMinus, "Smaller garden", -1), step(Art::IconPlus, "Larger garden", 1)];
    let between = sheet.stepper(area, steps);
    let squares = format!("{} squares", size.area());
    let reading = (&*size.to_string(), Style::bold(30.0).centred());
    sheet.two_lines(between, reading, (&squares, Style::quiet(13.0).centred()));
}

fn seat_row(sheet: &mut Sheet, mut area: Area, seat: Seat, entrant: &Entrant, seats: usize) {
    let name = &entrant.name;
    sheet.plate(area, Plate::WELL);
    let remove = area.cut_right(FINGER, 0.0);
    let player = area.cut_right(128.0, 2.0).at_most(128.0, 48.0);
    sheet.control(area, Intent::Rename(seat), format!("Rename {name}"), |face| {
        let mut room = area.inset(5.0, 3.0);
        face.icon(room.cut_left(room.height.min(46.0), 6.0), Art::emblem(seat));
        face.icon(room.cut_right(15.0, 2.0), Art::IconPencil).faded_if(true);
        face.text(room, name, Style::bold(19.0));
    });
    let kind = entrant.bot.map_or("Person".to_owned(), |level| format!("Computer, {level}"));
    sheet.control(player, Intent::ChangePlayer(seat), format!("{name}: {kind}"), |face| {
        let plate = Plate::flat(if entrant.bot.is_some() { PALE_BLUE } else { WHITE }).outlined();
        let mut room = face.plate(player.inset(0.0, 2.0), plate).inset(8.0, 3.0);
        let icon = if entrant.bot.is_some() { Art::IconComputer } else { Art::IconHuman };
        face.icon(room.cut_left(22.0, 6.0), icon);
        let Some(level) = entrant.bot else {
            face.icon(room.cut_right(13.0, 2.0), Art::IconForward);
            face.text(room, kind, Style::bold(16.0));
            return;
        };
        let [upper, mut lower] = room.rows(0.0);
        face.text(upper, "Computer", Style::plain(13.0));
        let leaves = Level::ALL.map(|leaf| {
            if leaf as u8 <= level as u8 { Art::IconLeafFull } else { Art::IconLeafEmpty }
        });
        for (cell, leaf) in lower.cut_right(27.0, 0.0).columns::<3>(0.0).into_iter().zip(leaves) {
            face.icon(cell.centred(14.0, 14.0), leaf);
        }
        face.text(lower, capitalised(level), Style::bold(13.0));
    });
    sheet
        .control(remove, Intent::RemoveSeat(seat), format!("Remove {name}"), |face| {
            face.icon(remove.centred(18.0, 18.0), Art::IconClose);
        })
        .faded_if(seats <= Roster::FEWEST);
}

fn add_row(sheet: &mut Sheet, area: Area, seats: usize) {
    let label = "Add a gardener";
    sheet.control(area, Intent::AddSeat, label, |face| {
        let mut room = face.plate(area, Plate::flat(PALE_GREEN)).inset(14.0, 4.0);
        face.icon(room.cut_left(22.0, 12.0), Art::IconPlus);
        let spare: Vec<Art> =
            Seat::all(Roster::MOST).skip(seats).take(3).map(Art::emblem).collect();
        face.icons(room.cut_right(30.0 * spare.len() as f32, 4.0), &spare);
        face.text(room, label, Style::bold(17.0));
    });
}
