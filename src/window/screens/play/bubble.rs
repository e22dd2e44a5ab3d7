//! Nancy, and what she says: in pictures, with a few words under them.

use bevy::math::vec2;

use super::{Scene, gift};
use crate::{
    bots::CostlyMove,
    game::{Fact, Meal, Offer, Plant, TurnLog},
    record::Prompt,
    rules::{Ending, Item, Outcome, Seat, Total},
    window::{
        art::{Art, Mood},
        board::PlayLayout,
        playback::{Beat, Stage},
        screens::signs::Sign::{self, Arrow, Done, Picture, Places},
        session::{Controller, Lesson},
        ui::{Area, Plate, Sheet, Size, Style, lettering, theme::*},
    },
    words::{Words, say},
};

struct Saying {
    signs: Vec<Sign>,
    caption: String,
    tone: Tone,
}

#[derive(Clone, Copy, PartialEq)]
enum Tone {
    Plain,
    Praise,
    Warning,
    Pity,
}

fn saying(tone: Tone, signs: Vec<Sign>, caption: String) -> Saying {
    Saying { signs, caption, tone }
}

pub(super) fn draw(sheet: &mut Sheet, layout: &PlayLayout, scene: &Scene, winning: &[Total]) {
    let bubble = layout.bubble;
    let margin = bubble.height * 0.06;
    let mut room = bubble.inset(margin + 4.0, margin);
    let Saying { signs, caption, tone } = what_to_say(scene, winning, room.width);
    let (pose, colour) = match tone {
        Tone::Plain => (Art::NancyPoint, INK),
        Tone::Praise => (Art::NancyCheer, GREEN),
        Tone::Warning => (Art::NancyWarn, DARK_RED),
        Tone::Pity => (Art::NancyShrug, DARK_RED),
    };
    sheet.nancy(layout.nancy, pose, &scene.view);

    sheet.plate(bubble, Plate::flat(WHITE).outlined().rounded(bubble.height * 0.25));
    let side = bubble.height * 0.26;
    let (tail, tilt) = match layout.nancy.y > bubble.centre().y {
        true => (Area::around(bubble.at(0.58, 1.0) + vec2(0.0, side / 2.0 - 2.5), side, side), 0.0),
        false => {
            (Area::around(bubble.at(0.0, 0.5) - vec2(side / 2.0 - 2.5, 0.0), side, side), 90.0)
        }
    };
    sheet.picture(tail, Art::BubbleTail).tilted(tilt);

    let style = Style::bold(if bubble.height > 90.0 { Size::Body } else { Size::Small })
        .coloured(colour)
        .centred();
    let lines =
        lettering::fit(&caption, style, vec2(room.width, 2.0 * Size::Small.line_height())).size.y;
    sheet.text(room.cut_bottom(lines, 0.0), caption, style);
    sheet.signs(room, signs);
}

fn what_to_say(scene: &Scene, winning: &[Total], width: f32) -> Saying {
    let (words, stage) = (&scene.view.words, &*scene.stage);
    let head = |seat, mood| Picture(Art::head(stage.face(seat), mood));
    if let Some(seat) = scene.looking_at.0.filter(|_| scene.board.is_shown) {
        let caption = lettering::naming(stage.name(seat), width, |name| {
            say!(words, "play-garden-of", name = name)
        });
        return saying(
            Tone::Plain,
            vec![Picture(Art::IconZoomIn), head(seat, Mood::Calm)],
            caption,
        );
    }
    if scene.aim.has_refused_a_pad {
        let seat: Seat = scene.wait.mover();
        let caption: String = say!(words, "pad-not-yours", name = stage.name(seat).as_str());
        return saying(Tone::Warning, vec![head(seat, Mood::Calm)], caption);
    }
    if let Some(saying) = about_the_wait(scene, width) {
        return saying;
    }
    let tried = scene.replaying.as_ref().and_then(|replay| replay.tried(stage));
    match (stage.this_turn().filter(|_| stage.aside().is_none()), tried) {
        (_, Some(costly)) => verdict(scene, costly),
        _ if stage.ending.is_some() => about_the_ending(words, stage),
        (Some(turn), _) if turn.outcome == Outcome::Rabbit => about_the_rabbit(scene, turn),
        (Some(turn), _) => about_the_roll(scene, turn, width),
        _ if matches!(*scene.lesson, Lesson::Goal(_)) => saying(
            Tone::Plain,
            Sign::goal(super::lesson::shown_plot(stage), stage.setup.is_team()),
            words.goal(&stage.setup),
        ),
        _ if !winning.is_empty() => saying(
            Tone::Praise,
            winning
                .iter()
                .map(|&total| Sign::Total(total, stage.livery(stage.seat)))
                .take(4)
                .chain([Arrow, Picture(Art::crown(stage.setup.is_team()))])
                .collect(),
            words.would_win(winning),
        ),
        _ if scene.controllers.of(scene.wait.mover()) == Controller::Here => {
            let is_known = matches!(scene.awaited.by(Controller::Here), Some(Prompt::Roll(_)));
            let caption = match stage.setup.real_dice && !is_known {
                true => say!(words, "play-roll-your-own"),
                false => say!(words, "play-roll-the-dice"),
            };
            saying(Tone::Plain, vec![Picture(Art::Pointer), Arrow, Picture(Art::IconDice)], caption)
        }
        _ => saying(
            Tone::Plain,
            vec![head(stage.seat, Mood::Calm), Picture(Art::IconDice)],
            say!(words, "round", round = stage.round),
        ),
    }
}

