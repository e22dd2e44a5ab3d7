//! The end of a game: the winner, every garden and the running score.

use super::{Dialog, View, garden_card::GardenCard, title::NANCY_ASPECT};
use crate::{
    rules::counted,
    window::{
        Intent, Screen,
        art::Art,
        playback::Stage,
        ui::{Area, Motion, Plate, Shape, Sheet, Style},
    },
};

pub(super) fn draw(sheet: &mut Sheet, view: &View, stage: &Stage) {
    let Some(winner) = stage.winner else { return };
    let shape = view.viewport.shape;
    let (margin, gap, strip) =
        if shape == Shape::Wide { (20.0, 14.0, 88.0) } else { (7.0, 6.0, 58.0) };
    let mut area = view.viewport.area.at_most(1400.0, 1000.0).inset(margin, margin);

    let mut lesser = vec![
        (Art::IconChart, "Review", Intent::GoTo(Screen::Review)),
        (Art::IconFilm, "Replay", Intent::Replay),
        (Art::IconSave, "Save", Intent::SaveRecord),
    ];
    lesser.extend((cfg!(target_arch = "wasm32") && !stage.setup.real_dice).then_some((
        Art::IconLink,
        "Share",
        Intent::CopyLink,
    )));
    lesser.push((Art::IconHome, "Home", Intent::GoTo(Screen::Title)));
    lesser.extend((shape == Shape::Wide).then_some((
        Art::IconMenu,
        "Menu",
        Intent::Open(Dialog::Menu),
    )));
    let mut row = area.cut_bottom(strip * 0.82 + 6.0, gap).at_most(1000.0, strip);
    let rematch = match shape {
        Shape::Upright => area.cut_bottom(strip, gap).at_most(380.0, strip),
        _ => row.cut_left(row.width * 0.28, gap),
    };

    if shape == Shape::Wide {
        let side = area.cut_left(area.width * 0.25, gap);
        let nancy = Area::standing_on(
            side.at(0.5, 0.97),
            side.width * 1.1,
            side.width * 1.1 / NANCY_ASPECT,
        );
        sheet.picture(nancy, Art::NancyCheer).moving(Motion::Bounce);
    }
    let banner = area.cut_top(strip, gap).at_most(620.0, strip);
    let mut room = sheet.plate(banner, Plate::GOLD.round()).inset(14.0, 5.0);
    sheet.icon(room.cut_left(room.height, 4.0), Art::emblem(winner));
    sheet.icon(room.cut_right(room.height, 4.0), Art::IconCrown).moving(Motion::Bounce);
    let detail = format!("{} · Seed {}", counted(stage.round as usize, "round"), stage.setup.seed);
    let headline = format!("{} wins!", stage.name(winner));
    sheet.two_lines(
        room,
        (&headline, Style::bold((strip * 0.42).round()).centred()),
        (&detail, Style::plain(16.0).centred()),
    );

    sheet.button(rematch, Plate::RED, (Art::IconPlay, "Rematch", Intent::Rematch)).primary();
    for (cell, button) in row.grid(lesser.len(), 1, gap * 0.6).zip(lesser) {
        sheet.button(cell, Plate::CARD, button);
    }

    let mut standings: Vec<_> = stage.seats().collect();
    standings.sort_by_key(|&seat| stage.squares_left(seat));
    for (cell, seat) in area.best_grid(standings.len(), 1.0, gap).zip(standings) {
        let wins = view.settings.score.wins(&stage.setup.roster, seat);
        let card = GardenCard {
            stage,
            seat,
            tag: wins.filter(|&wins| wins > 0).map(|wins| counted(wins as usize, "win")),
            note: match stage.portrait(seat).meals {
                0 => "No rabbit bites".to_owned(),
                meals => counted(meals as usize, "rabbit bite"),
            },
        };
        card.draw(sheet, cell.at_most(cell.width.min(380.0), cell.width.min(380.0) + 110.0));
    }
}
