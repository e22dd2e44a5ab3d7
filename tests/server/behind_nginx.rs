//! A game over TLS, through a real nginx.

use std::{
    fs,
    net::{TcpListener, TcpStream},
    process::{Child, Command},
    sync::Arc,
    time::{Duration, Instant},
};

use rustls::{
    ClientConfig, ClientConnection, RootCertStore, StreamOwned,
    pki_types::{CertificateDer, pem::PemObject},
};
use serde_json::json;
use tempfile::TempDir;

use crate::harness::{Device, Engine, FAST, Server, Socket, certify, steps_of, wait_until};

/// In place of nginx's minute, and still longer than the server's heartbeat.
const READ_TIMEOUT: Duration = Duration::from_secs(30);

struct Nginx {
    child: Child,
    address: String,
    folder: TempDir,
}

impl Nginx {
    fn before(server: &Server) -> Self {
        let folder = TempDir::new().unwrap();
        certify(folder.path(), "DNS:garden.test");

        // No other test uses this address, so none can take the port in between.
        let address = TcpListener::bind("127.0.0.2:0").unwrap().local_addr().unwrap().to_string();
        let (upstream, seconds) = (&server.address, READ_TIMEOUT.as_secs());
        let settings = format!(
            "daemon off; master_process off; pid nginx.pid; error_log stderr;
            events {{}}
            http {{
                access_log off;
                client_body_temp_path temp; proxy_temp_path temp; fastcgi_temp_path temp;
                scgi_temp_path temp; uwsgi_temp_path temp;
                server {{
                    listen {address} ssl;
                    ssl_certificate cert.pem;
                    ssl_certificate_key key.pem;
                    location / {{
                        proxy_pass http://{upstream};
                        proxy_http_version 1.1;
                        proxy_set_header Upgrade $http_upgrade;
                        proxy_set_header Connection upgrade;
                        proxy_set_header X-Forwarded-For $proxy_add_x_forwarded_for;
                        proxy_read_timeout {seconds}s;
                    }}
                }}
            }}"
        );
        fs::write(folder.path().join("nginx.conf"), settings).unwrap();
        let mut command = Command::new("/usr/sbin/nginx");
        let child = command.arg("-p").arg(folder.path()).args(["-c", "nginx.conf"]).spawn();
        let nginx = Self { child: child.expect("nginx is installed"), address, folder };
        wait_until("nginx listens", || TcpStream::connect(&nginx.address).is_ok());
        nginx
    }

    fn enter(&self, device: &Device) -> Socket<StreamOwned<ClientConnection, TcpStream>> {
        let mut roots = RootCertStore::empty();
        roots
            .add(CertificateDer::from_pem_file(self.folder.path().join("cert.pem")).unwrap())
            .unwrap();
        #[expect(deprecated, reason = "ring is the one provider that the game is built with")]
        let config = ClientConfig::builder();
        let config = Arc::new(config.with_root_certificates(roots).with_no_client_auth());
        let tls = ClientConnection::new(config, "garden.test".try_into().unwrap()).unwrap();
        let stream = StreamOwned::new(tls, Socket::connect(&self.address));
        let origin = [("origin", "https://garden.test")];
        let mut socket = Socket::over(stream, "wss://garden.test/api/ws", &origin).unwrap();
        socket.hello(&device.room, Some(&device.token));
        socket.admitted()
    }
}

impl Drop for Nginx {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

/// One test, since the heartbeat keeps real time and this takes up to a minute.
#[test]
fn heartbeats_keep_an_idle_game_over_tls_and_drop_a_dead_socket() {
    let options = format!("{FAST} --public-url https://garden.test --trusted-proxy 127.0.0.1");
    let server = Server::start(Engine::Sqlite, &options);
    let nginx = Nginx::before(&server);
    let players = server.game(json!({}));
    let mut all = players.each_ref().map(|device| nginx.enter(device));
    assert_eq!(all[0].state["link"], format!("https://garden.test/?room={}", players[0].room));
    all[0].wait_for(|it| it.here["seats"] == json!([0, 1]));

    // Only a socket that is being read answers pings, so Ben's is as good as dead.
    let began = Instant::now();
    all[0].wait_for(|it| it.here["seats"] == json!([0]));
    assert!(began.elapsed() > READ_TIMEOUT);

    all[1] = nginx.enter(&players[1]);
    while Socket::step(&mut all) {}
    server.finish(&players);
    assert_eq!(all[0].steps, steps_of(&server.state(&players[0])["record"]));
}