/// `None` unless a room waits for others, and the big board has nothing of their turn to tell.
fn about_the_wait(scene: &Scene, width: f32) -> Option<Saying> {
    let (words, stage): (&Words, &Stage) = (&scene.view.words, &scene.stage);
    let head = |seat: Seat| Picture(Art::head(stage.face(seat), Mood::Calm));
    if let Some(seat) = scene.wait.held_up_by() {
        let is_away: bool = scene.visit.as_ref().is_some_and(|visit| visit.is_away(seat));
        let caption: String =
            lettering::naming(stage.name(seat), width, |name: &str| match is_away {
                true => say!(words, "online-away", name = name),
                false => say!(words, "online-idle", name = name),
            });
        return Some(saying(Tone::Plain, vec![head(seat), Picture(Art::IconAway)], caption));
    }
    let seats: Vec<Seat> = scene.wait.for_seats();
    let is_told: bool = stage.dice.is_some() && !scene.board.is_resting;
    if seats.is_empty() || is_told {
        // Between two rounds, a gallery has no turn of its own to fall back on.
        let way =
            || saying(Tone::Plain, vec![Picture(Art::IconAllAtOnce)], say!(words, "party-at-once"));
        return (!scene.board.is_shown).then(way);
    }
    let names: String = lettering::on_one_line(&scene.wait.names(words), width * 0.7);
    let signs: Vec<Sign> =
        [Picture(Art::IconWaiting)].into_iter().chain(seats.into_iter().map(head)).collect();
    Some(saying(Tone::Plain, signs, say!(words, "online-idle", name = names)))
}

fn about_the_ending(words: &Words, stage: &Stage) -> Saying {
    let head = |seat: Seat| Picture(Art::head(stage.face(seat), Mood::Delighted));
    let (signs, caption): (Vec<Sign>, String) = match stage.ending {
        Some(Ending::TeamWon) => (
            stage.seats().take(3).map(head).chain([Arrow, Picture(Art::IconTeamWin)]).collect(),
            say!(words, "team-won"),
        ),
        Some(Ending::RabbitWon) => (
            vec![
                Picture(Art::RabbitMunch),
                Arrow,
                Picture(Art::RabbitStuffed),
                Picture(Art::Heart),
            ],
            say!(words, "rabbit-won"),
        ),
        _ => (
            vec![head(stage.seat), Arrow, Picture(Art::IconCrown)],
            say!(words, "play-full-in", rounds = stage.round),
        ),
    };
    saying(Tone::Praise, signs, caption)
}

/// The total, the rabbit, whom it visits, and what it gets.
fn about_the_rabbit(scene: &Scene, turn: &TurnLog) -> Saying {
    let stage: &Stage = &scene.stage;
    let is_fenced: bool = stage.setup.advantages[stage.host].fence;
    let goes_hungry: bool = is_fenced || turn.meal == Some(Meal::Nothing);
    let has_eaten: bool = matches!(turn.meal, Some(Meal::Ate { .. }));
    let mut signs: Vec<Sign> = vec![
        Sign::Total(turn.dice.total(), stage.livery(turn.seat)),
        Arrow,
        Picture(if goes_hungry { Art::RabbitPuzzled } else { Art::RabbitMunch }),
    ];
    if stage.host != turn.seat {
        signs.extend([Arrow, Picture(Art::head(stage.face(stage.host), stage.mood(stage.host)))]);
    }
    signs.extend(is_fenced.then_some(Done(Art::IconFence)));
    let served: Option<&Plant> = stage.bites.last().filter(|_| has_eaten && stage.setup.is_team());
    signs.extend(served.map(|&plant: &Plant| Picture(scene.view.varieties.food(plant))));
    saying(if has_eaten { Tone::Pity } else { Tone::Plain }, signs, scene.view.words.summary(turn))
}

/// Each item of the roll: planted, lost or still to come.
fn items_of(scene: &Scene, turn: &TurnLog) -> Vec<Sign> {
    let gifts = turn.gifts.iter().map(|&(_, plant): &(Seat, Plant)| plant);
    let mut planted: Vec<Plant> = turn.planted.iter().copied().chain(gifts).collect();
    // Last first, as a roll's trees come before its flowers.
    planted.reverse();
    planted.sort_by_key(|plant: &Plant| plant.item == Item::Tree);
    let (mut lost, mut signs): (Option<Item>, Vec<Sign>) = (turn.lost, Vec::new());
    for &rolled in turn.outcome.items() {
        let is_a_tree: bool = planted.last().is_some_and(|plant: &Plant| plant.item == Item::Tree);
        let item: Item = if turn.became_flower && !is_a_tree { Item::Flower } else { rolled };
        signs.push(match planted.pop_if(|plant: &mut Plant| plant.item == item) {
            Some(plant) => Done(scene.view.varieties.plant(item, plant.looks, 0)),
            None if lost.take_if(|lost| *lost == item).is_some() || turn.turn_lost => {
                Picture(Art::IconNoRoom)
            }
            None => {
                let offered = scene.awaited.offer().filter(|offer| offer.item == item);
                Picture(scene.view.varieties.plant(item, offered.map_or(0, |offer| offer.looks), 0))
            }
        });
    }
    signs
}

