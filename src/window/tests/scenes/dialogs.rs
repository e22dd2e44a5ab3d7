//! Every dialog that needs no server.

use super::*;

impl Scenes {
    pub(super) fn dialogs(&mut self, saved: GameId) -> Vec<(String, Sheet)> {
        let mut sheets: Vec<(String, Sheet)> = Vec::new();
        self.app.insert_resource(State::new(Screen::SetUp));
        let cards =
            Vec::from_iter(self.app.world().resource::<Album>().members().iter().map(|it| it.id));
        let challenges = TourGarden::all()
            .map(Challenge::Tour)
            .chain([0, 1, 30].map(|days| self.daily(days)))
            .map(Dialog::Challenge);
        let mut show = |dialogs: Dialogs| {
            let name = format!("{:?}", dialogs.top().unwrap());
            self.app.insert_resource(dialogs);
            sheets.push((name, self.draw::<DialogLayer>()));
        };
        let others = [
            Dialog::Menu,
            Dialog::Language,
            Dialog::Speech,
            Dialog::Seat,
            Dialog::Faces,
            Dialog::Twists,
            Dialog::EvenUp,
            Dialog::ResultsMore,
            Dialog::Figures,
            Dialog::Delete(saved),
            Dialog::MakeRoom(saved),
            Dialog::Rename(default()),
            Dialog::GoOn(saved),
            Dialog::NameChallenger,
            Dialog::AlbumMore(None),
            Dialog::AlbumMore(Some(cards[0])),
            Dialog::EditMember(cards[0]),
            Dialog::RenameMember(cards[0]),
            Dialog::Merge(cards[0], cards[1]),
            Dialog::Confirm(Confirm::RemoveMember(cards[0])),
            Dialog::Confirm(Confirm::LeaveRoom),
            Dialog::Confirm(Confirm::GiveUp),
            Dialog::Confirm(Confirm::CarryOn),
            Dialog::RealDice([None; 2]),
            Dialog::RealDice([Some(Face::ALL[4]), Some(Face::ALL[5])]),
        ];
        let paged = [
            Dialog::Help,
            Dialog::SavedGames,
            Dialog::Ponds,
            Dialog::Awards(cards[0]),
            Dialog::PastGames,
        ];
        let paged = (-1..2).flat_map(|page| paged.map(|dialog| (dialog, page)));
        for (dialog, page) in
            others.into_iter().chain(challenges).map(|dialog| (dialog, 0)).chain(paged)
        {
            let mut dialogs = Dialogs::default();
            dialogs.open(dialog);
            dialogs.page = Page(page);
            show(dialogs);
        }
        for rescue in [None, Some(Rescue::Game), Some(Rescue::Album)] {
            let mut dialogs = Dialogs::default();
            let text = "Your saved game could not be opened. ".repeat(8).trim().to_owned();
            dialogs.tell(Notice { text, rescue });
            show(dialogs);
        }
        self.app.insert_resource(Hands::OnAPad).insert_resource(Voices(Some(Vec::new())));
        for dialog in [Dialog::Rename(default()), Dialog::Code, Dialog::Help, Dialog::Speech] {
            let mut dialogs = Dialogs::default();
            dialogs.open(dialog);
            dialogs.page = Page(-1);
            self.app.insert_resource(dialogs);
            sheets.push((format!("{dialog:?} with a pad"), self.draw::<DialogLayer>()));
        }
        self.app.insert_resource(Hands::default()).insert_resource(Dialogs::default());
        self.app.insert_resource(Voices::default());
        sheets
    }
}
