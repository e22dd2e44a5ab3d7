//! What one more room and one more socket take.

use futures_util::{StreamExt, TryStreamExt, stream};

use crate::{
    Result, Scale,
    crowd::gather,
    party::SOCKETS,
    report::{Budget, Report},
    server::{Database, Kind, Server},
    socket::Venue,
    usage::own_megabytes,
};

const ROOMS: usize = 1000;
/// These pay for whatever a server makes once.
const FIRST_ROOMS: usize = 100;
const STEPS: usize = 20;

struct Kilobytes {
    room: f64,
    socket: f64,
}

pub async fn run(scale: Scale) -> Result<Report> {
    let rooms = scale.of(ROOMS);
    let game = measure(Kind::Game { pace: 1 }, rooms).await?;
    let relay = measure(Kind::Relay, rooms).await?;
    let mut report = Report::new(format!("Memory: {rooms} rooms, {STEPS} steps in"), "Relay");
    report.figure("A room without its sockets, KB", game.room, None, Budget::None);
    report.figure("A socket, KB", game.socket, Some(relay.socket), Budget::Under(25.0));
    Ok(report)
}

/// Doubling the sockets of the same rooms tells the two apart.
async fn measure(kind: Kind, rooms: usize) -> Result<Kilobytes> {
    let database = Database::sqlite()?;
    let server = Server::start(kind, &database)?;
    let venue = Venue::at(&[server.address]);
    let _first = gather(&venue, rooms..rooms + FIRST_ROOMS, |_| STEPS).await?;
    let before = own_megabytes(server.id())?;
    let mut parties = gather(&venue, 0..rooms, |_| STEPS).await?;
    let with_rooms = own_megabytes(server.id())?;
    for _ in 0..SOCKETS {
        let watchers = stream::iter(&mut parties).map(|party| party.admit(None));
        watchers.buffer_unordered(8).try_collect::<()>().await?;
    }
    let sockets = own_megabytes(server.id())? - with_rooms;
    let each = |megabytes: f64, count: usize| 1000.0 * megabytes / count as f64;
    Ok(Kilobytes {
        room: each(with_rooms - before - sockets, rooms),
        socket: each(sockets, rooms * SOCKETS),
    })
}
