//! Rosettes pegged on a line. Pale ones hang where there is room for more.

use bevy::prelude::*;

use crate::{
    album::Member,
    bots::AwardKind,
    window::{
        art::Art,
        state::{Dialog, intent::Nav},
        ui::{Area, Plate, Sheet, Size, Style, lettering, theme::*},
    },
    words::Words,
};

/// The least height at which each has its title under it.
const TITLED: f32 = 132.0;

/// Pressing it lists them all.
pub(super) fn draw(sheet: &mut Sheet, mut area: Area, words: &Words, member: &Member) {
    let won: Vec<(AwardKind, usize)> = member.awards().collect();
    let mut pegs: usize = pegs_in(area);
    if area.height >= TITLED && !won.is_empty() {
        let (row, style): (Area, Style) =
            (area.cut_bottom(34.0, 0.0), Style::bold(Size::Small).coloured(QUIET).centred());
        let titles: Vec<String> = won.iter().map(|&(kind, _)| words.award_title(kind)).collect();
        let all_fit = |&pegs: &usize| {
            let mut cells = row.grid(pegs, 1, 2.0).zip(&titles);
            cells.all(|(cell, title): (Area, &String)| lettering::fits(title, style, cell))
        };
        if let Some(most) = (3..=(row.width / 80.0) as usize).rev().find(all_fit) {
            pegs = most;
            for (cell, title) in row.grid(pegs, 1, 2.0).zip(&titles).take(hung(&won, pegs)) {
                sheet.text(cell, title, style);
            }
        }
    }
    let list: Nav = Nav::Open(Dialog::Awards(member.id));
    sheet.control(area, list, words.awards_of(member), |face: &mut Sheet| {
        line(face, area, pegs, &won)
    });
}

pub(super) fn still_to_win(sheet: &mut Sheet, area: Area) {
    line(sheet, area, pegs_in(area), &[]);
}

fn pegs_in(area: Area) -> usize {
    ((area.width / (area.height * 0.68).min(84.0)) as usize).max(2)
}

/// Where not all fit, the last peg says how many more there are.
fn hung(won: &[(AwardKind, usize)], pegs: usize) -> usize {
    if won.len() > pegs { pegs - 1 } else { won.len() }
}

fn line(sheet: &mut Sheet, area: Area, pegs: usize, won: &[(AwardKind, usize)]) {
    let peg: f32 = (area.height * 0.2).min(24.0);
    let on_line =
        |across: f32| area.at(across, 0.0) + Vec2::Y * peg * (0.3 + 2.0 * across * (1.0 - across));
    for part in 0..8_u8 {
        let [from, to]: [Vec2; 2] = [part, part + 1].map(|end: u8| on_line(f32::from(end) / 8.0));
        sheet.line(from, to, 2.2, QUIET);
    }
    for end in [0.0, 1.0] {
        sheet.plate(Area::around(on_line(end), 10.0, 10.0), Plate::flat(RED).outlined().round());
    }

    let hung: usize = hung(won, pegs);
    let mut shown: Vec<Art> = won.iter().map(|&(kind, _)| Art::rosette(kind)).collect();
    for art in AwardKind::ALL.map(Art::rosette) {
        if !shown.contains(&art) {
            shown.push(art);
        }
    }
    for (place, art) in shown.into_iter().take(pegs).enumerate() {
        let top: Vec2 = on_line((place as f32 + 0.5) / pegs as f32);
        let room: Area =
            Area::new(0.0, 0.0, area.width / pegs as f32 - 4.0, area.height - peg * 0.8);
        let size: Vec2 = room.fitting(90.0 / 117.0).size();
        let rosette: Area = Area::new(top.x - size.x / 2.0, top.y, size.x, size.y);
        let side: f32 = (size.x * 0.36).max(20.0);
        if place < hung {
            sheet.picture(rosette, art).tilted([-4.0, 3.0, -2.0, 4.0][place % 4]);
            if won[place].1 > 1 {
                count(
                    sheet,
                    Area::around(rosette.at(0.8, 0.66), side, side),
                    won[place].1.to_string(),
                );
            }
        } else if hung < won.len() {
            let disc: Area = Area::around(rosette.at(0.5, 0.34), size.x * 0.8, size.x * 0.8);
            count(sheet, disc, format!("+{}", won.len() - hung));
        } else {
            sheet.picture(rosette, art).tinted(WHITE.with_alpha(0.16));
        }
        sheet.picture(Area::around(top, peg * 0.48, peg), Art::Peg);
    }
}

fn count(sheet: &mut Sheet, disc: Area, text: String) {
    let style: Style = Style::bold(Size::nearest(disc.height * 0.45)).centred();
    let disc: Area = disc.centred(disc.width.max(style.width_of(&text) + 8.0), disc.height);
    sheet.plate(disc, Plate::flat(WHITE).outlined().round());
    sheet.text(disc, text, style);
}
