//! The album's cover, tabs and paper, and what lies round it.

use bevy::prelude::*;

use crate::{
    album::{Album, Member, Relabelled},
    rules::Creature,
    window::{
        art::{Art, Mood},
        screens::View,
        state::{
            Dialog, Screen,
            intent::{AlbumTab, EditAlbum, Nav},
        },
        ui::{Area, Plate, Shape, Sheet, Size, Style, Toy, theme::*},
    },
    words::{Words, say},
};

const NARROWEST_TAB: f32 = 52.0;
/// With more pages than this, a number says which is open.
const MOST_DOTS: usize = 10;

pub(super) struct Book {
    /// The room on the right-hand page, or on the only one.
    pub(super) page: Area,
    /// On the left-hand page, where two are open.
    pub(super) facing: Option<Area>,
    paper: Area,
}

/// `open` is a place among the `members`.
pub(super) fn draw(
    sheet: &mut Sheet,
    view: &View,
    album: &Album,
    members: &[Member],
    open: usize,
) -> Book {
    let (words, shape): (&Words, Shape) = (&view.words, view.viewport.shape);
    let is_wide: bool = shape == Shape::Wide;
    let (margin, binding, padding): (f32, f32, f32) =
        if is_wide { (22.0, 20.0, 18.0) } else { (4.0, 7.0, 8.0) };
    let mut cover: Area = view.viewport.area.at_most(1400.0, 940.0).inset(margin, Plate::LIP);
    let mut top: Area = cover.cut_top(if is_wide { cover.height * 0.125 } else { 48.0 }, 0.0);
    let mut foot: Area = if is_wide { cover.cut_bottom(52.0, 8.0) } else { Area::default() };

    let side: f32 = top.height.min(60.0);
    let back: Nav = Nav::GoTo(Screen::Home);
    sheet.round_button(top.cut_left(side, margin), (Art::IconBack, &say!(words, "back"), back));
    let label: String = say!(words, "more");
    let more: (Art, &str, Nav) = (
        Art::IconMore,
        &label,
        Nav::Open(Dialog::AlbumMore(members.get(open).map(|it: &Member| it.id))),
    );
    let corner: &mut Area = if is_wide { &mut foot } else { &mut top };
    if is_wide {
        sheet.button(corner.cut_right(140.0, 12.0), Plate::CARD.round(), more);
    } else {
        sheet.round_button(corner.cut_right(side, 2.0), more);
    }
    if let Some(Relabelled { from, .. }) = album.to_undo() {
        let label: String = say!(words, "album-undo-rename", name = from.as_str());
        let area: Area = corner.cut_right(corner.height, 2.0);
        sheet.round_button(area, (Art::IconUndo, &label, EditAlbum::Undo));
    }

    let (title, tabs): (Option<Area>, Area) = match shape {
        Shape::Wide => {
            let asleep: Area = foot.cut_right(130.0, 0.0);
            sheet.toy(
                Area::standing_on(asleep.at(0.5, 1.0), 96.0, 96.0),
                Art::RabbitAsleep,
                Toy::Rabbit,
            );
            let nancy: Area = top.cut_right(top.height * 1.8, 0.0);
            sheet.nancy(Area { height: nancy.height * 2.0, ..nancy }, Art::NancyCheer, view);
            let tabs: Area = top.cut_left(cover.centre().x - top.x - 8.0, 30.0);
            (Some(top.at_most(360.0, 70.0)), tabs)
        }
        Shape::Upright if members.is_empty() => (Some(top), top),
        Shape::Upright => (Some(top), cover.cut_top(54.0, 0.0).inset(16.0, 0.0)),
        Shape::Sideways => {
            let has_room: bool = top.width - 240.0 >= members.len() as f32 * NARROWEST_TAB;
            (has_room.then(|| top.cut_right(236.0, 4.0).inset(0.0, 2.0)), top)
        }
    };
    if let Some(area) = title {
        let title: String = say!(words, "album-title");
        sheet.ribbon(area.at_most(360.0, area.width / 4.8), Livery::of(Creature::Frog), |_| title);
    }

    let edges: Area = sheet.plate(
        cover,
        Plate::raised(GREEN, Livery::of(Creature::Frog).shade()).rounded(binding + 8.0),
    );
    if is_wide {
        stitches(sheet, edges.inset(binding / 2.0, binding / 2.0));
    }
    let mut paper: Area = edges.inset(binding, binding);
    paper.cut_top(6.0 - binding, 0.0);
    let open_tab: Option<Area> =
        draw_tabs(sheet, Area { height: paper.y - tabs.y, ..tabs }, view, members, open);
    sheet.plate(paper, Plate::flat(CREAM_LIP).outlined().rounded(6.0));
    paper = paper.inset(binding * 0.4, 0.0);
    paper.cut_bottom(binding * 0.4, 0.0);
    sheet.plate(paper, Plate::flat(CREAM).outlined().rounded(4.0));

    let mut book: Book = Book { page: paper.inset(padding, padding), facing: None, paper };
    if shape != Shape::Upright {
        spine(sheet, paper, padding, is_wide);
        let [left, right]: [Area; 2] = book.page.columns(3.0 * padding);
        (book.facing, book.page) = (Some(left), right);
    }
    if let Some(tab) = open_tab {
        sheet.plate(
            Area::new(tab.x, paper.y - 1.0, tab.width, 4.0),
            Plate::flat(CREAM).rounded(0.0),
        );
    }
    book
}

