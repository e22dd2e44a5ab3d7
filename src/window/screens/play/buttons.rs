//! The buttons: for playing, for watching a finished game, or for trying a move again.

use super::Scene;
use crate::{
    record::{Prompt, TakeBack},
    window::{
        art::{Art, Mood},
        board::PlayLayout,
        screens::online::invitation,
        session::{Controller, Lesson, Pace, Replaying},
        state::{
            Dialog, Intent,
            intent::{Adjust, Look, Nav, Online, Revisit, Seek, Turn, Zoom},
        },
        ui::{Area, Shape, Sheet, theme::FINGER},
    },
    words::{Words, say},
};

/// What a button shows and does, and whether it can be used now.
type Entry = (Art, String, Intent, bool);

struct Buttons {
    main: Option<Entry>,
    /// At its left and its right.
    beside: [Entry; 2],
    /// From the right. Those that come and go are last, so that nothing moves from under a finger.
    lesser: Vec<Entry>,
}

fn entry(icon: Art, label: String, intent: impl Into<Intent>) -> Entry {
    (icon, label, intent.into(), true)
}

/// The lesser ones take their room from `track`.
pub(super) fn draw(sheet: &mut Sheet, layout: &PlayLayout, track: &mut Area, scene: &Scene) {
    let Buttons { mut main, beside, lesser } = match scene.replaying.as_deref() {
        Some(replaying @ Replaying { pace: Pace::Trying(_), .. }) => for_trying(scene, replaying),
        Some(replaying) => for_watching(scene, replaying),
        None => for_playing(scene),
    };
    if scene.looking_at.0.is_some() {
        let head = Art::head(scene.stage.face(scene.stage.seat), Mood::Calm);
        main = Some(entry(head, say!(scene.view.words, "back"), Look::Back));
    }
    let mut round = |area: Area, (icon, label, intent, usable): Entry| {
        sheet.round_button(area, (icon, &label, intent)).faded_if(!usable);
    };
    let side = (track.height * 0.75).clamp(FINGER, 56.0);
    lesser.into_iter().for_each(|entry| round(track.cut_right(side, 3.0), entry));
    let watched = scene.visit.as_ref().filter(|it| it.is_watching() && scene.replaying.is_none());
    if let Some((sign, state)) =
        layout.sign.zip(watched.and_then(|it| it.state())).filter(|_| main.is_none())
    {
        let room = sheet.card(sign, 8.0);
        return invitation::draw(sheet, room, &scene.view, state, false);
    }
    let mut row = layout.buttons;
    let (side, gap) = ((row.height * 0.75).clamp(FINGER, 58.0), row.width * 0.02);
    let ends = [row.cut_left(side, gap), row.cut_right(side, gap)];
    ends.into_iter().zip(beside).for_each(|(end, entry)| round(end, entry));
    if let Some((icon, label, intent, _)) = main {
        sheet.main_button(row, scene.stage.livery(scene.stage.seat), (icon, &label, intent));
    }
}

fn persons_move(Scene { view, awaited, .. }: &Scene) -> Option<Entry> {
    Some(match awaited.from(Controller::Here)? {
        Prompt::Roll(_) => entry(Art::IconDice, say!(view.words, "play-roll"), Turn::Roll),
        Prompt::RealDice => entry(Art::IconDice, say!(view.words, "play-enter-dice"), Turn::Roll),
        Prompt::Place(_) => {
            entry(Art::IconTrowel, say!(view.words, "play-plant"), Turn::PlantAtCursor)
        }
    })
}

/// While a room waits for someone else, or has a seat for this device to take.
fn about_an_absence(scene: &Scene) -> Option<Entry> {
    let (words, visit) = (&scene.view.words, scene.visit.as_ref()?);
    let open =
        scene.stage.seats().zip(visit.seats()).find(|(_, it)| it.open && visit.is_watching());
    match open {
        Some((seat, _)) => Some(entry(
            Art::head(scene.stage.face(seat), Mood::Calm),
            say!(words, "online-claim"),
            Online::Claim(seat),
        )),
        None => (scene.is_held_up() && visit.may_host()).then(|| {
            entry(
                Art::IconAway,
                say!(words, "online-go-on"),
                Nav::Open(Dialog::Absence(scene.stage.seat)),
            )
        }),
    }
}

