//! What is offered for the next race to those who have lost, each to be taken or left.

use std::sync::Arc;

use bevy::math::{Vec2, vec2};

use super::{BUTTON, View, frame};
use crate::{
    game::GardenView,
    rules::{HeadStart, Seat},
    window::{
        art::{Art, Mood, Thumbnail},
        playback::Stage,
        session::{EvenUpOffers, HeadStartOffer, LittleOffer},
        state::{
            Page,
            intent::{EvenUp, Start},
        },
        ui::{Area, Plate, Sheet, Size, Style, theme::*},
    },
    words::{Words, say},
};

const CARDS_A_PAGE: usize = 9;

struct Card {
    seat: Seat,
    is_taken: bool,
    intent: EvenUp,
    worth: String,
    /// `None` for becoming a little gardener.
    head_start: Option<HeadStart>,
}

pub(super) fn draw(
    sheet: &mut Sheet,
    view: &View,
    stage: &Stage,
    even_up: &EvenUpOffers,
    page: Page,
) {
    let words: &Words = &view.words;
    let cards: Vec<Card> = cards(words, stage, even_up);
    let size: Vec2 = if cards.len() > 2 { vec2(820.0, 640.0) } else { vec2(560.0, 520.0) };
    let mut room: Area = frame(sheet, view, size, &say!(words, "even-up"));
    let mut foot: Area = room.cut_bottom(BUTTON, 6.0);
    let pages: usize = cards.len().div_ceil(CARDS_A_PAGE);
    if pages > 1 {
        sheet.page_numbers(foot.cut_left(150.0, 4.0), words, page.of(pages), pages);
    }
    sheet.text(
        room.cut_bottom(52.0, 2.0),
        rule(words, even_up),
        Style::plain(Size::Body).centred(),
    );
    let shown: &[Card] = cards.chunks(CARDS_A_PAGE).nth(page.of(pages)).unwrap_or_default();
    for (cell, it) in room.best_grid(shown.len().max(1), 1.5, 5.0).zip(shown) {
        card(sheet, cell.at_most(400.0, 270.0), words, stage, it);
    }
    let again: (Art, &str, Start) = (Art::IconAgain, &say!(words, "results-again"), Start::Rematch);
    sheet.main_button(foot.at_most(300.0, BUTTON), Livery::RED, again);
}

pub(super) fn rule(words: &Words, even_up: &EvenUpOffers) -> String {
    if even_up.offers.is_empty() {
        say!(words, "even-up-little-rule")
    } else {
        say!(words, "even-up-rule")
    }
}

fn cards(words: &Words, stage: &Stage, even_up: &EvenUpOffers) -> Vec<Card> {
    let mut cards: Vec<Card> = Vec::new();
    for &LittleOffer { seat, is_taken } in &even_up.little {
        let worth: String = say!(words, "set-up-little");
        cards.push(Card { seat, is_taken, intent: EvenUp::Little(seat), worth, head_start: None });
    }
    for &HeadStartOffer { seat, ref step, is_taken } in &even_up.offers {
        let now: &HeadStart = &stage.setup.advantages[seat].head_start;
        let head_start: Option<HeadStart> =
            Some(if is_taken { &step.head_start } else { now }.clone());
        cards.push(Card {
            seat,
            is_taken,
            intent: EvenUp::Toggle(seat),
            worth: words.head_start(step),
            head_start,
        });
    }
    cards.sort_by_key(|card: &Card| card.seat);
    cards
}

fn card(sheet: &mut Sheet, cell: Area, words: &Words, stage: &Stage, card: &Card) {
    let &Card { seat, is_taken, intent, ref worth, ref head_start } = card;
    let state: &str = if is_taken { "chosen" } else { "free" };
    let choice: String =
        say!(words, "even-up-for", name = stage.name(seat).as_str(), head_start = worth.as_str());
    let spoken: String = say!(words, "set-up-choice", choice = choice, state = state);
    sheet.control(cell, intent, spoken, |face: &mut Sheet| {
        let mut room: Area =
            face.plate(cell, if is_taken { Plate::LIT } else { Plate::WELL }).inset(6.0, 6.0);
        if room.height > 110.0 && room.width > 150.0 {
            face.text(room.cut_bottom(36.0, 2.0), worth, Style::bold(Size::Large).centred());
        }
        let [mut who, what]: [Area; 2] = room.columns(4.0);
        if who.height > 80.0 && who.width > 70.0 {
            face.name_tag(who.cut_bottom(26.0, 0.0), stage.name(seat), stage.livery(seat));
        }
        face.icon(
            who,
            Art::portrait(stage.face(seat), if is_taken { Mood::Delighted } else { Mood::Calm }),
        );
        match head_start {
            Some(head_start) => {
                let begun: GardenView = GardenView::new(stage.setup.bare_garden(seat), head_start);
                face.garden(what, Thumbnail::plain(Arc::new(begun)), stage.livery(seat).colour);
            }
            None if what.height < 100.0 => {
                face.icon(what, Art::BadgeLittle);
            }
            None => {
                for (half, art) in
                    what.rows::<2>(4.0).into_iter().zip([Art::LittleFence, Art::LittleSeedling])
                {
                    face.picture(half.fitting(art.aspect()), art);
                }
            }
        }
        if is_taken {
            face.icon(
                Area::around(cell.at(1.0, 0.0) + vec2(-10.0, 8.0), 26.0, 26.0),
                Art::BadgeTick,
            );
        }
    });
}
