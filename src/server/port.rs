//! Taking a port.

use std::{
    io,
    net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr, TcpStream},
    time::Duration,
};

use socket2::{Domain, Socket, Type};
use tokio::net::TcpListener;

pub(crate) const USUAL_PORT: u16 = 8080;
/// Long, since everyone comes back at once after a restart.
const BACKLOG: i32 = 4096;
/// For this computer to answer itself. Windows takes seconds to say that nobody is there.
const KNOCK: Duration = Duration::from_millis(100);

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Port {
    /// `None` for all of them, by IPv6 too if the computer has it.
    pub(crate) adapter: Option<IpAddr>,
    pub(crate) number: u16,
    /// How many of the numbers after it may be taken instead.
    pub(crate) spares: u16,
}

impl From<SocketAddr> for Port {
    fn from(address: SocketAddr) -> Self {
        Self { adapter: Some(address.ip()), number: address.port(), spares: 0 }
    }
}

impl Port {
    pub(crate) fn everywhere(number: u16) -> Self {
        Self { adapter: None, number, spares: 0 }
    }

    pub(crate) fn address(self) -> SocketAddr {
        (self.adapter.unwrap_or(Ipv4Addr::UNSPECIFIED.into()), self.number).into()
    }

    /// How this computer reaches it.
    pub(crate) fn near_end(self) -> SocketAddr {
        (self.adapter.unwrap_or(Ipv4Addr::LOCALHOST.into()), self.number).into()
    }

    pub(super) fn listen(self) -> io::Result<TcpListener> {
        let last: u16 = self.number.saturating_add(self.spares);
        for number in self.number..last {
            let port: Self = Self { number, ..self };
            // Windows and macOS would let us share it with a program that has it on one adapter.
            if TcpStream::connect_timeout(&port.near_end(), KNOCK).is_err()
                && let Ok(listener) = port.take()
            {
                return Ok(listener);
            }
        }
        Self { number: last, ..self }.take()
    }

    fn take(self) -> io::Result<TcpListener> {
        if self.adapter.is_some() {
            return listen_on(self.address());
        }
        match listen_on((Ipv6Addr::UNSPECIFIED, self.number).into()) {
            Err(error) if error.kind() != io::ErrorKind::AddrInUse => listen_on(self.address()),
            outcome => outcome,
        }
    }
}

fn listen_on(address: SocketAddr) -> io::Result<TcpListener> {
    let socket: Socket = socket_for(address)?;
    socket.bind(&address.into())?;
    socket.listen(BACKLOG)?;
    TcpListener::from_std(socket.into())
}

fn socket_for(address: SocketAddr) -> io::Result<Socket> {
    let socket: Socket = Socket::new(Domain::for_address(address), Type::STREAM, None)?;
    // Windows would leave out IPv4, whose addresses are the ones that are printed.
    if address.is_ipv6() {
        socket.set_only_v6(false)?;
    }
    socket.set_reuse_address(cfg!(unix))?;
    socket.set_nonblocking(true)?;
    Ok(socket)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_socket_for_every_ipv6_address_takes_ipv4_too() {
        let socket = socket_for("[::]:0".parse().unwrap()).unwrap();
        assert!(!socket.only_v6().unwrap());
    }
}
