//! What to do now, for whoever presses Nancy or comes back to a game.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{Line, remarks::Audience};
use crate::{
    record::Prompt,
    rules::Seat,
    window::{
        playback::{Cue, Stage},
        session::{Awaited, Challenger, Controller, LookingAt, RoomWait, Visit},
        state::{
            Announcer, AnyMode, Dialog, Dialogs, Mode, Screen, Settings, Talk, Today,
            intent::Adjust,
        },
        ui::{Poke, Toy},
    },
    words::{Takes, Words, item_key, say},
};

#[derive(SystemParam)]
pub(super) struct Situation<'w> {
    screen: Res<'w, State<Screen>>,
    mode: AnyMode<'w>,
    dialogs: Res<'w, Dialogs>,
    stage: Option<Res<'w, Stage>>,
    awaited: Res<'w, Awaited>,
    looking_at: Res<'w, LookingAt>,
    wait: Option<RoomWait<'w>>,
    visit: Option<Res<'w, Visit>>,
    challenger: Res<'w, Challenger>,
    today: Res<'w, Today>,
}

impl Situation<'_> {
    fn advice(&self, words: &Words, takes: &mut Takes) -> Option<String> {
        Some(match (self.dialogs.top(), **self.screen) {
            (Some(Dialog::Notice), _) => self.dialogs.notice()?.text.clone(),
            (Some(Dialog::Challenge(it)), _) => {
                words.challenge_advice(it, &self.challenger.member, self.today.0)
            }
            (Some(Dialog::RealDice(_)), _) => say!(words, "nancy-real-dice"),
            (Some(Dialog::Speech), _) => say!(words, "nancy-hello"),
            (Some(_), _) => say!(words, "nancy-dialog"),
            (None, Screen::Home) => say!(words, "nancy-home"),
            (None, Screen::SetUp) => say!(words, "nancy-set-up"),
            (None, Screen::Tour) => say!(words, "nancy-tour"),
            (None, Screen::Album) => say!(words, "nancy-album"),
            (None, Screen::Online) => say!(words, "nancy-online"),
            (None, Screen::Lobby) if self.visit.as_deref().is_some_and(Visit::is_watching) => {
                say!(words, "nancy-take-a-seat")
            }
            (None, Screen::Lobby) => say!(words, "nancy-lobby"),
            (None, Screen::RollOff) => say!(words, "nancy-roll-off"),
            (None, Screen::Play) => {
                self.in_play(words, self.stage.as_deref()?, self.wait.as_ref()?, takes)
            }
            (None, Screen::Results | Screen::Picture) => say!(words, "nancy-results"),
            (None, Screen::Review) => say!(words, "nancy-review"),
        })
    }

    fn in_play(&self, words: &Words, stage: &Stage, wait: &RoomWait, takes: &mut Takes) -> String {
        match self.awaited.by(Controller::Here) {
            Some(Prompt::Place(offer)) => say!(words, "nancy-plant", item = item_key(offer.item)),
            Some(Prompt::RealDice) => say!(words, "nancy-real-dice"),
            Some(Prompt::Roll(_)) => words.your_turn(stage.name(wait.mover()), takes),
            None if self.looking_at.0.is_some() => say!(words, "nancy-looking"),
            None if self.mode.is(Mode::Replaying) => say!(words, "nancy-replay"),
            None if stage.ending.is_some() => say!(words, "nancy-results"),
            None if let Some(seat) = wait.held_up_by() => {
                say!(words, "nancy-away", name = stage.name(seat).as_str())
            }
            None => {
                let seat: Seat = wait.for_seats().first().copied().unwrap_or(stage.seat);
                say!(words, "nancy-wait", name = stage.name(seat).as_str())
            }
        }
    }
}

/// A screen reader is told too. She also says hello when she is set to speak for little gardeners.
pub(super) fn when_asked(
    mut pokes: MessageReader<Poke>,
    mut adjustments: MessageReader<Adjust>,
    situation: Situation,
    settings: Res<Settings>,
    words: Res<Words>,
    mut announcer: Announcer,
    mut lines: MessageWriter<Line>,
    mut takes: Local<Takes>,
) {
    if adjustments.read().last() == Some(&Adjust::Speech(Talk::Little)) {
        lines.write(Line(say!(words, "nancy-hello")));
    }
    for _ in pokes.read().filter(|poke: &&Poke| poke.0 == Toy::Nancy) {
        let Some(advice) = situation.advice(&words, &mut takes) else { continue };
        if settings.preferences.speech == Talk::Little {
            lines.write(Line(advice.clone()));
        }
        announcer.say(|_| advice);
    }
}

/// A game that is continued is not acted out, so no remark tells a little gardener what to do.
pub(super) fn on_return(
    mut cues: MessageReader<Cue>,
    situation: Situation,
    audience: Audience,
    settings: Res<Settings>,
    words: Res<Words>,
    mut lines: MessageWriter<Line>,
    mut is_untold: Local<bool>,
) {
    *is_untold |= situation.stage.as_ref().is_some_and(Res::is_added);
    *is_untold &= cues.read().count() == 0;
    let prompt: Option<&Prompt> = situation.awaited.by(Controller::Here);
    let (Some(stage), Some(wait), Some(prompt)) = (audience.game(), &situation.wait, prompt) else {
        return;
    };
    if std::mem::take(&mut *is_untold)
        && settings.preferences.speech == Talk::Little
        && audience.has(stage, wait.mover())
    {
        // The call to roll has her name in it.
        if !matches!(prompt, Prompt::Roll(_)) {
            lines.write(Line(say!(words, "nancy-back", name = stage.name(wait.mover()).as_str())));
        }
        lines.write(Line(situation.in_play(&words, stage, wait, &mut Takes::default())));
    }
}
