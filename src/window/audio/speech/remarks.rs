//! What Nancy says unasked, for a little gardener.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::Line;
use crate::{
    album::Album,
    bots,
    game::Fact,
    rules::{Challenge, Seat},
    window::{
        playback::{Beat, Cue, Stage},
        session::{Challenger, Controller, Controllers, Little},
        state::{AnyMode, Dialog, Dialogs, Mode, Settings, Talk, Today},
    },
    words::{Takes, Words},
};

#[derive(SystemParam)]
pub(super) struct Audience<'w> {
    stage: Option<Res<'w, Stage>>,
    little: Little<'w>,
    controllers: Res<'w, Controllers>,
    mode: AnyMode<'w>,
}

impl Audience<'_> {
    pub(super) fn game(&self) -> Option<&Stage> {
        self.stage.as_deref().filter(|_| self.mode.is(Mode::Playing) || self.mode.is(Mode::Online))
    }

    /// A phone speaks for its own little gardeners, and a screen that only watches for them all.
    pub(super) fn has(&self, stage: &Stage, seat: Seat) -> bool {
        let is_here = |seat: Seat| self.controllers.of(seat) == Controller::Here;
        self.little.sits_at(seat) && (is_here(seat) || !stage.seats().any(is_here))
    }

    fn cares_about(&self, stage: &Stage, fact: &Fact) -> bool {
        let has = |seat: Seat| self.has(stage, seat);
        match *fact {
            Fact::TurnBegan { seat, .. }
            | Fact::Rolled { seat, .. }
            | Fact::BecameFlower { seat }
            | Fact::TurnLost { seat } => has(seat),
            Fact::Gift { seat, to, .. } => has(seat) || has(to),
            Fact::Eaten { seat, .. } | Fact::NothingToEat { seat } | Fact::FencedOut { seat } => {
                has(seat) || (stage.setup.is_team() && has(stage.seat))
            }
            _ => fact.ending().is_some() && stage.seats().any(has),
        }
    }
}

/// With everything read out, the announcements tell all this already.
pub(super) fn on_play(
    mut cues: MessageReader<Cue>,
    audience: Audience,
    settings: Res<Settings>,
    words: Res<Words>,
    mut lines: MessageWriter<Line>,
    mut takes: Local<Takes>,
) {
    for Cue { beat, skipped } in cues.read() {
        let (Beat::Fact(fact), Some(stage)) = (beat, audience.game()) else { continue };
        let still_holds: bool = fact.ending().is_some()
            || *fact == Fact::TurnBegan { seat: stage.seat, round: stage.round };
        if settings.preferences.speech == Talk::Little
            && (!skipped || still_holds)
            && audience.cares_about(stage, fact)
        {
            lines.write_batch(words.remark(fact, stage, &mut takes).map(Line));
        }
    }
}

pub(super) fn on_the_tour(
    dialogs: Res<Dialogs>,
    challenger: Res<Challenger>,
    album: Res<Album>,
    today: Res<Today>,
    settings: Res<Settings>,
    words: Res<Words>,
    mut lines: MessageWriter<Line>,
    mut last: Local<Option<Dialog>>,
) {
    if std::mem::replace(&mut *last, dialogs.top()) != dialogs.top()
        && let Some(Dialog::Challenge(challenge @ Challenge::Tour(_))) = dialogs.top()
        && settings.preferences.speech == Talk::Little
        && album.is_little(&challenger.name)
    {
        lines.write(Line(words.challenge_advice(challenge, &challenger.member, today.0)));
    }
}

pub(super) fn on_awards(
    mut cues: MessageReader<Cue>,
    audience: Audience,
    words: Res<Words>,
    mut lines: MessageWriter<Line>,
) {
    let has_ended: bool = cues.read().filter(|cue: &&Cue| cue.beat == Beat::Curtain).count() > 0;
    let Some(stage) = audience.game().filter(|_| has_ended) else { return };
    for (seat, award) in stage.seats().zip(bots::awards(stage)) {
        if let Some(award) = award.filter(|_| audience.has(stage, seat)) {
            lines.write(Line(words.spoken_award(stage.name(seat), award.kind)));
        }
    }
}
