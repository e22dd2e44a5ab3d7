//! One seat of a new game: its name, its face, who plays it and any advantage.

use std::sync::Arc;

use crate::{
    game::GardenView,
    rules::{AdvantageRequest, Creature, Level, Seat},
    window::{
        art::{Art, Mood, Thumbnail},
        session::{Draft, Solving},
        state::intent::SetUp,
        ui::{Area, Plate, Sheet, Size, Style, theme::*},
    },
    words::{Words, say},
};

pub(crate) fn draw(
    sheet: &mut Sheet,
    mut area: Area,
    words: &Words,
    game: &Draft,
    solving: &Solving,
    seat: Seat,
) {
    let name = game.seats[seat.index()].entrant.name.as_str();
    let mut top = area.cut_top(48.0, 6.0);
    let remove = top.cut_right(48.0, 6.0);
    sheet.control(
        top,
        SetUp::Rename(game.control_of(seat)),
        say!(words, "set-up-rename", name = name),
        |face| {
            let mut room = face.plate(top, Plate::KEY).inset(12.0, 4.0);
            face.icon(room.cut_right(20.0, 6.0), Art::IconPencil);
            face.text(room, name, Style::bold(Size::Heading));
        },
    );
    let label = say!(words, "set-up-remove", name = name);
    sheet.round_button(remove, (Art::IconTrash, &label, SetUp::RemoveSeat(game.control_of(seat))));

    let helps = area.cut_bottom(50.0, 5.0);
    let players = area.cut_bottom((area.height * 0.22).clamp(54.0, 66.0), 6.0);
    for (cell, creature) in area.best_grid(Creature::ALL.len(), 1.0, 2.0).zip(Creature::ALL) {
        face_choice(sheet, cell.square(), words, game, seat, creature);
    }
    let choices = [None].into_iter().chain(Level::ALL.map(Some));
    for (cell, bot) in players.columns::<4>(5.0).into_iter().zip(choices) {
        player_choice(sheet, cell, words, game, seat, bot);
    }
    advantages(sheet, helps, words, game, solving, seat);
}

fn advantages(
    sheet: &mut Sheet,
    mut row: Area,
    words: &Words,
    game: &Draft,
    solving: &Solving,
    seat: Seat,
) {
    let (AdvantageRequest { fence, head_start, .. }, bare) =
        (game.advantage(seat), game.bare_garden(seat));
    let (plate, label) = match fence {
        true => (Plate::LIT, say!(words, "set-up-fence-on")),
        false => (Plate::flat(WHITE), say!(words, "set-up-fence-off")),
    };
    let switch = row.cut_right((row.width * 0.24).max(FINGER), 5.0);

    let steps = solving.steps(&bare);
    let step = steps.filter(|_| head_start > 0).map(|steps| steps.at_most(head_start));
    let worth = match step {
        Some(step) => words.head_start(step),
        None if head_start > 0 => say!(words, "head-start-working"),
        None => say!(words, "head-start-none"),
    };
    let less = say!(words, "head-start-less", now = worth.as_str());
    let more = say!(words, "head-start-more", now = worth.as_str());
    let room = sheet.plate(row, Plate::flat(WHITE)).inset(2.0, 3.0);
    let mut between = sheet
        .stepper(
            room,
            [
                (
                    Art::IconMinus,
                    &less,
                    SetUp::HeadStart(game.control_of(seat), -1).into(),
                    head_start > 0,
                ),
                (
                    Art::IconPlus,
                    &more,
                    SetUp::HeadStart(game.control_of(seat), 1).into(),
                    steps.is_none_or(|it| head_start < it.most()),
                ),
            ],
        )
        .inset(0.0, -3.0);
    if let Some(step) = step.filter(|_| between.width > 180.0) {
        let garden = Thumbnail::plain(Arc::new(GardenView::new(bare, &step.head_start)));
        sheet.garden(between.cut_left(between.height, 4.0).inset(1.0, 1.0), garden, WOOD);
    }
    sheet.text(between, worth, Style::bold(Size::Body).centred());
    sheet.button(switch, plate, (Art::IconFence, &label, SetUp::Fence(game.control_of(seat))));
}

/// One that another seat has is faded. Choosing it swaps the two, except in a room.
fn face_choice(
    sheet: &mut Sheet,
    cell: Area,
    words: &Words,
    game: &Draft,
    seat: Seat,
    creature: Creature,
) {
    let wearer = game.wearer(creature);
    let state = wearer.map_or("free", |wearer| if wearer == seat { "chosen" } else { "taken" });
    let label = say!(words, "set-up-choice", choice = words.creature(creature), state = state);
    sheet.control(cell, SetUp::Face(game.control_of(seat), creature), label, |face| {
        let portrait = cell.inset(cell.width * 0.04, cell.width * 0.04);
        if wearer == Some(seat) {
            face.plate(cell, Plate::KEY.round());
            face.icon(portrait, Art::portrait(creature, Mood::Delighted));
            face.icon(
                Area::around(cell.at(0.84, 0.84), cell.width * 0.32, cell.width * 0.32),
                Art::BadgeTick,
            );
        } else {
            face.icon(portrait, Art::portrait(creature, Mood::Calm)).faded_if(wearer.is_some());
        }
    });
}

fn player_choice(
    sheet: &mut Sheet,
    cell: Area,
    words: &Words,
    game: &Draft,
    seat: Seat,
    bot: Option<Level>,
) {
    let is_chosen = game.seats[seat.index()].entrant.bot == bot;
    let (short, long) = match bot {
        Some(level) => (words.level(level), say!(words, "set-up-computer", level = level.key())),
        None => (say!(words, "person"), say!(words, "person")),
    };
    let label = say!(
        words,
        "set-up-choice",
        choice = long,
        state = if is_chosen { "chosen" } else { "free" }
    );
    sheet.control(cell, SetUp::Player(game.control_of(seat), bot), label, |face| {
        let mut room = face
            .plate(cell, if is_chosen { Plate::LIT } else { Plate::flat(WHITE) })
            .inset(2.0, 5.0);
        face.text(room.cut_bottom(19.0, 1.0), short, Style::bold(Size::Body).centred());
        let leaves = bot.into_iter().flat_map(|level| vec![Art::IconLeafFull; level as usize + 1]);
        let who = if bot.is_some() { Art::IconComputer } else { Art::IconHuman };
        face.icons(room, &Vec::from_iter([who].into_iter().chain(leaves)));
    });
}
