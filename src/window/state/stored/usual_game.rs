//! The plan that a new game at this screen starts from, as the settings keep it.

use std::collections::BTreeMap;

use serde::{Deserialize, Deserializer, Serialize};
use serde_json::{Map, Value};

use crate::{
    plan::{Edit, GameSettings, Plan, PlannedSeat, SeatChange},
    rules::{AdvantageRequest, Entrant, GardenSize, Level, Name, Roster, Seat, SeatRequest},
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct UsualGame {
    #[serde(flatten)]
    settings: GameSettings,
    pub(crate) gardeners: Roster,
    /// By name, seated or not, so that each stays with its person.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    advantages: BTreeMap<Name, AdvantageRequest>,
}

impl Default for UsualGame {
    fn default() -> Self {
        let pair = [0, 1].map(|seat| SeatRequest::Person(Roster::spare_name(seat, &[])));
        let gardeners: Roster = Roster::seating(&pair).expect("the ready-made names differ");
        // The smallest garden in which careful planting mostly wins.
        let size: GardenSize = 4.try_into().expect("a legal size");
        Self {
            settings: GameSettings { size, ..GameSettings::default() },
            gardeners,
            advantages: BTreeMap::new(),
        }
    }
}

impl UsualGame {
    /// The settings' fields that are not these. Having a flattened part, it does not claim its own.
    pub(super) fn other_fields<'de, From: Deserializer<'de>>(
        from: From,
    ) -> Result<Map<String, Value>, From::Error> {
        #[derive(Deserialize)]
        struct Fields {
            #[serde(flatten)]
            _settings: GameSettings,
            #[serde(flatten)]
            others: Map<String, Value>,
        }
        let mut others: Map<String, Value> = Fields::deserialize(from)?.others;
        others.retain(|name: &String, _| name != "gardeners" && name != "advantages");
        Ok(others)
    }

    pub(crate) fn plan(&self) -> Plan {
        let seat = |entrant: &Entrant| {
            let mut advantage: AdvantageRequest = self.advantage_of(&entrant.name);
            advantage.little &= entrant.bot.is_none();
            PlannedSeat::named(entrant.clone(), advantage)
        };
        let mut plan: Plan = Plan {
            settings: self.settings.clone(),
            seats: self.gardeners.iter().map(seat).collect(),
        };
        // Someone who played alone against the rabbit gets a computer to race.
        if plan.seats.len() < plan.fewest_seats() {
            let name: Name = Roster::spare_name(plan.seats.len(), &plan.names());
            plan.seats.push(seat(&Entrant { name, bot: Some(Level::Medium), face: None }));
        }
        plan
    }

    /// An edit that is refused, or that would leave too few seats, is not made.
    pub(crate) fn edit(&mut self, edit: &Edit) {
        let before: Plan = self.plan();
        let moves_faces: bool = matches!(
            edit,
            Edit::Add { .. } | Edit::Remove(_) | Edit::Change(SeatChange { face: Some(_), .. })
        );
        let pinned = |plan: Plan| if moves_faces { plan.with_faces_pinned() } else { plan };
        let Ok(after) = pinned(before.clone()).edited(edit).map(pinned) else { return };
        if matches!(edit, Edit::Remove(_)) && after.seats.len() < after.fewest_seats() {
            return;
        }
        let Ok(gardeners) = after.entrants().try_into() else { return };
        for (was, now) in
            before.seats.iter().zip(&after.seats).filter(|(was, now)| was.who == now.who)
        {
            if was.advantage != now.advantage {
                self.change_advantage(&now.entrant.name, |it: &mut AdvantageRequest| {
                    *it = now.advantage
                });
            } else if now.entrant.bot.is_some() {
                // A person's seat under another name has another person in it. A computer stays itself.
                self.move_advantage(&was.entrant.name, &now.entrant.name);
            }
        }
        // So a computer that only made up a race goes again with it.
        if !matches!(edit, Edit::Settings(_)) {
            self.gardeners = gardeners;
        }
        self.settings = after.settings;
    }

    pub(crate) fn advantage_of(&self, name: &Name) -> AdvantageRequest {
        let theirs = || self.advantages.iter().find(|(known, _)| known.reads_like(name));
        self.advantages
            .get(name)
            .or_else(|| theirs().map(|(_, it)| it))
            .copied()
            .unwrap_or_default()
    }

    pub(crate) fn change_advantage(
        &mut self,
        name: &Name,
        change: impl FnOnce(&mut AdvantageRequest),
    ) {
        let mut advantage: AdvantageRequest = self.advantage_of(name);
        change(&mut advantage);
        self.advantages.retain(|known: &Name, _| !known.reads_like(name));
        if advantage != AdvantageRequest::default() {
            self.advantages.insert(name.clone(), advantage);
        }
    }

    /// The same person, under another name.
    pub(crate) fn rename_person(&mut self, from: &Name, to: &Name) {
        self.move_advantage(from, to);
        let is_them = |(_, it): &(Seat, &Entrant)| it.bot.is_none() && it.name.reads_like(from);
        let seat: Option<Seat> = self.gardeners.seats().find(is_them).map(|(seat, _)| seat);
        if let Some(seat) = seat {
            self.edit(&Edit::Change(SeatChange {
                name: Some(to.to_string()),
                ..SeatChange::of(seat.into())
            }));
        }
    }

    fn move_advantage(&mut self, from: &Name, to: &Name) {
        let moved: AdvantageRequest = self.advantage_of(from);
        if moved != AdvantageRequest::default() {
            self.change_advantage(from, |it: &mut AdvantageRequest| {
                *it = AdvantageRequest::default()
            });
            if self.advantage_of(to) == AdvantageRequest::default() {
                self.change_advantage(to, |it: &mut AdvantageRequest| *it = moved);
            }
        }
    }
}
