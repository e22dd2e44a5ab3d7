//! Against small servers on loopback.

mod calling;
mod opening;

use std::{
    net::{SocketAddr, TcpListener, TcpStream},
    thread,
};

/// Takes that many connections, one after another.
fn listen(count: usize, mut serve: impl FnMut(TcpStream) + Send + 'static) -> SocketAddr {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = listener.local_addr().unwrap();
    thread::spawn(move || {
        for stream in listener.incoming().take(count) {
            serve(stream.unwrap());
        }
    });
    address
}
