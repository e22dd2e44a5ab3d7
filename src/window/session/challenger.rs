//! Who plays the tour and the garden of the day.

use bevy::prelude::*;

use crate::{
    album::{Album, Member},
    challenges::Season,
    rules::{Creature, Entrant, Name, Roster},
    window::state::{Page, Remembered, Settings, WindowSystems, intent},
};

pub(super) fn plugin(app: &mut App) {
    let outdated = resource_changed::<Settings>.or_eager(resource_changed::<Album>);
    app.insert_resource(Challenger::of(&Settings::default(), &Album::default())).add_systems(
        Update,
        (
            answer.in_set(WindowSystems::Decide),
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
}

impl Challenger {
    pub(crate) fn of(settings: &Settings, album: &Album) -> Self {
        let people = people(settings, album);
        let chosen = people.iter().find(|(name, _)| Some(name) == settings.challenger.as_ref());
        let (name, face) = chosen.unwrap_or(&people[0]).clone();
        let member = album.member(&name).cloned().unwrap_or_default();
        Self { name, face, member, has_others: people.len() > 1 }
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

/// Those of the set-up screen and then the rest of the album's. There is always somebody.
fn people(settings: &Settings, album: &Album) -> Vec<(Name, Creature)> {
    let roster = &settings.usual.gardeners;
    let seated = roster.seats().filter(|(_, it)| it.bot.is_none());
    let mut people: Vec<(Name, Creature)> =
        seated.map(|(seat, it)| (it.name.clone(), roster.face(seat))).collect();
    for (name, member) in album.members() {
        if people.iter().all(|(other, _)| other != name) {
            people.push((name.clone(), member.face().unwrap_or_default()));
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
