//! A rival who is not on the big board takes their turn in their small garden: the dice, then the
//! plant or the rabbit.

use super::Scene;
use crate::{
    game::{Fact, TurnLog},
    rules::{Dice, Item, Seat, Square},
    window::{
        art::Art,
        playback::{Beat, Sideshows, Stage},
        state::{Intent, intent::Look},
        ui::{Area, Kind, Motion, Piece, Plate, Sheet, theme::GOLD},
    },
};

/// It draws over the seats, which `sheet` must hold already.
pub(super) fn draw(sheet: &mut Sheet, scene: &Scene) {
    for seat in scene.stage.seats() {
        let Some((seat_index, soil)) = small_garden(sheet, seat) else { continue };
        let stage: &Stage = scene.stage_of(seat);
        let turn = |sheet: &mut Sheet| {
            if !act_out(sheet, soil, stage, scene) {
                dice(sheet, soil.centred(soil.width * 0.8, soil.width * 0.8), stage);
            }
        };
        if scene.sideshows.is_none() && stage.aside() == Some(seat) {
            glow(sheet, soil, seat_index, scene);
            turn(sheet);
        } else if scene.sideshow_of(seat).is_some() && scene.is_done(seat) == Some(false) {
            at_the_pace_of(sheet, scene, seat, turn);
        }
    }
}

/// For a seat whose turn is told on a sideshow.
pub(super) fn at_the_pace_of(
    sheet: &mut Sheet,
    scene: &Scene,
    seat: Seat,
    draw: impl FnOnce(&mut Sheet),
) {
    let moving: Option<&Sideshows> =
        scene.sideshows.as_deref().filter(|_| !scene.view.settings.preferences.reduced_motion);
    sheet.at_own_pace(moving.map_or(1.0, |it: &Sideshows| it.progress(seat)), draw);
}

/// Behind the piece at `seat_index`.
fn glow(sheet: &mut Sheet, soil: Area, seat_index: usize, scene: &Scene) {
    let margin: f32 = (soil.width * 0.11).clamp(8.0, 26.0);
    if let Some(area) = soil.inset(-margin, -margin).overlap(scene.view.viewport.area) {
        sheet.add(area, Kind::Plate(Plate::flat(GOLD).rounded(margin)));
        sheet.0[seat_index..].rotate_right(1);
    }
}

/// False if that stage's beat has nothing to show on the soil.
pub(super) fn act_out(sheet: &mut Sheet, soil: Area, stage: &Stage, scene: &Scene) -> bool {
    let place = |item: Item, at: Square| soil.place_of(item, at, stage.setup.size());
    let middle = |share: f32| soil.centred(soil.width * share, soil.width * share);
    let visiting = |at: Option<Square>| match at {
        Some(at) => place(Item::Flower, at),
        None => middle(0.5),
    };
    let (area, art, lands): (Area, Art, bool) = match stage.beat {
        Some(Beat::Fact(Fact::Planted { item, at, looks, .. })) => {
            (place(item, at), scene.view.varieties.plant(item, looks, 0), true)
        }
        Some(Beat::HopOut(at)) => (visiting(at), Art::RabbitHop, true),
        Some(Beat::Fact(Fact::Eaten { at, .. }) | Beat::HopHome(Some(at))) => {
            (visiting(Some(at)), Art::RabbitMunch, false)
        }
        Some(
            Beat::Fact(Fact::NothingToEat { .. } | Fact::FencedOut { .. }) | Beat::HopHome(None),
        ) => (visiting(None), Art::RabbitPuzzled, false),
        Some(Beat::Fact(Fact::TurnLost { .. })) => (middle(0.7), Art::TreeShrug, false),
        Some(Beat::Fact(Fact::Won { .. })) => (middle(0.5), Art::IconCrown, true),
        _ => return false,
    };
    let picture: &mut Piece = sheet.icon(area, art);
    if lands {
        picture.moving(Motion::Land);
    }
    true
}

/// Which of the sheet's pieces is that seat, and where its soil is.
fn small_garden(sheet: &Sheet, seat: Seat) -> Option<(usize, Area)> {
    for (index, piece) in sheet.0.iter().enumerate() {
        if let Kind::Button(control, face) = &piece.kind
            && control.intent == Intent::from(Look::At(seat))
        {
            return Some((index, face.last_soil()?));
        }
    }
    None
}

/// They lie on the soil until something is planted.
fn dice(sheet: &mut Sheet, area: Area, stage: &Stage) {
    let unplanted: Option<&TurnLog> =
        stage.this_turn().filter(|turn: &&TurnLog| turn.planted.is_empty());
    let (dice, tumbling): (Dice, Option<u8>) = match (&stage.beat, unplanted) {
        (Some(Beat::Tumble(dice)), _) => (*dice, Some(0)),
        (_, Some(turn)) => (turn.dice, None),
        _ => return,
    };
    sheet.dice(area, dice, stage.livery(stage.seat), tumbling);
}
