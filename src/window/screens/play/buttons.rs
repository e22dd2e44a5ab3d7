//! The buttons: for playing, for watching a finished game, or for trying a move again.

use super::Scene;
use crate::{
    net::Reaction,
    record::{Prompt, TakeBack},
    window::{
        art::{Art, Mood},
        board::PlayLayout,
        screens::{Entry, online, online::invitation},
        session::{Controller, Lesson, Pace, Replaying, Visit},
        state::{
            Dialog, Intent,
            intent::{Adjust, Look, Nav, Online, Revisit, Seek, Turn, Zoom},
        },
        ui::{
            Area, Plate, Shape, Sheet, Size, Style,
            theme::{CREAM, FINGER},
        },
    },
    words::{Words, say},
};

/// What a button shows and does, and whether it can be used now.
type Button = (Art, String, Intent, bool);

struct Buttons {
    main: Option<Button>,
    /// At its left and its right.
    beside: [Button; 2],
    /// From the right. Those that come and go are last, so that nothing moves from under a finger.
    lesser: Vec<Button>,
}

fn button(icon: Art, label: String, intent: impl Into<Intent>) -> Button {
    (icon, label, intent.into(), true)
}

/// The lesser ones take their room from `track`.
pub(super) fn draw(sheet: &mut Sheet, layout: &PlayLayout, track: &mut Area, scene: &Scene) {
    let Buttons { mut main, beside, lesser } = match scene.replaying.as_deref() {
        Some(replaying @ Replaying { pace: Pace::Trying(_), .. }) => for_trying(scene, replaying),
        Some(replaying) => for_watching(scene, replaying),
        None => for_playing(scene),
    };
    let is_looking: bool = scene.looking_at.0.is_some() && !layout.is_a_gallery;
    if is_looking && !scene.replaying.as_deref().is_some_and(Replaying::is_over) {
        let head = Art::head(scene.stage.face(scene.stage.featured()), Mood::Calm);
        main = Some(button(head, say!(scene.view.words, "back"), Look::Back));
    }
    let round = |sheet: &mut Sheet, area: Area, (icon, label, intent, usable): Button| {
        sheet.round_button(area, (icon, &label, intent)).faded_if(!usable);
    };
    // Beside a picnic they can stand in two rows, and leave it more width.
    let rows: usize = if track.height >= 2.0 * FINGER + 3.0 { 2 } else { 1 };
    let side: f32 = (track.height * if rows == 2 { 0.45 } else { 0.75 }).clamp(FINGER, 56.0);
    let mut column: Area = Area::default();
    for (index, button) in lesser.into_iter().enumerate() {
        if index.is_multiple_of(rows) {
            column = track.cut_right(side, 3.0);
        }
        round(sheet, if rows == 2 { column.cut_top(side, 3.0) } else { column }, button);
    }
    if let Some(visit) = scene
        .visit
        .as_ref()
        .filter(|it| it.is_watching() && scene.replaying.is_none() && !is_looking)
    {
        return for_a_watcher(sheet, layout, scene, visit);
    }
    if main.is_none() && !scene.wait.for_seats().is_empty() {
        let [undo, _] = beside;
        let [first, rest @ ..]: [Area; 6] = layout.buttons.columns(2.0);
        round(sheet, first, undo);
        for (cell, picture) in rest.into_iter().zip(Reaction::ALL) {
            reaction(sheet, cell, &scene.view.words, picture);
        }
        return;
    }
    let mut row = layout.buttons;
    let (side, gap) = ((row.height * 0.75).clamp(FINGER, 58.0), row.width * 0.02);
    let ends = [row.cut_left(side, gap), row.cut_right(side, gap)];
    for (end, button) in ends.into_iter().zip(beside) {
        round(sheet, end, button);
    }
    if let Some((icon, label, intent, _)) = main {
        sheet.main_button(row, scene.stage.livery(scene.wait.mover()), (icon, &label, intent));
    }
}

fn reaction(sheet: &mut Sheet, cell: Area, words: &Words, picture: Reaction) {
    let disc: Area = cell.at_most(68.0, 68.0).square();
    sheet.control(disc, Online::React(picture), words.reaction(picture), |face: &mut Sheet| {
        face.plate(disc.inset(1.0, 1.0), Plate::flat(CREAM).outlined().round());
        face.icon(disc.inset(disc.width * 0.14, disc.width * 0.14), online::art_of(picture));
    });
}

/// A wide screen keeps the way in up for the others.
fn for_a_watcher(sheet: &mut Sheet, layout: &PlayLayout, scene: &Scene, visit: &Visit) {
    let words: &Words = &scene.view.words;
    let cover: Option<Entry> =
        cover_for_absence(scene).map(|(icon, label, intent, _)| (icon, label, intent));
    let is_open: bool = visit.open_seats().next().is_some();
    let way: Option<Entry> =
        cover.filter(|_| !is_open).or_else(|| online::way_to_a_seat(words, visit));
    if let Some(sign) = layout.sign {
        let room: Area = sheet.card(sign, 8.0);
        return invitation::draw(sheet, room, &scene.view, visit, Vec::from_iter(way));
    }
    let mut row: Area = layout.buttons;
    let status: String = match way {
        Some((icon, label, intent)) => {
            sheet
                .button(row.cut_right(row.width * 0.54, 5.0), Plate::GOLD, (icon, &label, intent))
                .primary();
            say!(words, "online-watching")
        }
        None => say!(words, "online-seat-next"),
    };
    let mut room: Area =
        sheet.plate(row.at_most(row.width, FINGER), Plate::KEY.round()).inset(8.0, 2.0);
    sheet.icon(room.cut_left(20.0, 4.0), Art::IconEye);
    sheet.text(room, status, Style::bold(Size::Body).centred());
}

