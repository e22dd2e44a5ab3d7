//! Following a room that plays its rounds at once. This device's seats take the big board one after
//! another, and every seat's turns are also told on its own sideshow.

mod lanes;

use bevy::{prelude::*, window::RequestRedraw};

use crate::{
    game::{Fact, Table},
    net::{Next, RoomState},
    record::{self, Prompt, Record, TakeBack},
    rules::Seat,
    window::{
        playback::{Playback, Restage, Sideshows},
        session::{Awaited, ShowPosition, Visit, table},
        state::{Dialog, Dialogs, InMatch, Mode, Screen},
    },
    words::{Words, say},
};
use lanes::Lanes;

/// Any more at once are shown as a position. It is about two turns.
const MOST_FACTS_ACTED: usize = 12;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnExit(InMatch), leave);
}

/// It lasts until the game's ending is shown, from its ordinary record.
#[derive(Resource)]
pub(crate) struct Party {
    /// Its fingerprint.
    game: u64,
    /// The facts of the start and the roll-off.
    opening: Vec<Fact>,
    lanes: Lanes,
    /// By seat, what its sideshow has been given.
    told: Vec<Vec<Fact>>,
    /// Whose facts the big board has been given, and which.
    on_board: Option<(Seat, Vec<Fact>)>,
    /// This device's next move.
    next: Option<(Seat, Prompt)>,
}

impl Party {
    fn is_of(&self, game: &Record) -> bool {
        self.game == game.fingerprint()
    }

    /// What the room waits for from the seat on the big board.
    pub(crate) fn prompt(&self) -> Option<&(Seat, Prompt)> {
        self.next.as_ref().filter(|(seat, _)| self.seat_on_board() == Some(*seat))
    }

    /// What this device can take back: the last thing that it did.
    pub(crate) fn slip(&self, room: &RoomState) -> Option<(Seat, TakeBack)> {
        let &seat: &Seat =
            room.you.iter().max_by_key(|it: &&Seat| room.seats_at.get(it.index()))?;
        Some((seat, self.lanes.slip(seat)?))
    }

    fn seat_on_board(&self) -> Option<Seat> {
        self.on_board.as_ref().map(|&(seat, _)| seat)
    }

    /// `None` if the rules here refuse a step.
    fn follow(&mut self, room: &RoomState, sideshows: &mut Sideshows) -> Option<()> {
        self.lanes.follow(room)?;
        for (seat, told) in Seat::all(self.told.len()).zip(&mut self.told) {
            let facts: Vec<Fact> = self.lanes.facts(seat, room.progress.awaits(seat));
            match news(told, &facts) {
                Some(news) => sideshows.tell(seat, news),
                // A turn that the win has made needless is left as it is.
                None if room.progress.next.is_none() && told.starts_with(&facts) => continue,
                None => sideshows.restage(seat, &[&self.opening[..], &facts].concat()),
            }
            *told = facts;
        }
        let awaited = room.progress.awaited.iter().map(|next: &Next| next.seat);
        let seat: Option<Seat> = (awaited.filter(|seat: &Seat| self.is_own(*seat, room)))
            .min_by_key(|&seat: &Seat| !self.lanes.is_planting(seat));
        self.next = seat.map(|seat: Seat| (seat, self.lanes.prompt(seat, room.settings.real_dice)));
        Some(())
    }

    fn is_own(&self, seat: Seat, room: &RoomState) -> bool {
        room.you.contains(&seat) && seat.index() < self.told.len()
    }

    /// The seat that moves next here, or else the one that moved last.
    fn due_on_board(&self, room: &RoomState) -> Option<Seat> {
        let next: Option<Seat> = self.next.as_ref().map(|&(seat, _)| seat);
        let mut seats = next.into_iter().chain(self.seat_on_board()).chain(room.you.clone());
        seats.find(|&seat: &Seat| self.is_own(seat, room))
    }

    /// Passes the board's seat's news on, or gives what the board must be staged afresh with.
    fn feed_board(&mut self, room: &RoomState, playback: &mut Playback) -> Option<Restage> {
        let due: Option<Seat> = self.due_on_board(room);
        let may_change: bool = playback.has_caught_up(Mode::Online);
        let seat: Option<Seat> = if may_change { due } else { self.seat_on_board() };
        let mut facts: Vec<Fact> = self.facts_of(seat);
        if seat != due {
            facts.pop_if(is_beginning);
        }
        let before: Option<(Seat, Vec<Fact>)> = self.on_board.take();
        self.on_board = seat.map(|seat: Seat| (seat, facts.clone()));
        let to_act: Option<&[Fact]> = match &before {
            None => seat.is_none().then_some(&[]),
            Some((same, told)) => news(told, &facts).filter(|_| seat == Some(*same)),
        };
        let Some(to_act) = to_act else { return Some(self.staged(facts)) };
        for fact in to_act {
            playback.tell(fact);
        }
        None
    }

    fn facts_of(&self, seat: Option<Seat>) -> Vec<Fact> {
        seat.map(|seat: Seat| self.told[seat.index()].clone()).unwrap_or_default()
    }

