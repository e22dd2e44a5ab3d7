//! The scenes of Beat the rabbit.

use super::*;

impl Scenes {
    /// Puts a team's play in place of the race's, with a little gardener in the first seat.
    pub(crate) fn for_a_team(mut self, size: i64, seats: usize, bites: &str) -> Self {
        let mut setup = setup(size, seats, seats % 2 == 1);
        setup.kind = GameKind::Team(serde_json::from_str(bites).unwrap());
        setup.advantages[Seat::default()].little = seats > 2;
        setup.advantages[Seat::default()].seedlings = seats > 2;
        self.moments = play(&setup).0;
        self.moments.retain(|it| it.screen != Screen::RollOff);
        let team_score = Some(TeamScore { team: 12, rabbit: 10 });
        self.app
            .insert_resource(Standings { team_score, ..default() })
            .insert_resource(EvenUpOffers::default());
        self.app.insert_resource(Controllers::at_this_screen(&setup.roster));
        self
    }

    /// With its help and its goal, which differ from the race's.
    pub(crate) fn team_sheets(&mut self, viewport: Viewport) -> Vec<(String, Sheet)> {
        let mut sheets = self.moments_of_play(viewport);
        let first_turn = self.moments.iter().find(|it| it.awaited.0.is_some()).unwrap().clone();
        for lesson in [Lesson::Goal(1.0), Lesson::None] {
            self.app.insert_resource(lesson);
            sheets.push(self.screen(first_turn.clone()));
        }
        let mut dialogs = Dialogs::default();
        dialogs.open(Dialog::Help);
        dialogs.page = Page(1);
        self.app.insert_resource(dialogs);
        sheets.push(("Help for a team".into(), self.draw::<DialogLayer>()));
        self.app.insert_resource(Dialogs::default());
        sheets
    }

    /// With few plates and with many, every twist, a computer's seat chosen, and one seat alone.
    pub(super) fn team_set_ups(&mut self, end: &Moment) -> Vec<(String, Sheet)> {
        let (before, mut sheets) = (self.app.world().resource::<Settings>().clone(), Vec::new());
        let (first, last) = (before.usual.gardeners[0].clone(), end.stage.seats().last().unwrap());
        for (team, bites, is_alone) in [
            ("hungry", [9, 7, 5], false),
            ("sleepy", [24, 15, 11], false),
            ("9999", [9999, 2000, 1000], true),
        ] {
            let mut settings = before.clone();
            let (team, usual) = (Some(team.parse().unwrap()), &mut settings.usual);
            let asked = GameSettings { team, real_dice: true, ..usual.plan().settings };
            usual.edit(&Edit::Settings(asked));
            usual.change_advantage(&first.name, |it| (it.little, it.seedlings) = (true, true));
            if is_alone {
                usual.gardeners = vec![first.clone()].try_into().unwrap();
            }
            let chosen = ChosenSeat(if bites[0] == 9 { default() } else { last.into() });
            self.app.insert_resource(settings).insert_resource(chosen);
            self.app.world_mut().resource_mut::<Plates>().odds = Some(RabbitOdds::showing(bites));
            sheets.push(self.screen(Moment { screen: Screen::SetUp, ..end.clone() }));
            for dialog in [Dialog::Seat, Dialog::Twists] {
                self.app.world_mut().resource_mut::<Dialogs>().open(dialog);
                sheets.push((format!("{dialog:?} of a team"), self.draw::<DialogLayer>()));
            }
            self.app.insert_resource(Dialogs::default());
        }
        self.app.insert_resource(before).insert_resource(ChosenSeat::default());
        sheets
    }
}