fn persons_move(Scene { view, stage, awaited, .. }: &Scene) -> Option<Button> {
    Some(match awaited.by(Controller::Here)? {
        Prompt::Roll(_) => button(Art::IconDice, say!(view.words, "play-roll"), Turn::Roll),
        Prompt::RealDice => button(Art::IconDice, say!(view.words, "play-enter-dice"), Turn::Roll),
        Prompt::Place(_) if stage.receiver().is_some() => {
            button(Art::IconGiftLight, say!(view.words, "play-give"), Turn::PlantAtCursor)
        }
        Prompt::Place(_) => {
            button(Art::IconTrowel, say!(view.words, "play-plant"), Turn::PlantAtCursor)
        }
    })
}

/// While a room waits for someone who is away or idle.
fn cover_for_absence(scene: &Scene) -> Option<Button> {
    let visit: &Visit = scene.visit.as_ref().filter(|visit| visit.may_host())?;
    let absence: Dialog = Dialog::Absence(visit.plan().whom(scene.wait.held_up_by()?));
    Some(button(Art::IconAway, say!(scene.view.words, "online-go-on"), Nav::Open(absence)))
}

fn hint(scene: &Scene) -> Button {
    (
        Art::IconHint,
        say!(scene.view.words, "hint"),
        Turn::Hint.into(),
        scene.awaited.persons_offer().is_some(),
    )
}

fn done(words: &Words, icon: Art) -> Button {
    button(icon, say!(words, "done"), Seek::Leave)
}

fn ways_to_look(Scene { view, stage, board, visit, .. }: &Scene) -> impl Iterator<Item = Button> {
    let words = &view.words;
    let is_a_tv: bool = view.viewport.is_a_tv();
    let state = if view.settings.preferences.is_wide(is_a_tv) { "on" } else { "off" };
    let wide = || {
        button(
            Art::IconWide,
            say!(words, "menu-switch", label = say!(words, "play-wide-view"), state = state),
            if is_a_tv { Adjust::WideViewOnTv } else { Adjust::WideView },
        )
    };
    let zoom = || {
        button(
            if board.is_zoomed() { Art::IconZoomOut } else { Art::IconZoomIn },
            say!(words, "zoom"),
            Zoom::Toggle,
        )
    };
    let has_a_choice = view.viewport.shape == Shape::Wide
        && stage.setup.roster.len() > 1
        && !visit.as_ref().is_some_and(|it| it.is_watching());
    [has_a_choice.then(wide), board.can_zoom().then(zoom)].into_iter().flatten()
}

fn for_playing(scene: &Scene) -> Buttons {
    let words = &scene.view.words;
    let take_back = |icon: Art, label: String, kind: TakeBack| {
        (icon, label, Turn::TakeBack(kind).into(), scene.take_backs.allows(kind))
    };
    let mut lesser = vec![button(Art::IconMenu, say!(words, "menu"), Nav::Open(Dialog::Menu))];
    if scene.visit.is_some() {
        lesser.push(button(Art::IconRoom, say!(words, "online-room"), Nav::Open(Dialog::Room)));
    }
    lesser.extend(ways_to_look(scene));
    if scene.stage.setup.real_dice {
        lesser.push(take_back(Art::IconDice, say!(words, "fix-roll"), TakeBack::CorrectRoll));
    }
    if scene.take_backs.allows(TakeBack::Redo) {
        lesser.push(take_back(Art::IconRedo, say!(words, "redo"), TakeBack::Redo));
    } else if *scene.lesson != Lesson::None {
        lesser.push(button(Art::IconSkip, say!(words, "lesson-skip"), Adjust::SkipLesson));
    }
    let beside = [
        (Art::IconUndo, say!(words, "undo"), Turn::Undo.into(), scene.take_backs.latest.is_some()),
        hint(scene),
    ];
    Buttons { main: persons_move(scene).or_else(|| cover_for_absence(scene)), beside, lesser }
}

fn for_watching(scene: &Scene, replaying: &Replaying) -> Buttons {
    let words = &scene.view.words;
    let (earlier, later) = (replaying.step > 0, !replaying.is_over());
    let main = match replaying.pace {
        _ if !later => done(words, Art::IconTick),
        Pace::Playing => button(Art::IconPause, say!(words, "replay-pause"), Seek::PlayOrPause),
        _ => button(Art::IconPlayLight, say!(words, "replay-play"), Seek::PlayOrPause),
    };
    let mut lesser = vec![
        button(Art::IconClose, say!(words, "close"), Seek::Leave),
        (Art::IconLast, say!(words, "replay-end"), Seek::Last.into(), later),
        (Art::IconFirst, say!(words, "replay-start"), Seek::First.into(), earlier),
    ];
    lesser.extend(ways_to_look(scene));
    let beside = [
        (Art::IconBack, say!(words, "replay-back"), Seek::Back.into(), earlier),
        (Art::IconForward, say!(words, "replay-next"), Seek::Forward.into(), later),
    ];
    Buttons { main: Some(main), beside, lesser }
}

fn for_trying(scene: &Scene, replaying: &Replaying) -> Buttons {
    let words = &scene.view.words;
    let again = button(Art::IconUndo, say!(words, "review-try-again"), Revisit::TryAgain);
    let mut lesser = vec![button(Art::IconClose, say!(words, "close"), Seek::Leave)];
    lesser.extend(ways_to_look(scene));

    let main =
        persons_move(scene).or(replaying.tried(&scene.stage).map(|_| done(words, Art::IconTick)));
    Buttons { main, beside: [again, hint(scene)], lesser }
}
