//! Opening a room, joining one, or going back to one.

use bevy::prelude::*;

use crate::{
    net::{Code, ServerUrl},
    rules::Creature,
    window::{
        art::{Art, Mood},
        screens::{Entry, View},
        session::{Hosting, Servers},
        state::{
            Dialog, Rooms,
            intent::{Nav, Online},
        },
        ui::{Area, Plate, Shape, Sheet, Size, Style, theme::*},
    },
    words::{Words, say},
};

const ROOMS_LISTED: usize = 3;
const GAP: f32 = 8.0;

pub(crate) fn draw(
    view: View,
    rooms: Res<Rooms>,
    servers: Res<Servers>,
    hosting: Res<Hosting>,
) -> Sheet {
    let (mut drawn, words): (Sheet, &Words) = (Sheet::default(), &view.words);
    let (sheet, shape): (&mut Sheet, Shape) = (&mut drawn, view.viewport.shape);
    let (margin, band): (f32, f32) = if shape == Shape::Wide { (20.0, 72.0) } else { (8.0, 48.0) };
    let widest: f32 = if shape == Shape::Upright { 560.0 } else { 1320.0 };
    let mut room: Area = view.viewport.area.at_most(widest, 920.0).inset(margin, margin);
    sheet.heading(room.cut_top(band, margin), Livery::RED, say!(words, "online-title"), words);

    let usual: Option<&ServerUrl> = servers.usual(&rooms);
    let advice: String = match usual {
        Some(server) if servers.page.as_ref().is_some_and(|page: &ServerUrl| page != server) => {
            say!(words, "online-elsewhere")
        }
        Some(_) => say!(words, "online-about"),
        None if hosting.is_possible => say!(words, "hosting-about"),
        None => say!(words, "online-needs-server"),
    };
    let (mut first, mut others): ((String, Online), Vec<Entry>) =
        ((say!(words, "online-open"), Online::OpenRoom), Vec::new());
    if hosting.is_possible && usual.is_none() {
        first = (say!(words, "hosting-phones"), Online::Host);
    } else if hosting.is_possible {
        others.push((Art::IconHome, say!(words, "hosting-phones"), Online::Host.into()));
    }
    for (row, link) in rooms.links().take(ROOMS_LISTED).enumerate() {
        let label: String = say!(words, "online-return", room = link.room.to_string());
        others.push((Art::IconForward, label, Online::Return(row).into()));
    }
    // A page uses its own server, and a desktop may have several to choose from.
    if (usual.is_some() || hosting.is_possible) && servers.page.is_none() {
        let label: String = say!(words, "online-other-server");
        others.push((Art::IconPencil, label, Nav::Open(Dialog::Server).into()));
    }

    let hers: Area = match shape {
        Shape::Upright => room.cut_bottom(room.height * 0.3, GAP),
        _ => room.cut_left(room.width * 0.29, margin),
    };
    nancy(sheet, hers, &view, advice);
    let rows: usize = others.len().div_ceil(2);
    let line: f32 = if shape == Shape::Wide { 62.0 } else { 48.0 } + GAP;
    room = room
        .at_most(room.width, if shape == Shape::Wide { 440.0 } else { 600.0 } + line * rows as f32);
    let foot: Area = room.cut_bottom(line * rows as f32, 0.0);
    let [open, join]: [Area; 2] = match shape {
        Shape::Upright => room.rows(GAP + 2.0),
        _ => room.columns(margin),
    };
    let (label, intent): (String, Online) = first;
    sheet
        .control(open, intent, &label, |face: &mut Sheet| {
            let scene: Area = door(face, open, Livery::RED, &label);
            gathering(face, scene);
        })
        .primary();
    let label: String = say!(words, "online-join");
    sheet.control(join, Nav::Open(Dialog::Code), &label, |face: &mut Sheet| {
        let scene: Area = door(face, join, Livery::of(Creature::Duck), &label);
        arriving(face, scene);
    });
    if rows > 0 {
        let cells = Area { y: foot.y + GAP + 2.0, ..foot.inset(0.0, GAP / 2.0) };
        for (cell, (art, label, intent)) in cells.rows_of(others.len(), rows, GAP).zip(others) {
            sheet.button(cell, Plate::CARD, (art, &label, intent));
        }
    }
    drawn
}

/// What she says is over her, or beside her in a low `area`.
fn nancy(sheet: &mut Sheet, mut area: Area, view: &View, advice: String) {
    let is_low: bool = area.width > area.height * 1.2;
    let (hers, bubble): (Area, Area) = if is_low {
        let hers: Area = area.cut_left(area.width * 0.46, 12.0);
        (hers, area.at_most(area.width, 140.0))
    } else {
        area = area.at_most(area.width, area.width * 1.15 + 150.0);
        let bubble: Area = area.cut_top(132.0, 14.0);
        (area, bubble)
    };
    sheet.nancy(hers, Art::Nancy, view);
    sheet.plate(bubble, Plate::KEY.rounded(22.0));
    let (tail, tilt): (Vec2, f32) = match is_low {
        true => (bubble.at(0.0, 0.5) - vec2(8.5, 0.0), 90.0),
        false => (bubble.at(0.58, 1.0) + vec2(0.0, 8.5), 0.0),
    };
    sheet.picture(Area::around(tail, 22.0, 22.0), Art::BubbleTail).tilted(tilt);
    let size: Size = if bubble.width > 280.0 { Size::Heading } else { Size::Large };
    sheet.text(bubble.inset(10.0, 8.0), advice, Style::bold(size).centred());
}