/// Those of the open one's group, and one that leads to the next group. Gives back the open one's inside.
fn draw_tabs(
    sheet: &mut Sheet,
    mut row: Area,
    view: &View,
    members: &[Member],
    open: usize,
) -> Option<Area> {
    let fit: usize = ((row.width / NARROWEST_TAB) as usize).max(2);
    let group: usize = if members.len() > fit { fit - 1 } else { fit };
    let first: usize = open / group * group;
    let width: f32 = (row.width / members.len().clamp(1, fit) as f32).min(row.height * 1.15);
    let (rim, lowered): (f32, f32) =
        if row.height > 70.0 { (6.0, row.height * 0.2) } else { (4.0, 6.0) };
    let mut open_inside: Option<Area> = None;
    for (place, member) in members.iter().enumerate().skip(first).take(group) {
        let is_open: bool = place == open;
        let mut area: Area = row.cut_left(width - 3.0, 3.0);
        area.cut_top(if is_open { 0.0 } else { lowered }, 0.0);
        let creature: Creature = member.face().unwrap_or_default();
        let livery: Livery = Livery::of(creature);
        let is_twin =
            |other: &Member| other.id != member.id && other.face().unwrap_or_default() == creature;
        let label: String = view.words.member(member, view.today.0);
        let control = sheet.control(area, AlbumTab(member.id, place), label, |face: &mut Sheet| {
            let mut room: Area =
                tab(face, area, rim, livery.colour, if is_open { CREAM } else { livery.pale });
            if members.iter().any(is_twin) {
                let on_pale: Livery = Livery { lettering: INK, ..livery };
                face.name(room.cut_bottom(Size::Small.line_height(), 0.0), member.name(), on_pale);
            }
            let mood: Mood = if is_open { Mood::Delighted } else { Mood::Calm };
            face.icon(room.inset(rim / 2.0, 0.0), Art::head(creature, mood));
        });
        if is_open {
            control.primary();
            open_inside = Some(area.inset(rim, 0.0));
        }
    }
    if members.len() > group {
        let next: usize = if first + group < members.len() { first + group } else { 0 };
        let others: usize = members.len() - group.min(members.len() - first);
        let mut area: Area = row.cut_left(width - 3.0, 0.0);
        area.cut_top(lowered, 0.0);
        let label: String = say!(view.words, "album-others", count = others);
        sheet.control(area, AlbumTab(members[next].id, next), label, |face: &mut Sheet| {
            let room: Area = tab(face, area, rim, WOOD, PARCHMENT);
            face.text(room, format!("+{others}"), Style::bold(Size::Large).centred());
        });
    }
    open_inside
}

