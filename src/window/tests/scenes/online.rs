//! The scenes that need a server: rooms, hosting and the family's album.

use super::*;

impl Scenes {
    /// As the host, as a guest and as a watcher, with people away in each way.
    pub(super) fn online(&mut self) -> Vec<(String, Sheet)> {
        let (setup, end) = (self.record.setup(), self.moments.last().unwrap().clone());
        let turn = self.moments.iter().find(|it| it.awaited.0.is_some()).unwrap().clone();
        let waiting = Moment {
            awaited: Awaited(Some((Controller::Remote, Prompt::RealDice))),
            ..turn.clone()
        };
        let at = |screen: Screen| Moment { screen, ..end.clone() };
        let link: RoomLink = "https://garden.example.org/?room=WWMMWW".parse().unwrap();
        let visit = || Visit::new(link.server.clone(), Some(link.room), Token::fresh());
        let mut sheets = vec![self.screen(at(Screen::Online))];
        for room in ["WWMMWB", "WWMMWC", "WWMMWD"] {
            let link = RoomLink { room: Code::typed(room).unwrap(), ..link.clone() };
            self.app.world_mut().resource_mut::<Rooms>().visit(&link, Token::fresh());
        }
        sheets.push(self.screen(at(Screen::Online)));
        for outage in [Outage::Unreachable, Outage::Blocked, Outage::Certificate] {
            let mut cut_off = visit();
            cut_off.outage = Some(outage);
            self.app.insert_resource(cut_off);
            sheets.push(self.screen(at(Screen::Lobby)));
        }
        for (you, hosting, seated) in [
            (vec![0], true, 10),
            (vec![1], false, 10),
            (vec![], false, 10),
            (vec![], true, 0),
            (vec![0], true, 1),
        ] {
            let seat = |(index, entrant): (usize, &Entrant)| SeatState {
                open: index == 3 || index == 6,
                left: index == 7,
                stand_in: index == 4,
                wins: 12,
                ..SeatState::new(PlannedSeat::named(entrant.clone(), default()))
            };
            let seats = Vec::from_iter(setup.roster.iter().enumerate().map(seat).take(seated));
            let team =
                [json!(null), json!("hungry"), json!(9999)][(seated + you.len()) % 3].clone();
            let waiting_seats = Vec::from_iter(seats.iter().take(2).map(|it| &it.planned));
            let others =
                (0..seats.len().max(1)).filter(|seat| !you.contains(seat) || seats.len() < 2);
            let awaited =
                Vec::from_iter(others.map(|seat| json!({"seat": seat, "at": 0, "do": "roll"})));
            let state = json!({"t": "state", "room": link.room, "v": 1, "at": 0, "link": if seated == 1 { link.to_string() } else { "192.168.178.222:8080?room=WWMMWW".into() }, "qr": vec!["10".repeat(16) + "1"; 33],
"you": you, "hosting": hosting, "host": 0, "settings": {"size": 16, "real_dice": true, "team": team, "at_once": team.is_null()}, "seats": seats, "waiting": waiting_seats, "next": awaited[0], "awaited": awaited, "also_filled": [0, 1]});
            let mut visit = visit();
            visit.receive(&state.to_string());
            assert!(visit.state().is_some());
            visit.receive(
                &json!({"t": "here", "seats": you, "idle": [1], "watching": 50, "host_away": false}).to_string(),
            );
            self.app.insert_resource(visit);
            sheets.push(self.screen(at(Screen::Lobby)));
            if seated < setup.roster.len() {
                continue;
            }
            sheets.extend([turn.clone(), waiting.clone(), end.clone()].map(|it| self.screen(it)));
            sheets.extend(
                self.in_a_room(&turn, you.first().and_then(|&it| turn.stage.seats().nth(it))),
            );
            let absences = end.stage.seats().take(8).map(|seat| Dialog::Absence(seat.into()));
            for dialog in absences.chain([
                Dialog::Room,
                Dialog::OpenSeats,
                Dialog::Garden,
                Dialog::Twists,
                Dialog::Seat,
                Dialog::Join,
                Dialog::Code,
                Dialog::Server,
            ]) {
                self.app.world_mut().resource_mut::<Dialogs>().open(dialog);
                sheets.push((format!("{dialog:?} online"), self.draw::<DialogLayer>()));
            }
            self.app.insert_resource(Dialogs::default());
        }
        self.app.world_mut().remove_resource::<Visit>();
        self.app.insert_resource(Rooms::default());
        sheets
    }