/// A framed sky and lawn over a sign. Gives back the room for a scene, whose foot is on the lawn.
fn door(sheet: &mut Sheet, area: Area, livery: Livery, label: &str) -> Area {
    let edge: f32 = (area.size().min_element() * 0.035).max(6.0);
    let frame: Plate = Plate::raised(livery.colour, livery.shade()).rounded(24.0);
    let mut room: Area = sheet.plate(area, frame).inset(edge, edge);
    let sign: Area = room.cut_bottom((room.height * 0.18).max(28.0), 2.0);
    let style: Style = Style::bold(Size::nearest(sign.height * 0.55).max(Size::Large));
    sheet.text(sign, label, style.coloured(livery.lettering).centred());
    sheet.plate(room, Plate::flat(Livery::of(Creature::Duck).pale).outlined().rounded(18.0));
    let mut view: Area = room.inset(2.0, 2.0);
    let lawn: Area = { view }.cut_bottom(view.height * 0.36, 0.0);
    sheet.plate(lawn, Plate::flat(LAWN).rounded(16.0));
    sheet.plate(Area { height: lawn.height / 2.0, ..lawn }, Plate::flat(LAWN).rounded(0.0));
    let cloud: f32 = view.size().min_element() * 0.26;
    for (across, down) in [(0.17, 0.13), (0.83, 0.19)] {
        sheet.picture(Area::around(view.at(across, down), cloud, cloud * 0.48), Art::Cloud);
    }
    view.cut_bottom(view.height * 0.07, 0.0);
    view.inset(6.0, 2.0)
}

/// Three phones, and a crown on the one in the middle.
fn gathering(sheet: &mut Sheet, area: Area) {
    let height: f32 = (area.height * 0.72).min(area.width * 0.56);
    let ground: Vec2 = area.at(0.5, 1.0);
    for (side, creature) in [(-1.0, Creature::Snail), (1.0, Creature::Frog), (0.0, Creature::Fox)] {
        let tall: f32 = if side == 0.0 { height } else { height * 0.8 };
        let foot: Vec2 = ground + vec2(side * height * 0.62, 0.0);
        let body: Area = Area::standing_on(foot, tall * 0.62, tall);
        phone(sheet, body, creature);
        let (art, size): (Art, f32) =
            if side == 0.0 { (Art::IconCrown, 0.4) } else { (Art::Heart, 0.2) };
        sheet.icon(Area::standing_on(body.at(0.5, 0.0), height * size, height * size), art);
    }
}

/// Someone at the gate, under the room's letters.
fn arriving(sheet: &mut Sheet, area: Area) {
    let height: f32 = (area.height * 0.7).min(area.width * 0.5);
    let ground: Vec2 = area.at(0.5, 1.0);
    let gate: Area = Area::standing_on(ground + vec2(height * 0.42, 0.0), height * 1.1, height);
    sheet.figure(gate, Art::GardenGate);
    let guest: Area = Area::standing_on(ground - vec2(height * 0.52, 0.0), height, height);
    sheet.figure(guest, Art::figure(Creature::Duck));
    let side: f32 = (height * 0.3).min(area.height - height);
    let tiles: Area =
        Area::standing_on(ground - vec2(0.0, height), side * (Code::LENGTH + 1) as f32, side);
    let mut tiles = tiles.at_most(area.width, side).grid(Code::LENGTH + 1, 1, 2.0);
    if let Some(first) = tiles.next() {
        sheet.icon(first, Art::IconKey);
    }
    for tile in tiles {
        sheet.plate(tile, Plate::KEY.rounded(6.0));
        sheet.plate(tile.centred(side * 0.24, side * 0.24), Plate::flat(INK).round());
    }
}

fn phone(sheet: &mut Sheet, body: Area, creature: Creature) {
    let edge: f32 = body.width * 0.08;
    sheet.plate(body, Plate::flat(Livery::of(Creature::Owl).colour).outlined().rounded(edge * 2.2));
    let mut screen: Area = body.inset(edge, edge);
    let button: Area = screen.cut_bottom(edge * 0.6, edge * 0.7);
    sheet.plate(button.centred(body.width * 0.3, button.height), Plate::flat(WHITE));
    sheet.plate(screen, Plate::flat(Livery::of(creature).pale).rounded(edge));
    sheet.icon(screen, Art::portrait(creature, Mood::Delighted));
}
