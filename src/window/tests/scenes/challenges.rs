//! The scenes of challenges, and the album that keeps their stars.

use super::*;

impl Scenes {
    /// Each kind of moment, as if it were the turn of a challenge's rival.
    pub(super) fn rivals_turns(&mut self) -> Vec<(String, Sheet)> {
        let mut sheets = Vec::new();
        for moment in self.moments.clone().into_iter().filter(|it| it.screen == Screen::Play) {
            let mut told = Told::clone(&moment.stage);
            told.setup.kind = GameKind::Challenge(self.daily(0));
            told.seat = Challenge::seat().after(1, 2);
            let mut stage = Stage::new(told);
            stage.beat = moment.stage.beat.clone();
            sheets.push(self.screen(Moment { stage, awaited: default(), ..moment }));
        }
        sheets
    }

    /// An empty one, and the fullest and the barest pages of a crowded one.
    pub(super) fn albums(&mut self, end: &Moment) -> Vec<(String, Sheet)> {
        let album = Moment { screen: Screen::Album, ..end.clone() };
        let usual = self.app.world_mut().remove_resource::<Album>().unwrap();
        self.app.init_resource::<Album>();
        let mut sheets = vec![self.screen(album.clone())];
        let crowded = crowded_album();
        let members = crowded.members();
        self.app.insert_resource(crowded);
        for member in [0, 1, 2, members.len() - 1] {
            for page in [-1, 1, 0] {
                self.app
                    .insert_resource(OpenTab(Some(members[member].id)))
                    .insert_resource(Page(page));
                sheets.push(self.screen(album.clone()));
            }
        }
        self.app.insert_resource(usual).insert_resource(OpenTab(None));
        sheets
    }

    pub(super) fn challenge_results(&mut self, end: &Moment) -> Vec<(String, Sheet)> {
        let (first, daily) = (Challenge::Tour(TourGarden::all().next().unwrap()), self.daily(0));
        let opened = Varieties { stars: 20 }.next_to_open();
        let attempts = [
            (first, Stars::Finished, None),
            (first, Stars::Perfect, opened),
            (daily, Stars::Won, None),
            (self.daily(30), Stars::Won, None),
        ];
        let sheets = attempts.map(|(challenge, stars, opened)| {
            self.app.insert_resource(Attempt { challenge, stars, opened, streak: 365 });
            let (mut told, mut end) = (Told::clone(&end.stage), end.clone());
            told.setup.kind = GameKind::Challenge(challenge);
            let beat = end.stage.beat.take();
            end.stage = Stage::new(told);
            end.stage.beat = beat;
            self.screen(end)
        });
        self.app.world_mut().remove_resource::<Attempt>();
        sheets.into()
    }

    pub(super) fn daily(&self, days_ahead: i32) -> Challenge {
        Challenge::Daily(self.app.world().resource::<Today>().0.after(days_ahead))
    }
}