fn hint(scene: &Scene) -> Entry {
    (
        Art::IconHint,
        say!(scene.view.words, "hint"),
        Turn::Hint.into(),
        scene.awaited.persons_offer().is_some(),
    )
}

fn done(words: &Words, icon: Art) -> Entry {
    entry(icon, say!(words, "done"), Seek::Leave)
}

fn ways_to_look(Scene { view, board, visit, .. }: &Scene) -> impl Iterator<Item = Entry> {
    let words = &view.words;
    let state = if view.settings.preferences.wide_view { "on" } else { "off" };
    let wide = || {
        entry(
            Art::IconWide,
            say!(words, "menu-switch", label = say!(words, "play-wide-view"), state = state),
            Adjust::WideView,
        )
    };
    let zoom = || {
        entry(
            if board.is_zoomed() { Art::IconZoomOut } else { Art::IconZoomIn },
            say!(words, "zoom"),
            Zoom::Toggle,
        )
    };
    let has_a_choice =
        view.viewport.shape == Shape::Wide && !visit.as_ref().is_some_and(|it| it.is_watching());
    [has_a_choice.then(wide), board.can_zoom().then(zoom)].into_iter().flatten()
}

fn for_playing(scene: &Scene) -> Buttons {
    let words = &scene.view.words;
    let take_back = |icon: Art, label: String, kind: TakeBack| {
        (icon, label, Turn::TakeBack(kind).into(), scene.take_backs.allows(kind))
    };
    let mut lesser = vec![entry(Art::IconMenu, say!(words, "menu"), Nav::Open(Dialog::Menu))];
    if scene.visit.is_some() {
        lesser.push(entry(Art::IconRoom, say!(words, "online-room"), Nav::Open(Dialog::Room)));
    }
    lesser.extend(ways_to_look(scene));
    if scene.stage.setup.real_dice {
        lesser.push(take_back(Art::IconDice, say!(words, "fix-roll"), TakeBack::CorrectRoll));
    }
    if scene.take_backs.allows(TakeBack::Redo) {
        lesser.push(take_back(Art::IconRedo, say!(words, "redo"), TakeBack::Redo));
    } else if *scene.lesson != Lesson::None {
        lesser.push(entry(Art::IconSkip, say!(words, "lesson-skip"), Adjust::SkipLesson));
    }
    let beside = [take_back(Art::IconUndo, say!(words, "undo"), TakeBack::Undo), hint(scene)];
    Buttons { main: persons_move(scene).or_else(|| about_an_absence(scene)), beside, lesser }
}

fn for_watching(scene: &Scene, replaying: &Replaying) -> Buttons {
    let words = &scene.view.words;
    let (earlier, later) = (replaying.step > 0, replaying.step < replaying.steps());
    let main = match replaying.pace {
        _ if !later => done(words, Art::IconTick),
        Pace::Playing => entry(Art::IconPause, say!(words, "replay-pause"), Seek::PlayOrPause),
        _ => entry(Art::IconPlayLight, say!(words, "replay-play"), Seek::PlayOrPause),
    };
    let mut lesser = vec![
        entry(Art::IconClose, say!(words, "close"), Seek::Leave),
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
    let again = entry(Art::IconUndo, say!(words, "review-try-again"), Revisit::TryAgain);
    let mut lesser = vec![entry(Art::IconClose, say!(words, "close"), Seek::Leave)];
    lesser.extend(ways_to_look(scene));

    let main =
        persons_move(scene).or(replaying.tried(&scene.stage).map(|_| done(words, Art::IconTick)));
    Buttons { main, beside: [again, hint(scene)], lesser }
}
