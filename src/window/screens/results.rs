//! The end of a game: the winner, every garden and the running score.

use bevy::prelude::*;

use super::{View, garden_card::GardenCard, title::NANCY_ASPECT};
use crate::{
    record::{Record, TakeBack},
    rules::Seat,
    window::{
        art::Art,
        playback::Stage,
        session::TakeBacks,
        state::{
            Dialog, Intent, Screen,
            intent::{Device, Nav, Seek, Start, Turn},
        },
        ui::{Area, Motion, Plate, Shape, Sheet, Size, Style, lettering},
    },
    words::say,
};

pub(super) fn draw(
    view: View,
    stage: Res<Stage>,
    record: Res<Record>,
    take_backs: Res<TakeBacks>,
) -> Sheet {
    let (mut sheet, words) = (Sheet::default(), &*view.words);
    let Some(winner) = stage.winner else { return sheet };
    let shape = view.viewport.shape;
    let (margin, gap, strip) =
        if shape == Shape::Wide { (20.0, 14.0, 88.0) } else { (7.0, 6.0, 58.0) };
    let mut area = view.viewport.area.at_most(1400.0, 1000.0).inset(margin, margin);

    let mut lesser: Vec<(Art, String, Intent)> = vec![
        (Art::IconChart, say!(words, "results-review"), Nav::GoTo(Screen::Review).into()),
        (Art::IconFilm, say!(words, "replay"), Seek::Begin.into()),
        (Art::IconSave, say!(words, "results-save"), Device::SaveRecord.into()),
    ];
    if cfg!(target_arch = "wasm32") && !stage.setup.real_dice {
        lesser.push((Art::IconLink, say!(words, "results-share"), Device::CopyLink.into()));
    }
    if take_backs.allows(TakeBack::CorrectRoll) {
        let correct = Turn::TakeBack(TakeBack::CorrectRoll);
        lesser.push((Art::IconDice, say!(words, "fix-roll"), correct.into()));
    }
    lesser.push((Art::IconHome, say!(words, "home"), Nav::GoTo(Screen::Title).into()));
    if shape == Shape::Wide {
        lesser.push((Art::IconMenu, say!(words, "menu"), Nav::Open(Dialog::Menu).into()));
    }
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
    let detail =
        say!(words, "results-detail", rounds = stage.round, seed = stage.setup.seed.0.to_string());
    let headline =
        lettering::naming(stage.name(winner), room.width, |name| say!(words, "wins", name = name));
    sheet.two_lines(
        room,
        (&headline, Style::bold(Size::nearest(strip * 0.42)).centred()),
        (&detail, Style::plain(Size::Body).centred()),
    );

    sheet
        .button(
            rematch,
            Plate::RED,
            (Art::IconPlay, &say!(words, "results-rematch"), Start::Rematch),
        )
        .primary();
    for (cell, (icon, label, intent)) in row.grid(lesser.len(), 1, gap * 0.6).zip(lesser) {
        sheet.button(cell, Plate::CARD, (icon, &label, intent));
    }

    let is_scored = view.settings.scores.counts(&record);
    let mut standings: Vec<Seat> = stage.seats().collect();
    standings.sort_by_key(|&seat| stage.squares_left(seat));
    for (cell, seat) in area.best_grid(standings.len(), 1.0, gap).zip(standings) {
        let wins = view.settings.scores.wins(&stage.setup.roster, seat);
        let tag = (is_scored && wins > 0).then(|| say!(words, "results-wins", wins = wins));
        let note = say!(words, "results-bites", bites = stage.garden(seat).meals);
        let card = GardenCard { words, stage: &stage, seat, lit: seat == winner, tag, note };
        card.draw(&mut sheet, cell.at_most(cell.width.min(380.0), cell.width.min(380.0) + 110.0));
    }
    sheet
}