/// The total, what it gives, and what has become of that.
fn about_the_roll(scene: &Scene, turn: &TurnLog, width: f32) -> Saying {
    let (words, stage) = (&scene.view.words, &*scene.stage);
    let offer: Option<&Offer> = scene.awaited.persons_offer();
    let advice: Option<(Tone, String)> = offer.and_then(|offer: &Offer| advice(scene, offer));
    let mut signs = vec![Sign::Total(turn.dice.total(), stage.livery(turn.seat)), Arrow];
    if turn.became_flower {
        signs.extend([Picture(Art::TreeShrug), Arrow]);
    }
    if let Some(plant) = gift::in_hand(scene) {
        let friend: Art = Art::portrait(stage.face(stage.host), Mood::Delighted);
        signs.extend([Sign::Gift(plant, stage.livery(turn.seat)), Arrow, Picture(friend)]);
        let sentence = |name: &str| say!(words, "play-gift-for", name = name);
        let (tone, caption): (Tone, String) = advice.unwrap_or_else(|| {
            (Tone::Plain, lettering::naming(stage.name(stage.host), width, sentence))
        });
        return saying(tone, signs, caption);
    }
    signs.extend(items_of(scene, turn));
    let count = |places: usize| (!scene.little.has_the_turn()).then_some(places);
    let is_changing: bool = matches!(stage.beat, Some(Beat::Fact(Fact::BecameFlower { .. })));
    match (stage.offered, turn.lost) {
        (offered, _) if turn.became_flower && (offered.is_some() || is_changing) => {
            let (tone, caption): (Tone, String) =
                advice.unwrap_or_else(|| (Tone::Plain, say!(words, "play-became-flower")));
            saying(tone, signs, caption)
        }
        (Some((item, places)), _) => {
            // The pointing hand would make it look like the turn of someone here.
            if scene.wait.for_seats().is_empty() {
                signs.extend([Arrow, Places(item, count(places))]);
            }
            let (tone, caption): (Tone, String) = advice.unwrap_or_else(|| match count(places) {
                Some(places) => (Tone::Plain, say!(words, "play-places-fit", places = places)),
                None => (Tone::Plain, say!(words, "play-where")),
            });
            if offer.is_some_and(|offer| scene.aim.is_unwise(offer)) {
                signs.pop();
                signs.extend([Picture(Art::TreeShrug), Picture(Art::IconNoRoom)]);
            }
            saying(tone, signs, caption)
        }
        (None, Some(item)) if turn.planted.is_empty() => {
            signs.extend(
                count(0).into_iter().flat_map(|none: usize| [Arrow, Places(item, Some(none))]),
            );
            saying(
                Tone::Pity,
                signs,
                if turn.turn_lost { say!(words, "play-turn-lost") } else { words.summary(turn) },
            )
        }
        (None, _) => saying(Tone::Plain, signs, words.summary(turn)),
    }
}

fn advice(scene @ Scene { view, aim, .. }: &Scene, offer: &Offer) -> Option<(Tone, String)> {
    let words = &view.words;
    Some(match (aim.misfit(offer), aim.hint.filter(|hint| aim.cursor == Some(hint.at))) {
        (Some(misfit), _) if scene.shows_rulers() => (Tone::Warning, words.misfit(misfit)),
        // With no rulers, a square's numbers would mean nothing.
        (Some(_), _) => (Tone::Warning, say!(words, "play-not-here")),
        _ if aim.is_unwise(offer) => (Tone::Warning, say!(words, "play-warning")),
        (None, Some(hint)) => (
            Tone::Praise,
            hint.reason
                .map_or_else(|| say!(words, "play-good-place"), |reason| words.hint_reason(reason)),
        ),
        _ if aim.tapped => (Tone::Plain, say!(words, "play-tap-again")),
        _ => return None,
    })
}

/// On a second try at the costliest move.
fn verdict(Scene { view, stage, .. }: &Scene, costly: &CostlyMove) -> Saying {
    let is_mended = costly.is_mended_by(&stage.garden(stage.seat).position);
    let caption = view.words.second_try(costly, is_mended);
    match is_mended {
        true => saying(Tone::Praise, Vec::from([Art::StarWon; 3].map(Picture)), caption),
        false => saying(Tone::Pity, vec![Picture(Art::IconUndo), Picture(Art::IconHint)], caption),
    }
}
