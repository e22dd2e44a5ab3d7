//! A challenge's rival takes its turn in its small garden: the dice, then the plant or the rabbit.

use super::Scene;
use crate::{
    game::{Fact, TurnLog},
    rules::{Dice, Item, Seat, Square},
    window::{
        art::Art,
        playback::{Beat, Stage},
        state::{Intent, intent::Look},
        ui::{
            Area, Kind, Motion, Piece, Plate, Sheet,
            theme::{GOLD, Livery},
        },
    },
};

/// It draws over the seats, which `sheet` must hold already.
pub(super) fn draw(sheet: &mut Sheet, scene: &Scene) {
    let stage: &Stage = &scene.stage;
    let Some(rival) = stage.aside() else { return };
    let Some((seat_index, soil)) = small_garden(sheet, rival) else { return };

    let margin: f32 = (soil.width * 0.11).clamp(8.0, 26.0);
    if let Some(area) = soil.inset(-margin, -margin).overlap(scene.view.viewport.area) {
        sheet.add(area, Kind::Plate(Plate::flat(GOLD).rounded(margin)));
        sheet.0[seat_index..].rotate_right(1);
    }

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
        Some(Beat::Fact(Fact::NothingToEat { .. }) | Beat::HopHome(None)) => {
            (visiting(None), Art::RabbitPuzzled, false)
        }
        Some(Beat::Fact(Fact::TurnLost { .. })) => (middle(0.7), Art::TreeShrug, false),
        Some(Beat::Fact(Fact::Won { .. })) => (middle(0.5), Art::IconCrown, true),
        _ => return dice(sheet, middle(0.8), stage, stage.livery(rival)),
    };
    let picture: &mut Piece = sheet.icon(area, art);
    if lands {
        picture.moving(Motion::Land);
    }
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
fn dice(sheet: &mut Sheet, area: Area, stage: &Stage, livery: Livery) {
    let unplanted: Option<&TurnLog> =
        stage.this_turn().filter(|turn: &&TurnLog| turn.planted.is_empty());
    let (dice, tumbling): (Dice, Option<u8>) = match (&stage.beat, unplanted) {
        (Some(Beat::Tumble(dice)), _) => (*dice, Some(0)),
        (_, Some(turn)) => (turn.dice, None),
        _ => return,
    };
    sheet.dice(area, dice, livery, tumbling);
}
