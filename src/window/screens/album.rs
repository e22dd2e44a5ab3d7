//! The family album: a card for each name, and the ways to its games and its file.

use bevy::prelude::*;

use super::View;
use crate::{
    album::{Album, Member, Relabelled},
    rules::{Creature, Name},
    window::{
        art::{Art, Mood},
        state::{
            Dialog,
            intent::{Device, EditAlbum, Nav},
        },
        ui::{Area, Plate, Shape, Sheet, Size, Style, theme::*},
    },
    words::say,
};

const SMALLEST_CARD: Vec2 = vec2(296.0, 100.0);

pub(super) fn draw(view: View, album: Res<Album>) -> Sheet {
    let (mut drawn, words, shape) = (Sheet::default(), &*view.words, view.viewport.shape);
    let sheet = &mut drawn;
    let (margin, band, zoom) =
        if shape == Shape::Wide { (20.0, 72.0, 1.5) } else { (6.0, FINGER + 4.0, 1.0) };
    let mut card = view.viewport.area.at_most(1320.0, 920.0).inset(margin, margin);
    let mut top = card.cut_top(band, -band * 0.55);
    let mut room =
        sheet.plate(card, Plate::CARD.rounded(26.0)).inset(margin + 4.0, margin / 2.0 + 3.0);
    room.cut_top(band * 0.55, 0.0);
    sheet.heading(top, Livery::of(Creature::Frog), say!(words, "album-title"), words);

    if let Some(Relabelled { from, .. }) = album.to_undo() {
        let label: String = say!(words, "album-undo-rename", name = from.as_str());
        sheet.round_button(top.cut_right(band, 0.0), (Art::IconUndo, &label, EditAlbum::Undo));
    }

    let mut foot = room.cut_bottom(if shape == Shape::Wide { 68.0 } else { 52.0 }, 8.0);
    let pager = match shape {
        Shape::Upright => room.cut_bottom(FINGER, 4.0).at_most(160.0, FINGER),
        _ => foot.cut_left(150.0 * zoom, 8.0),
    };
    let fit = (room.size() / (SMALLEST_CARD * zoom)).floor().max(Vec2::ONE).as_usizevec2();
    let members: Vec<Member> = album.members();
    let pages = members.len().div_ceil(fit.element_product());
    let page = view.page.of(pages);
    let members = members.iter().enumerate().skip(page * fit.element_product());
    for (cell, (index, member)) in room.grid(fit.x, fit.y, 6.0).zip(members) {
        member_card(sheet, cell, &view, index, member);
    }
    if pages == 0 {
        sheet.text(
            room.cut_bottom(room.height * 0.3, 4.0),
            say!(words, "album-empty"),
            Style::bold(Size::Heading).centred(),
        );
        sheet.nancy(room.at_most(room.width, 320.0), Art::Nancy, &view);
    } else if pages > 1 {
        sheet.page_numbers(pager, words, page, pages);
    }

    let [games, save, open] = foot.cut_right(foot.width.min(760.0), 0.0).columns(6.0);
    let list = (Art::IconList, &*say!(words, "album-games"), Nav::Open(Dialog::PastGames));
    sheet.button(games, Plate::GOLD, list).primary().faded_if(album.games().next().is_none());
    sheet.button(save, Plate::CARD, (Art::IconSave, &say!(words, "album-save"), Device::SaveAlbum));
    sheet.button(
        open,
        Plate::CARD,
        (Art::IconOpen, &say!(words, "album-open"), Device::OpenRecord),
    );
    drawn
}

fn member_card(sheet: &mut Sheet, cell: Area, view: &View, index: usize, member: &Member) {
    let name: &Name = member.name();
    let creature = member.face().unwrap_or_default();
    let (wins, stars, streak) = (member.wins(), member.tour_stars(), member.streak(view.today.0));
    let label = say!(
        view.words,
        "album-member",
        name = name.as_str(),
        wins = wins,
        stars = stars,
        days = streak
    );
    sheet.control(cell, Nav::Open(Dialog::Awards(member.id, index)), label, |face| {
        let livery = Livery::of(creature);
        let mut room =
            face.plate(cell, Plate::flat(livery.pale).outlined().rounded(18.0)).inset(8.0, 6.0);
        let mut who = room.cut_left((room.width * 0.3).min(room.height * 1.1), 8.0);
        face.name_tag(who.cut_bottom((who.height * 0.2).max(22.0), 0.0), name, livery);
        face.icon(who, Art::portrait(creature, Mood::Delighted));

        let counts =
            room.cut_top(room.height * 0.45, 2.0).at_most(room.width, 44.0).columns::<3>(2.0);
        for (cell, (art, count)) in counts.into_iter().zip([
            (Art::IconCrown, wins),
            (Art::StarWon, stars),
            (Art::IconStreak, streak),
        ]) {
            face.tally(cell.at_most(cell.width, cell.width * 0.45), art, count);
        }
        let width = room.height.min(70.0) * 0.8;
        for (kind, _) in member.awards().take((room.width / width) as usize) {
            face.figure(room.cut_left(width, 0.0).at_most(width, 70.0), Art::rosette(kind));
        }
    });
}
