//! A team's game: a plate for each bite that the rabbit needs, and the rabbit, rounder at every one.

use std::ops::Range;

use bevy::{color::Alpha, math::Vec2};

use super::Scene;
use crate::window::{
    art::Art,
    ui::{Area, Motion, Plate, Sheet, Size, Style, Toy, theme::*},
};

/// Any narrower, and what is on a plate could not be made out.
const NARROWEST_PLATE: f32 = 28.0;
/// A taller pile is drawn with this many.
const TALLEST_PILE: usize = 4;

/// The bites that each of at most `places` piles of plates stands for. No pile is partly eaten, and
/// the eaten ones take about their share of the row.
fn piles(eaten: usize, bites: usize, places: usize) -> Vec<Range<usize>> {
    let (places, left): (usize, usize) = (places.max(2).min(bites), bites - eaten);
    let fewest: usize = places.saturating_sub(left).max(eaten.min(1));
    let most: usize = eaten.min(places - left.min(1));
    let used: usize = (eaten * places / bites).clamp(fewest, most);
    let mut piles: Vec<Range<usize>> = Vec::new();
    for (first, plates, count) in [(0, eaten, used), (eaten, left, places - used)] {
        let start = |pile: usize| first + pile * plates / count;
        piles.extend((0..count).map(|pile: usize| start(pile)..start(pile + 1)));
    }
    piles
}

pub(super) fn draw(sheet: &mut Sheet, area: Area, scene: &Scene, bites: usize) {
    let eaten: usize = scene.stage.bites.len();
    // Where the buttons leave little width, it all shrinks.
    let area: Area = area.at_most(area.width, (area.width * 0.42).max(FINGER));
    let unit: f32 = area.height;
    let (count, style): (String, Style) = (format!("{eaten}/{bites}"), Style::bold(Size::Small));
    let (margin, narrowest): (f32, f32) = (unit * 0.16, NARROWEST_PLATE.max(unit * 0.32));
    let (width, mut lead): (f32, f32) = (area.width - 2.0 * margin, unit * 0.36);
    let tag: f32 = style.width_of(&format!("{bites}/{bites}")) + 12.0;
    let is_counted: bool = bites as f32 * narrowest > width - lead
        && width > tag + 3.0 * narrowest
        && !scene.little.has_the_turn();
    if is_counted {
        lead = lead.max(tag);
    }
    let piles: Vec<Range<usize>> = piles(eaten, bites, ((width - lead) / narrowest) as usize);
    let step: f32 = ((width - lead) / piles.len() as f32).min(unit * 0.78);

    let mut all: Area = area.at_most(2.0 * margin + lead + step * piles.len() as f32, unit);
    let cloth: Area = all.cut_bottom(unit * 0.4, 0.0);
    let mut row: Area = cloth.inset(margin, 0.0);
    let start: Area = row.cut_left(lead, 0.0);
    let cells: Vec<Area> = row.grid(piles.len(), 1, 0.0).collect();
    let sitting_at = |cell: Area, share: f32| {
        let height: f32 = unit * 0.7 * share;
        Area::standing_on(cell.at(0.5, 0.22), height * 0.95, height)
    };
    let used: usize = piles.iter().filter(|pile: &&Range<usize>| pile.end <= eaten).count();
    let rabbit: Area =
        sitting_at(used.checked_sub(1).map_or(start, |last: usize| cells[last]), 1.0);
    let finish: Area = sitting_at(cells[cells.len() - 1], 1.0);

    // Its shapes, past and to come, wherever there is room for one.
    let mut clear_from: f32 = 0.0;
    for (index, &cell) in cells.iter().enumerate() {
        let shape: Area = sitting_at(cell, 0.55 + 0.4 * index as f32 / cells.len() as f32);
        let is_clear =
            |other: Area| (other.centre().x - cell.centre().x).abs() > shape.width * 0.55;
        if cell.centre().x >= clear_from && is_clear(rabbit) && is_clear(finish) {
            let alpha: f32 = if index < used { 0.3 } else { 0.6 };
            sheet.picture(shape, Art::RabbitShape).tinted(CREAM.with_alpha(alpha));
            clear_from = cell.centre().x + shape.width * 0.55;
        }
    }
    sheet.picture(cloth, Art::PicnicCloth);
    let is_full: bool = eaten == bites && !scene.stage.rabbit_is_out();
    if !is_full {
        sheet.figure(finish, Art::RabbitStuffed).tinted(WHITE.with_alpha(0.6));
    }
    sheet.icon(Area::around(finish.at(0.88, 0.2), unit * 0.15, unit * 0.15), Art::RabbitSnore);
    let (art, alpha): (Art, f32) = match scene.stage.rabbit_is_out() {
        true => (Art::RabbitShape, 0.3),
        false if is_full => (Art::RabbitStuffed, 1.0),
        false => (Art::rabbit_round(eaten, bites), 1.0),
    };
    sheet.figure(rabbit, art).tinted(WHITE.with_alpha(alpha)).moving(Motion::Toy(Toy::Rabbit));

    for (cell, pile) in cells.into_iter().zip(piles) {
        let width: f32 = (step * 0.96).min(unit * 0.62);
        let height: usize = pile.len().min(TALLEST_PILE);
        for level in 0..height {
            let art: Art = match scene.stage.bites.get(pile.end - 1) {
                Some(&plant) if level + 1 == height => scene.view.varieties.food(plant),
                Some(_) => Art::PlateUsed,
                None => Art::Plate,
            };
            let foot: Vec2 = cell.at(0.5, 0.56) + Vec2::Y * width * (0.27 - 0.075 * level as f32);
            sheet.picture(Area::standing_on(foot, width, width * 68.0 / 88.0), art);
        }
    }
    if is_counted {
        let label: Area = sheet.plate(start.centred(tag - 2.0, 20.0), Plate::KEY.round());
        sheet.text(label, count, style.centred());
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_bite_has_a_plate_of_its_own_where_there_is_room() {
        assert_eq!(piles(1, 3, 7), [0..1, 1..2, 2..3]);
    }

    #[test]
    fn piles_hold_every_plate_once_and_part_where_the_rabbit_is() {
        for (bites, places) in [(1, 0), (2, 1), (8, 7), (13, 5), (9999, 12)] {
            for eaten in 0..=bites {
                let piles = piles(eaten, bites, places);
                assert!(piles.len() <= places.max(2));
                assert!(piles.windows(2).all(|pair| pair[0].end == pair[1].start));
                assert_eq!((piles[0].start, piles[piles.len() - 1].end), (0, bites));
                assert!(
                    piles.iter().all(|it| !it.is_empty() && (it.end <= eaten || it.start >= eaten))
                );
            }
        }
    }
}
