//! Who plays the tour and the garden of the day.

use bevy::prelude::*;

use crate::{
    album::{Album, Member},
    challenges::Season,
    rules::{Creature, Entrant, Name, Roster},
    window::{
        session::{TextRefused, Typed},
        state::{Dialog, Dialogs, Page, Remembered, Settings, WindowSystems, intent},
    },
    words::Words,
};

pub(super) fn plugin(app: &mut App) {
    let outdated = resource_changed::<Settings>.or_eager(resource_changed::<Album>);
    app.insert_resource(Challenger::of(&Settings::default(), &Album::default())).add_systems(
        Update,
        (
            (answer, take_name.in_set(super::Typing)).in_set(WindowSystems::Decide),
            follow.in_set(WindowSystems::Arrange).run_if(outdated),
        ),
    );
}

#[derive(Resource, Clone, PartialEq)]
pub(crate) struct Challenger {
    pub(crate) name: Name,
    pub(crate) face: Creature,
    /// Their page of the album.
    pub(crate) member: Member,
    /// There is somebody else who could play.
    pub(crate) has_others: bool,
    /// They have a ready-made name that nobody has chosen or played under.
    pub(crate) is_nameless: bool,
}

impl Challenger {
    pub(crate) fn of(settings: &Settings, album: &Album) -> Self {
        let people = people(settings, album);
        let chosen = people.iter().find(|(name, _)| {
            settings.challenger.as_ref().is_some_and(|it: &Name| it.reads_like(name))
        });
        let (name, face) = chosen.unwrap_or(&people[0]).clone();
        let member: Option<Member> = album.member(&name);
        let is_nameless: bool =
            member.is_none() && settings.challenger.is_none() && Name::ready_made().contains(&name);
        let member: Member = member.unwrap_or_else(|| Member::newcomer(name.clone()));
        Self { name, face, member, has_others: people.len() > 1, is_nameless }
    }

    pub(crate) fn entrant(&self) -> Entrant {
        Entrant { face: Some(self.face), ..Entrant::person(self.name.clone()) }
    }

    /// The tour opens at the season that they have reached.
    pub(crate) fn season_on(&self, page: Page) -> Season {
        let reached = self.member.next_garden().season();
        Season::ALL[Page(page.0 + reached as isize).of(Season::ALL.len())]
    }
}

/// Those of the set-up screen, then the album's, then whoever was named last. There is always somebody.
fn people(settings: &Settings, album: &Album) -> Vec<(Name, Creature)> {
    let roster = &settings.usual.gardeners;
    let seated = roster.seats().filter(|(_, it)| it.bot.is_none());
    let mut people: Vec<(Name, Creature)> =
        seated.map(|(seat, it)| (it.name.clone(), roster.face(seat))).collect();
    for member in
        album.members().into_iter().chain(settings.challenger.clone().map(Member::newcomer))
    {
        if people.iter().all(|(other, _)| !other.reads_like(member.name())) {
            people.push((member.name().clone(), member.face().unwrap_or_default()));
        }
    }
    if people.is_empty() {
        people.push((Roster::spare_name(0, &[]), Creature::default()));
    }
    people
}

fn follow(settings: Res<Settings>, album: Res<Album>, mut challenger: ResMut<Challenger>) {
    challenger.set_if_neq(Challenger::of(&settings, &album));
}

fn answer(
    mut intents: MessageReader<intent::Challenger>,
    album: Res<Album>,
    mut remembered: Remembered,
    mut page: ResMut<Page>,
) {
    for intent::Challenger::Next in intents.read() {
        remembered.change(|settings| {
            let (now, people) = (Challenger::of(settings, &album).name, people(settings, &album));
            let next = people.iter().cycle().skip_while(|(name, _)| *name != now).nth(1);
            settings.challenger = next.map(|(name, _)| name.clone());
        });
        *page = Page::default();
    }
}

/// A newcomer takes over the ready-made seat that they were shown as.
fn take_name(
    mut texts: MessageReader<Typed>,
    album: Res<Album>,
    words: Res<Words>,
    mut remembered: Remembered,
    mut refused: ResMut<TextRefused>,
    mut dialogs: ResMut<Dialogs>,
) {
    for Typed(_, typed) in texts.read().filter(|text: &&Typed| text.0 == Dialog::NameChallenger) {
        let Some(name) = refused.name(typed, [], &words) else { continue };
        remembered.enter(|settings: &mut Settings| {
            let shown: Challenger = Challenger::of(settings, &album);
            if shown.is_nameless {
                settings.usual.rename_person(&shown.name, &name);
            }
            settings.challenger = Some(name);
        });
        dialogs.close_where(Dialog::asks_for_text);
    }
}