    /// A desktop that hosts, and the family's album in each of its states.
    pub(super) fn sharing(&mut self) -> Vec<(String, Sheet)> {
        let (end, mut sheets) = (self.moments.last().unwrap().clone(), Vec::new());
        let link: FamilyLink =
            format!("192.168.178.222:8080#album={}", "9f".repeat(16)).parse().unwrap();
        let qr = vec!["10".repeat(16) + "1"; 33];
        let mut show = |scenes: &mut Self, dialogs: &[Dialog]| {
            for &dialog in dialogs {
                scenes.app.world_mut().resource_mut::<Dialogs>().open(dialog);
                sheets.push((format!("{dialog:?}"), scenes.draw::<DialogLayer>()));
            }
            scenes.app.insert_resource(Dialogs::default());
        };
        self.app
            .insert_resource(State::new(Screen::Home))
            .insert_resource(Invitation::to(link.clone()));
        show(self, &[Dialog::Family, Dialog::FamilyLink]);
        use FamilyQuestion::*;
        show(
            self,
            &[Join, ChangeKey, DeleteCopy, Stop, SaveAlbum, BringAlbum].map(Dialog::AboutFamily),
        );

        let mut visit = Visit::new(ServerUrl::this_computer(), None, Token::fresh());
        let state = json!({"t": "state", "room": "WWMMWW", "v": 1, "at": 0, "qr": qr, "you": [], "hosting": true,
            "link": "http://192.168.178.222:8080/?room=WWMMWW", "settings": {}, "seats": [], "awaited": []});
        visit.receive(&state.to_string());
        assert!(visit.state().is_some());
        visit.lacks_phones = true;
        self.app.insert_resource(visit);
        show(self, &[Dialog::FarAway, Dialog::Room]);
        let mut hosting = self.app.world_mut().resource_mut::<Hosting>();
        hosting.is_possible = true;
        hosting.running = Some(Hosted { near: link.server.clone(), home: link.server.clone() });
        show(self, &[Dialog::Family, Dialog::FarAway, Dialog::Tunnel]);
        self.app.world_mut().resource_mut::<Family>().join(link.clone(), AlbumDeed::Sync);
        let missing = say!(self.app.world().resource::<Words>(), "family-missing");
        for status in
            [CopyStatus::OutOfStep(missing), CopyStatus::InStep { link: link.to_string(), qr }]
        {
            self.app.world_mut().resource_mut::<FamilyCopy>().status = status;
            show(self, &[Dialog::Family]);
        }
        sheets.extend(
            [Screen::Lobby, Screen::Online]
                .map(|screen| self.screen(Moment { screen, ..end.clone() })),
        );
        self.app.world_mut().resource_mut::<Servers>().default = Some(link.server);
        sheets.push(self.screen(Moment { screen: Screen::Online, ..end }));
        self.app.world_mut().remove_resource::<Visit>();
        self.app.insert_resource(Hosting::default()).insert_resource(Servers::default());
        self.app.insert_resource(Family::default());
        sheets
    }

    /// With `own` as this device's seat: while another has the turn, and in a round played at once.
    fn in_a_room(&mut self, turn: &Moment, own: Option<Seat>) -> Vec<(String, Sheet)> {
        let setup = self.record.setup();
        self.app.insert_resource(Controllers::in_a_room(&setup.roster, own.as_slice()));
        let at = |seat: Seat, awaited: Awaited| {
            let mut stage = Stage::new(Told::clone(&turn.stage));
            stage.begin(&Beat::Fact(Fact::TurnBegan { seat, round: 128 }));
            (stage.beat, stage.stays_on_board) = (None, own);
            Moment { stage, awaited, ..turn.clone() }
        };
        let mine = own.unwrap_or_default();
        let mut sheets = vec![self.screen(at(mine.after(1, setup.roster.len()), default()))];

        let began = Fact::Began(Box::new(setup.clone()));
        let mut sideshows = Sideshows::new(std::slice::from_ref(&began));
        for seat in turn.stage.seats() {
            let (dice, outcome) = (Dice([Face::ALL[0], Face::ALL[1]]), Outcome::TreeAndFlower);
            let facts = [
                began.clone(),
                Fact::TurnBegan { seat, round: 128 },
                Fact::Rolled { seat, dice, outcome },
                Fact::Offered { seat, item: Item::Tree, places: 4 },
            ];
            sideshows.restage(seat, &facts[..4 - seat.index() % 3]);
        }
        sideshows.on_board = own;
        self.app.insert_resource(sideshows);
        sheets.extend([default(), turn.awaited.clone()].map(|it| self.screen(at(mine, it))));
        self.app.world_mut().remove_resource::<Sideshows>();
        self.app.insert_resource(Controllers::at_this_screen(&setup.roster));
        sheets
    }
}