    /// The beginning of a turn is acted out, so that its owner notices.
    fn staged(&self, mut own: Vec<Fact>) -> Restage {
        let to_act: Vec<Fact> = Vec::from_iter(own.pop_if(is_beginning));
        Restage { facts: [&self.opening[..], &own].concat(), to_act, mode: Mode::Online }
    }
}

fn is_beginning(fact: &mut Fact) -> bool {
    matches!(fact, Fact::TurnBegan { .. })
}

/// `None` unless `facts` go on from `told`, by few enough to act out.
fn news<'a>(told: &[Fact], facts: &'a [Fact]) -> Option<&'a [Fact]> {
    facts.strip_prefix(told).filter(|news: &&[Fact]| news.len() <= MOST_FACTS_ACTED)
}

fn refuse(commands: &mut Commands, dialogs: &mut Dialogs, words: &Words) {
    dialogs.tell(say!(words, "online-refused", cause = say!(words, "cause-other-rules")));
    commands.set_state(Screen::Online);
}

/// Whoever has not rolled yet sees the roll-off first.
pub(super) fn join(
    mut commands: Commands,
    visit: Res<Visit>,
    party: Option<Res<Party>>,
    words: Res<Words>,
    mut dialogs: ResMut<Dialogs>,
) {
    let Some(room @ RoomState { record: Some(game), .. }) = visit.state() else { return };
    if party.is_some_and(|party: Res<Party>| party.is_of(game)) {
        return;
    }
    dialogs.close_where(|_| true);
    let start: Record = game.cut(0);
    let Ok(mut opening) = record::load(Table::default().world(), &start) else {
        return refuse(&mut commands, &mut dialogs, &words);
    };
    opening.pop_if(is_beginning);
    let mut sideshows: Sideshows = Sideshows::new(&opening);
    let told: Vec<Vec<Fact>> = vec![Vec::new(); game.setup().roster.len()];
    let (lanes, fingerprint): (Lanes, u64) = (Lanes::new(game), game.fingerprint());
    let mut party: Party =
        Party { game: fingerprint, opening, lanes, told, on_board: None, next: None };
    if party.follow(room, &mut sideshows).is_none() {
        return refuse(&mut commands, &mut dialogs, &words);
    }

    sideshows.on_board = party.due_on_board(room);
    let own: Vec<Fact> = party.facts_of(sideshows.on_board);
    party.on_board = sideshows.on_board.map(|seat: Seat| (seat, own.clone()));
    let is_new: bool = own.len() <= 1 && game.round() == 1;
    let mut restage: Restage = party.staged(own);
    if is_new {
        restage.to_act.splice(..0, restage.facts.pop());
    }
    commands.write_message(restage);
    // The match here stays at its start, and only the record is kept up.
    let record: Record = party.lanes.record();
    commands.queue(move |world: &mut World| {
        record::load(world, &start).expect("it has just been played");
    });
    commands.insert_resource(record);
    commands.insert_resource(party);
    commands.insert_resource(sideshows);
    table::enter(&mut commands, Mode::Online, if is_new { Screen::RollOff } else { Screen::Play });
}

/// Whether the room's game is followed here, rather than step by step from its record.
pub(super) fn is_on(visit: Option<Res<Visit>>, party: Option<Res<Party>>) -> bool {
    let Some(room @ RoomState { record: Some(game), .. }) =
        visit.as_ref().and_then(|it| it.state())
    else {
        return false;
    };
    let is_ending: bool = party.is_some_and(|party: Res<Party>| party.is_of(game));
    room.settings.at_once && (room.progress.next.is_some() || is_ending)
}

pub(super) fn leave(mut commands: Commands) {
    commands.remove_resource::<Party>();
    commands.remove_resource::<Sideshows>();
}

pub(super) fn follow(
    mut commands: Commands,
    visit: Res<Visit>,
    words: Res<Words>,
    mut party: If<ResMut<Party>>,
    mut sideshows: If<ResMut<Sideshows>>,
    mut playback: ResMut<Playback>,
    mut dialogs: ResMut<Dialogs>,
) {
    // One that has only just been joined has yet to be staged.
    let Some(room) = visit.state().filter(|_| !party.is_added()) else { return };
    if visit.is_changed() {
        if party.follow(room, &mut sideshows).is_none() {
            return refuse(&mut commands, &mut dialogs, &words);
        }
        commands.insert_resource(party.lanes.record());
    }
    if party.prompt().is_none() {
        dialogs.close_where(|open: Dialog| matches!(open, Dialog::RealDice(_)));
    }
    if let Some(restage) = party.feed_board(room, &mut playback) {
        sideshows.on_board = party.seat_on_board();
        commands.write_message(restage);
        commands.insert_resource(Awaited::default());
        return;
    }
    if !playback.has_caught_up(Mode::Online) {
        // Another seat may be due, or the ending, in the frame after the last beat.
        if dialogs.top().is_none() {
            commands.write_message(RequestRedraw);
        }
        return;
    }
    commands.set_state_if_neq(Screen::Play);
    if room.progress.next.is_none()
        && Seat::all(party.told.len()).all(|seat: Seat| sideshows.has_caught_up(seat))
    {
        commands.write_message(ShowPosition::Ending(Box::new(party.lanes.record())));
        leave(commands);
    }
}
