//! Being a little gardener goes with the person. The album has the last word, and their seat
//! follows it, at home and in a room.

use bevy::prelude::*;

use crate::{
    album::Album,
    net::{RoomState, SeatState},
    plan::{Edit, PlannedSeat, SeatChange, Who, Whom},
    rules::{AdvantageRequest, Entrant, Name},
    window::{
        session::Visit,
        state::{Remembered, Settings, WindowSystems},
    },
};

pub(super) fn plugin(app: &mut App) {
    let outdated = resource_changed::<Settings>.or_eager(resource_changed::<Album>);
    app.add_systems(
        Update,
        (follow_room.run_if(resource_exists_and_changed::<Visit>), follow_album.run_if(outdated))
            .chain()
            .in_set(WindowSystems::Arrange),
    );
}

/// A ready-made name that nobody has played under. It is no person yet, and gets no card.
pub(super) fn is_nobody(name: &Name, album: &Album) -> bool {
    Name::ready_made().contains(name) && album.member(name).is_none()
}

pub(super) fn remember(album: &mut Remembered<Album>, name: &Name, is_little: bool) {
    if !is_nobody(name, album.get()) {
        album.enter(|album: &mut Album| album.set_little(name, is_little));
    }
}

fn follow_album(album: Res<Album>, mut settings: Remembered) {
    let gardeners: Vec<Entrant> = settings.get().usual.gardeners.to_vec();
    for Entrant { name, .. } in gardeners.iter().filter(|it: &&Entrant| it.bot.is_none()) {
        if let Some(is_little) = album.said_to_be_little(name)
            && is_little != settings.get().usual.advantage_of(name).little
        {
            settings.change(|settings: &mut Settings| {
                settings
                    .usual
                    .change_advantage(name, |it: &mut AdvantageRequest| it.little = is_little)
            });
        }
    }
}

/// Only this device's own seats count, so another family's namesake changes nothing here.
fn follow_room(
    mut visit: ResMut<Visit>,
    mut album: Remembered<Album>,
    mut known: Local<Vec<(Who, bool)>>,
) {
    if visit.is_added() {
        known.clear();
    }
    let is_in_the_lobby: bool = visit.state().is_some_and(|it: &RoomState| it.record.is_none());
    for seat in visit.own_seats().to_vec() {
        let Some(SeatState { planned, .. }) = visit.seats().get(seat.index()) else { continue };
        let PlannedSeat { who, entrant, advantage }: PlannedSeat = planned.clone();
        if known.contains(&(who, !advantage.little)) {
            remember(&mut album, &entrant.name, advantage.little);
        }
        known.retain(|&(other, _): &(Who, bool)| other != who);
        known.push((who, advantage.little));

        if is_in_the_lobby && visit.little_arrivals.contains(&entrant.name) {
            visit.little_arrivals.retain(|name: &Name| *name != entrant.name);
            let whom: Whom = Whom { seat, who: Some(who) };
            visit.edit(Edit::Change(SeatChange { little: Some(true), ..SeatChange::of(whom) }));
        }
    }
}
