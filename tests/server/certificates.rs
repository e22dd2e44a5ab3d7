//! `serve --domain`, against Pebble, which is Let's Encrypt's own test authority.

use std::{
    fs,
    net::{SocketAddr, TcpListener, TcpStream},
    os::unix::fs::PermissionsExt,
    path::Path,
    process::{Child, Command, Stdio},
};

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::harness::{Database, Engine, Server, certify, output, token, wait_until};

/// No other test uses it, so none can take a port in between.
const ADDRESS: &str = "127.0.0.4";
const CERTIFICATE_SECONDS: u32 = 30;

struct Running(Child);

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

fn run(command: &mut Command, listens_on: SocketAddr) -> Running {
    let running = Running(command.stdout(Stdio::null()).spawn().expect("pebble is installed"));
    wait_until("it listens", || TcpStream::connect(listens_on).is_ok());
    running
}

fn curl(folder: &Path, options: &str) -> Command {
    let mut command = Command::new("curl");
    command.current_dir(folder).args(["-q", "-sS", "--noproxy", "*"]).args(options.split(' '));
    command
}

#[test]
fn a_certificate_is_got_after_a_failure_and_is_renewed_and_kept() {
    let (folder, database) = (TempDir::new().unwrap(), Database::new(Engine::Sqlite));
    certify(folder.path(), &format!("IP:{ADDRESS}"));
    let [authority, management, dns, dns_management, plain] = [(); 5]
        .map(|()| TcpListener::bind((ADDRESS, 0)).unwrap())
        .map(|it| it.local_addr().unwrap());
    let options = format!(
        "--pace 120 --domain garden.test --acme-directory https://{authority}/dir --redirect-from {plain}"
    );
    let trusted = folder.path().join("cert.pem");
    let serve =
        || Server::with(&[("SSL_CERT_FILE", &trusted)], &database, &database.place(), &options);
    let mut server = serve();

    let port = server.address.parse::<SocketAddr>().unwrap().port();
    let settings = json!({"pebble": {
        "listenAddress": authority, "managementListenAddress": management, "tlsPort": port,
        "certificate": "cert.pem", "privateKey": "key.pem",
        "certificateValidityPeriod": CERTIFICATE_SECONDS,
    }});
    fs::write(folder.path().join("pebble.json"), settings.to_string()).unwrap();
    let lead_the_name_to = |address: &str| {
        let options = format!(
            "-dns01={dns} -management={dns_management} -http01= -https01= -tlsalpn01= \
             -defaultIPv6= -defaultIPv4={address}"
        );
        run(Command::new("pebble-challtestsrv").args(options.split(' ')), dns)
    };
    let wrong_name = lead_the_name_to(ADDRESS);
    let pebble = run(
        Command::new("pebble")
            .args(["-config", "pebble.json", "-dnsserver", &dns.to_string()])
            .envs([("PEBBLE_VA_NOSLEEP", "1"), ("PEBBLE_WFE_NONCEREJECT", "0")])
            .current_dir(&folder),
        management,
    );
    wait_until("the challenge fails", || server.log().contains("bad auth"));
    assert!(server.log().contains("port 443 must be open") && !server.log().contains("in use"));
    drop(wrong_name);
    let _right_name = lead_the_name_to("127.0.0.1");
    wait_until("there is a certificate", || server.log().contains("a new certificate"));

    output(&mut curl(
        folder.path(),
        &format!("--cacert cert.pem -o root.pem https://{management}/roots/0"),
    ));
    let call = |server: &Server, rest: &str| {
        let secure =
            format!("--cacert root.pem --connect-to ::{} https://garden.test/", server.address);
        curl(folder.path(), &format!("{secure}{rest}"))
    };
    let serial = |server: &Server| {
        let shown = output(&mut call(server, "healthz -w %{certs}"));
        shown.lines().find(|line| line.starts_with("Serial Number")).unwrap().to_owned()
    };
    let first = serial(&server);
    let bearer = format!("Authorization: Bearer {}", token());
    let room: Value =
        output(call(&server, "api/rooms -d {}").args(["-H", &bearer])).parse().unwrap();
    assert!(room["link"].as_str().unwrap().starts_with("https://garden.test/?room="));
    let path = format!("api/rooms/{}", room["room"].as_str().unwrap());
    let send = |command: Value| {
        let mut post = call(&server, &format!("{path}/commands"));
        output(post.args(["-H", &bearer, "-d", &command.to_string()]))
    };
    send(json!({"t": "join", "id": "a", "name": "Mia"}));
    send(json!({"t": "join", "id": "b", "name": "Leo"}));
    send(json!({"t": "start", "id": "c", "at": 0}));
    let winner = loop {
        let state: Value = output(&mut call(&server, &path)).parse().unwrap();
        let (next, at) = (&state["next"], &state["at"]);
        if next.is_null() {
            break state["seats"].as_array().unwrap().iter().position(|it| it["wins"] == 1);
        }
        let mut step = json!({"t": next["do"], "id": state["v"], "at": at});
        if next["do"] == "plant" {
            step["square"] = next["first_fit"].clone();
        }
        assert!(send(step).contains("\"ok\""));
    };
    assert!(winner.is_some());
    let redirect = format!("-w %{{http_code}}:%{{redirect_url}} http://{plain}/?room=KTRWBX");
    assert_eq!(output(&mut curl(folder.path(), &redirect)), "308:https://garden.test/?room=KTRWBX");

    wait_until("it is renewed", || server.log().matches("a new certificate").count() > 1);
    drop(pebble);
    let renewed = serial(&server);
    assert_ne!(renewed, first);
    assert!(server.stop_with("TERM").success());
    server = serve();
    wait_until("it is read", || server.log().contains("the stored certificate"));
    assert_eq!(serial(&server), renewed);
    let stored = Path::new(&database.place()).with_file_name("certificates");
    assert_eq!(fs::metadata(stored).unwrap().permissions().mode() & 0o777, 0o700);
}
