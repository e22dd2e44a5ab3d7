//! One line at a time, and none that is stale. Play never waits for any of it.

use std::{collections::VecDeque, time::Duration};

use bevy::prelude::*;

use super::{Line, VoiceNews, VoiceOrder};
use crate::{
    window::{
        input::Gate,
        state::{Announcement, Dialog, Dialogs, Settings, Talk, Voices},
    },
    words::Words,
};

/// A newer line replaces any from before the last press, and any that has waited or run for this long.
const FRESH_FOR: Duration = Duration::from_secs(4);
/// A hurried game can tell many turns in one frame.
const MOST_WAITING: usize = 8;
/// Some speech engines take commands between these, and a name could hold them.
const MARKUP: [char; 4] = ['<', '>', '[', ']'];

#[derive(Resource, Default)]
pub(crate) struct Speaking {
    /// With the time at which each was made.
    waiting: VecDeque<(Duration, String)>,
    /// When the line that is being said was made, and when it began.
    now: Option<(Duration, Duration)>,
    lines_begun: u32,
    has_asked_for_voices: bool,
    is_being_set: bool,
}

impl Speaking {
    pub(crate) fn is_heard(&self) -> bool {
        self.now.is_some()
    }

    fn add(&mut self, text: &str, made: Duration, last_press: Duration) {
        let fresh: Duration = made.saturating_sub(FRESH_FOR);
        self.now.take_if(|&mut (since, began)| since < last_press || began < fresh);
        self.waiting.retain(|&(since, _)| since >= fresh.max(last_press));
        self.waiting.push_back((made, text.replace(MARKUP, " ")));
        self.waiting.drain(..self.waiting.len().saturating_sub(MOST_WAITING));
    }
}

pub(super) fn speak(
    mut lines: MessageReader<Line>,
    mut announcements: MessageReader<Announcement>,
    mut news: MessageReader<VoiceNews>,
    time: Res<Time<Real>>,
    gate: Res<Gate>,
    settings: Res<Settings>,
    dialogs: Res<Dialogs>,
    words: Res<Words>,
    mut voices: ResMut<Voices>,
    mut speaking: ResMut<Speaking>,
    mut orders: MessageWriter<VoiceOrder>,
) {
    for news in news.read() {
        match *news {
            VoiceNews::Listed(ref listed) => voices.0 = Some(listed.clone()),
            VoiceNews::Said(line) if line == speaking.lines_begun => speaking.now = None,
            VoiceNews::Said(_) => {}
        }
    }
    let (talk, was_heard): (Talk, bool) = (settings.preferences.talk(), speaking.is_heard());
    let announced = announcements.read().filter(|_| talk == Talk::Everything).map(|it| &it.0);
    for text in announced.chain(lines.read().map(|it: &Line| &it.0)) {
        speaking.add(text, time.elapsed(), gate.last_touched);
    }
    let has_a_line: bool = speaking.is_heard() || !speaking.waiting.is_empty();
    if has_a_line && (talk == Talk::Off || voices.are_known_to_lack(&words)) {
        (speaking.now, speaking.waiting) = default();
    }

    // The setting looks again each time, for whoever has just installed a voice.
    let is_being_set: bool = dialogs.top() == Some(Dialog::Speech);
    let was_being_set: bool = std::mem::replace(&mut speaking.is_being_set, is_being_set);
    let is_first_need: bool = !speaking.waiting.is_empty() && !speaking.has_asked_for_voices;
    if is_first_need || (is_being_set && !was_being_set) {
        speaking.has_asked_for_voices = true;
        orders.write(VoiceOrder::List);
    }

    if !speaking.is_heard()
        && !speaking.waiting.is_empty()
        && let Some(voice) = voices.best_for(&words)
        && let Some((made, text)) = speaking.waiting.pop_front()
    {
        speaking.now = Some((made, time.elapsed()));
        speaking.lines_begun += 1;
        orders.write(VoiceOrder::Say { line: speaking.lines_begun, voice: voice.clone(), text });
    } else if was_heard && !speaking.is_heard() {
        orders.write(VoiceOrder::Hush);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_that_waited_long_is_not_cut_off_as_it_begins() {
        let at = Duration::from_secs;
        for (made, last_press, is_heard) in [(14, 0, true), (18, 0, false), (14, 11, false)] {
            let mut speaking = Speaking { now: Some((at(9), at(13))), ..default() };
            speaking.add("Basil rolled", at(made), at(last_press));
            assert_eq!(speaking.is_heard(), is_heard, "{made} {last_press}");
        }
    }
}
