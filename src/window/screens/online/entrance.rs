//! Opening a room, joining one, or going back to one.

use bevy::prelude::*;

use crate::{
    window::{
        art::Art,
        screens::View,
        session::Servers,
        state::{
            Dialog, Rooms,
            intent::{Nav, Online},
        },
        ui::{Plate, Shape, Sheet, Size, Style, theme::*},
    },
    words::say,
};

const ROOMS_LISTED: usize = 3;

pub(crate) fn draw(view: View, rooms: Res<Rooms>, servers: Res<Servers>) -> Sheet {
    let (mut drawn, words) = (Sheet::default(), &*view.words);
    let sheet = &mut drawn;
    let is_upright = view.viewport.shape == Shape::Upright;
    let size = if is_upright { vec2(480.0, 720.0) } else { vec2(960.0, 560.0) };
    let mut room = sheet.headed_card(&view, size, say!(words, "online-title"));
    let mut about = match is_upright {
        true => room.cut_top(room.height - 330.0, 8.0),
        false => room.cut_left(room.width * 0.42, 16.0),
    };
    let usual = servers.usual(&rooms);
    let advice = match usual {
        Some(_) => say!(words, "online-about"),
        None => say!(words, "online-needs-server"),
    };
    sheet.text(about.cut_bottom(80.0, 4.0), advice, Style::bold(Size::Large).centred());
    sheet.nancy(about, Art::Nancy, &view);

    let mut rows = room.at_most(460.0, 400.0).grid(1, 5, 7.0);
    let mut next = || rows.next().unwrap_or_default();
    sheet.main_button(
        next(),
        Livery::RED,
        (Art::IconPlayLight, &say!(words, "online-open"), Online::OpenRoom),
    );
    let mut second = next();
    // A page uses its own server, and a desktop may have several to choose from.
    if usual.is_some() && servers.page.is_none() {
        let other =
            (Art::IconPencil, &*say!(words, "online-other-server"), Nav::Open(Dialog::Server));
        sheet.button(second.cut_right(second.width * 0.46, 6.0), Plate::CARD, other);
    }
    sheet.button(
        second,
        Plate::GOLD,
        (Art::IconKey, &say!(words, "online-join"), Nav::Open(Dialog::Code)),
    );
    for (row, link) in rooms.links().take(ROOMS_LISTED).enumerate() {
        let label = say!(words, "online-return", room = link.room.to_string());
        sheet.button(next(), Plate::KEY, (Art::IconForward, &label, Online::Return(row)));
    }
    drawn
}
