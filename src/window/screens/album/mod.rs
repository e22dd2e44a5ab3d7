//! The family album: a book with a tab for each person. Their own page faces their gardens, and an
//! upright screen turns from the one to the others.

mod book;
mod person;
mod rosettes;
mod snapshots;

use bevy::prelude::*;

use super::View;
use crate::{
    album::{Album, CardId, Keepsake, Member},
    window::{
        session::{Challenger, OpenTab},
        state::{Announcer, Screen},
        ui::{Area, Sheet, theme::FINGER},
    },
    words::{Words, say},
};
use book::Book;

pub(super) fn draw(
    view: View,
    album: Res<Album>,
    tab: Res<OpenTab>,
    challenger: Res<Challenger>,
    screen: Res<State<Screen>>,
    mut announcer: Announcer,
    mut spoken: Local<Option<(CardId, usize)>>,
) -> Sheet {
    let mut sheet: Sheet = Sheet::default();
    let members: Vec<Member> = album.members();
    let chosen: Option<Member> = tab.0.and_then(|card: CardId| album.holder_of(card));
    let wanted: CardId = chosen.map_or(challenger.member.id, |it: Member| it.id);
    let open: usize = members.iter().position(|it: &Member| it.id == wanted).unwrap_or(0);
    let book: Book = book::draw(&mut sheet, &view, &album, &members, open);
    if screen.is_changed() {
        *spoken = None;
    }
    let Some(member) = members.get(open) else {
        empty(&mut sheet, &view, &book);
        if screen.is_changed() {
            announcer.say(|words: &Words| say!(words, "album-empty"));
        }
        return sheet;
    };

    let keepsakes: Vec<Keepsake> = member.keepsakes();
    let mut room: Area = book.page;
    let foot: Area = room.cut_bottom(FINGER, 0.0);
    let a_page: usize = snapshots::fitting(room);
    let own_pages: usize = usize::from(book.facing.is_none());
    let pages: usize = own_pages + keepsakes.len().div_ceil(a_page).max(1);
    let page: usize = view.page.of(pages);
    if let Some(own) = book.facing.or((page == 0).then_some(room)) {
        person::draw(&mut sheet, own, &view, &members, member);
    }
    if let Some(turned) = page.checked_sub(own_pages) {
        let first: usize = turned * a_page;
        let shown: &[Keepsake] = &keepsakes[first..keepsakes.len().min(first + a_page)];
        let room: Area = if pages > 1 { room } else { book.page };
        snapshots::draw(&mut sheet, room, &view, &album, member, shown, shown.len() < a_page);
    }
    if pages > 1 {
        book.page_turner(&mut sheet, foot, &view.words, page, pages);
    }

    match spoken.replace((member.id, page)) {
        Some(last) if last == (member.id, page) => {}
        Some((card, _)) if card == member.id => {
            announcer.say(|words: &Words| say!(words, "album-page", page = page + 1, pages = pages))
        }
        _ => {
            announcer.say(|words: &Words| words.member(member, view.today.0));
            announcer.say(|words: &Words| words.awards_of(member));
        }
    }
    sheet
}

fn empty(sheet: &mut Sheet, view: &View, book: &Book) {
    let mut page: Area = book.page;
    let first: Area = book.facing.unwrap_or_else(|| page.cut_top(page.height * 0.56, 4.0));
    person::nobody_yet(sheet, first, view);
    snapshots::invitation(sheet, page, view, 2.0).primary();
}

/// Turns the pieces from the `first` on, as one thing that was stuck in askew.
fn tilt_together(sheet: &mut Sheet, first: usize, centre: Vec2, degrees: f32) {
    let turn: Vec2 = Vec2::from_angle(degrees.to_radians());
    for piece in &mut sheet.0[first..] {
        let Area { width, height, .. }: Area = piece.area;
        piece.area =
            Area::around(centre + turn.rotate(piece.area.centre() - centre), width, height);
        piece.tilt += degrees;
    }
}