/// Its foot goes under the paper. Gives back the room on it.
fn tab(sheet: &mut Sheet, area: Area, rim: f32, colour: Color, fill: Color) -> Area {
    let whole: Area = Area { height: area.height + 30.0, ..area };
    sheet.plate(whole, Plate::flat(colour).outlined().rounded(rim * 3.0));
    sheet.plate(whole.inset(rim, rim), Plate::flat(fill).rounded(rim * 2.0));
    area.inset(rim, rim / 2.0).shifted(0.0, rim / 2.0)
}

/// Down the sides and along the foot.
fn stitches(sheet: &mut Sheet, seam: Area) {
    let thread: Plate = Plate::flat(LAWN);
    for cell in seam.inset(0.0, 12.0).grid(1, (seam.height / 26.0) as usize, 12.0) {
        for x in [cell.x, cell.right()] {
            sheet.plate(Area::new(x - 1.0, cell.y, 2.0, cell.height), thread);
        }
    }
    for cell in seam.inset(12.0, 0.0).grid((seam.width / 26.0) as usize, 1, 12.0) {
        sheet.plate(Area::new(cell.x, cell.bottom() - 1.0, cell.width, 2.0), thread);
    }
}

fn spine(sheet: &mut Sheet, paper: Area, padding: f32, has_bookmark: bool) {
    let strip = |width: f32| paper.centred(width, paper.height - 4.0);
    for (width, colour) in [(3.0 * padding, PARCHMENT), (1.2 * padding, CREAM_LIP), (2.0, INK)] {
        sheet.plate(strip(width), Plate::flat(colour).rounded(0.0));
    }
    for down in [0.16, 0.39, 0.61, 0.84] {
        let thread: Area = Area::around(paper.at(0.5, down), 7.0, paper.height * 0.065);
        sheet.plate(thread, Plate::flat(WHITE).outlined().round());
    }
    if has_bookmark {
        let ribbon: Area = Area::new(paper.centre().x - 12.0, paper.bottom() - 2.0, 24.0, 74.0);
        sheet.plate(ribbon, Plate::flat(RED).outlined().rounded(4.0));
    }
}

impl Book {
    /// A way back, a dot for each page, and a curled corner that leads on.
    pub(super) fn page_turner(
        &self,
        sheet: &mut Sheet,
        mut foot: Area,
        words: &Words,
        page: usize,
        pages: usize,
    ) {
        let dots: Area = foot.inset(FINGER + 8.0, 0.0).at_most(pages as f32 * 20.0, 20.0);
        let back: (Art, &str, Nav) = (Art::IconBack, &say!(words, "page-back"), Nav::TurnPage(-1));
        sheet.round_button(foot.cut_left(FINGER, 0.0), back);
        if pages > MOST_DOTS {
            sheet.text(dots, format!("{}/{pages}", page + 1), Style::bold(Size::Body).centred());
        } else {
            for (index, cell) in dots.grid(pages, 1, 0.0).enumerate() {
                let colour: Color = if index == page { GOLD_LIP } else { PARCHMENT };
                sheet.plate(cell.centred(13.0, 13.0), Plate::flat(colour).outlined().round());
            }
        }
        let side: f32 = self.paper.bottom() - foot.y;
        let curl: Area = Area::new(self.paper.right() - side, foot.y, side, side);
        sheet.control(curl, Nav::TurnPage(1), say!(words, "page-forward"), |face: &mut Sheet| {
            face.picture(curl, Art::PageCurl);
            face.icon(
                Area::around(curl.at(0.73, 0.72), side * 0.34, side * 0.34),
                Art::IconForward,
            );
        });
    }
}
