//! The title screen, where the size and the seats are chosen.

use std::sync::Arc;

use bevy::prelude::*;

use super::View;
use crate::{
    game::{GardenView, Plant},
    rules::{Entrant, GardenSize, Item, Level, Roster, Seat, Square},
    window::{
        art::{Art, Thumbnail},
        session::{Invitation, Library, resized},
        state::{
            Dialog, Intent,
            intent::{Nav, SetUp, Start},
        },
        ui::{Area, Motion, Plate, Shape, Sheet, Size, Style, Viewport, theme::*},
    },
    words::{Words, say},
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
pub(super) fn horizon(viewport: &Viewport) -> f32 {
    match viewport.shape {
        Shape::Upright => Layout::new(viewport, Roster::MOST).card.y - 34.0,
        _ => viewport.area.height * 0.72,
    }
}

pub(super) fn draw(view: View, invitation: Res<Invitation>, library: Res<Library>) -> Sheet {
    let (mut drawn, words) = (Sheet::default(), &*view.words);
    let sheet = &mut drawn;
    let game = invitation.over(&view.settings.usual);
    let roster = &game.gardeners;
    let rows = row_count(roster.len());
    let layout = Layout::new(&view.viewport, rows);
    sheet.picture(layout.logo, Art::Logo);
    scene(sheet, layout.scene, view.viewport.shape);
    play_buttons(sheet, layout.play, words, &library);

    sheet.plate(layout.card, Plate::CARD.rounded(24.0));
    if let Some(sign) = layout.sign {
        sheet.sign(sign, &say!(words, "title-new-game"));
    }

    let mut form = Form::new(layout.form, rows);
    size_chooser(sheet, form.size, words, game.size);

    let pages = rows.div_ceil(form.rows_a_page);
    let page = view.page.of(pages);
    if pages > 1 {
        sheet.page_numbers(form.heading.cut_right(132.0, 8.0), words, page, pages);
    }
    let taken = say!(words, "title-seats-taken", taken = roster.len(), most = Roster::MOST);
    let style = Style::quiet(Size::Body).right();
    sheet.text(form.heading.cut_right(style.width_of(&taken), 6.0), taken, style);
    sheet.text(form.heading, say!(words, "title-gardeners"), Style::bold(Size::Large));

    let tallest = form.rows_a_page as f32 * TALLEST_ROW;
    let cells =
        form.rows.cut_top(form.rows.height.min(tallest), 0.0).grid(1, form.rows_a_page, ROW_GAP);
    for (cell, row) in cells.zip(page * form.rows_a_page..rows) {
        match roster.seats().nth(row) {
            Some((seat, entrant)) => seat_row(sheet, cell, words, seat, entrant, roster.len()),
            None => add_row(sheet, cell, words, row),
        }
    }

    let [help, dice, menu] = form.buttons.columns(6.0);
    let (dice_plate, dice_label) = match game.real_dice {
        true => (Plate::LIT, say!(words, "title-real-dice-on")),
        false => (Plate::KEY, say!(words, "title-real-dice-off")),
    };
    sheet.button(help, Plate::KEY, (Art::IconHelp, &say!(words, "help"), Nav::Open(Dialog::Help)));
    sheet.button(dice, dice_plate, (Art::IconDice, &dice_label, SetUp::RealDice));
    sheet.button(menu, Plate::KEY, (Art::IconMenu, &say!(words, "menu"), Nav::Open(Dialog::Menu)));
    drawn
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

fn play_buttons(sheet: &mut Sheet, mut area: Area, words: &Words, library: &Library) {
    let mut lesser: Vec<(Art, String, Intent)> = Vec::new();
    let latest_is_finished = library.games.first().map(|game| game.finished);
    let (label, intent) = if latest_is_finished == Some(false) {
        lesser.push((Art::IconTrowel, say!(words, "title-new-game"), Start::Play.into()));
        (say!(words, "continue"), Start::Continue)
    } else {
        let last_game = (Art::IconCrown, say!(words, "title-last-game"), Start::Continue.into());
        lesser.extend(latest_is_finished.map(|_| last_game));
        (say!(words, "title-play"), Start::Play)
    };
    if library.has_more_than_the_latest() {
        lesser.push((
            Art::IconOpen,
            say!(words, "saved-games"),
            Nav::Open(Dialog::SavedGames).into(),
        ));
    }
    let (width, height) = if lesser.is_empty() { (350.0, area.height) } else { (area.width, 76.0) };
    area = area.at_most(width, height);
    let width = if lesser.len() > 1 { 50.0 } else { (area.width * 0.3).max(88.0) };
    for (icon, label, intent) in lesser.iter().rev() {
        sheet.button(area.cut_right(width, 8.0), Plate::CARD, (*icon, label, *intent));
    }
    sheet.button(area, Plate::RED, (Art::IconPlay, &label, intent)).primary();
}

fn size_chooser(sheet: &mut Sheet, mut area: Area, words: &Words, size: GardenSize) {
    sheet.plate(area, Plate::WELL);
    area = area.inset(8.0, 4.0);
    let (mut example, last) = (GardenView::empty(size), size.side() - 1);
    let plants = [(Item::Tree, 0, 0), (Item::Flower, last, 1), (Item::Flower, 1, last)];
    for ((item, row, column), looks) in plants.into_iter().zip(0..) {
        example.plant(Plant { item, at: Square::new(row, column), looks });
    }
    let preview = area.cut_left(area.height, 10.0).inset(0.0, area.height * 0.04);
    sheet.garden(preview, Thumbnail { garden: Arc::new(example), marked: Vec::new() });
    if area.height > 90.0 {
        sheet.text(
            area.cut_top(34.0, 0.0),
            say!(words, "title-garden-size"),
            Style::bold(Size::Large).centred(),
        );
    }
    let step =
        |icon, label, by: i8| (icon, label, SetUp::Resize(by).into(), resized(size, by).is_some());
    let (smaller, larger) = (say!(words, "title-smaller"), say!(words, "title-larger"));
    let steps = [step(Art::IconMinus, &*smaller, -1), step(Art::IconPlus, &*larger, 1)];
    let between = sheet.stepper(area, steps);
    let squares = say!(words, "title-squares", squares = size.area());
    let reading = (&*size.to_string(), Style::bold(Size::Title).centred());
    sheet.two_lines(between, reading, (&squares, Style::quiet(Size::Small).centred()));
}

fn seat_row(
    sheet: &mut Sheet,
    mut area: Area,
    words: &Words,
    seat: Seat,
    entrant: &Entrant,
    seats: usize,
) {
    let name = entrant.name.as_str();
    sheet.plate(area, Plate::WELL);
    let remove = area.cut_right(FINGER, 0.0);
    let player = area.cut_right(128.0, 2.0).at_most(128.0, 48.0);
    sheet.control(area, SetUp::Rename(seat), say!(words, "title-rename", name = name), |face| {
        let mut room = area.inset(5.0, 3.0);
        face.icon(room.cut_left(room.height.min(46.0), 6.0), Art::emblem(seat));
        face.icon(room.cut_right(15.0, 2.0), Art::IconPencil).faded_if(true);
        face.text(room, name, Style::bold(Size::Large));
    });
    let label =
        say!(words, "title-player", name = name, level = entrant.bot.map_or("none", Level::key));
    sheet.control(player, SetUp::ChangePlayer(seat), label, |face| {
        let plate = Plate::flat(if entrant.bot.is_some() { PALE_BLUE } else { WHITE }).outlined();
        let mut room = face.plate(player.inset(0.0, 2.0), plate).inset(8.0, 3.0);
        let icon = if entrant.bot.is_some() { Art::IconComputer } else { Art::IconHuman };
        face.icon(room.cut_left(22.0, 6.0), icon);
        let Some(level) = entrant.bot else {
            face.icon(room.cut_right(13.0, 2.0), Art::IconForward);
            face.text(room, say!(words, "person"), Style::bold(Size::Body));
            return;
        };
        let [upper, mut lower] = room.rows(0.0);
        face.text(upper, say!(words, "computer"), Style::plain(Size::Small));
        let leaves = Level::ALL.map(|leaf| {
            if leaf as u8 <= level as u8 { Art::IconLeafFull } else { Art::IconLeafEmpty }
        });
        for (cell, leaf) in lower.cut_right(27.0, 0.0).columns::<3>(0.0).into_iter().zip(leaves) {
            face.icon(cell.centred(14.0, 14.0), leaf);
        }
        face.text(lower, words.level(level), Style::bold(Size::Small));
    });
    sheet
        .control(
            remove,
            SetUp::RemoveSeat(seat),
            say!(words, "title-remove", name = name),
            |face| {
                face.icon(remove.centred(18.0, 18.0), Art::IconClose);
            },
        )
        .faded_if(seats <= Roster::FEWEST);
}

fn add_row(sheet: &mut Sheet, area: Area, words: &Words, seats: usize) {
    let label = &say!(words, "title-add");
    sheet.control(area, SetUp::AddSeat, label, |face| {
        let mut room = face.plate(area, Plate::flat(PALE_GREEN)).inset(14.0, 4.0);
        face.icon(room.cut_left(22.0, 12.0), Art::IconPlus);
        let spare: Vec<Art> =
            Seat::all(Roster::MOST).skip(seats).take(3).map(Art::emblem).collect();
        face.icons(room.cut_right(30.0 * spare.len() as f32, 4.0), &spare);
        face.text(room, label, Style::bold(Size::Large));
    });
}
