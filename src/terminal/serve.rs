//! `serve`: its options, what it prints, and how it is stopped.

use std::{
    env, io,
    io::Write,
    net::{IpAddr, Ipv4Addr, SocketAddr},
    num::NonZeroU32,
    path::{Path, PathBuf},
};

use clap::Args;
use qrcode::{EcLevel, QrCode, render::unicode::Dense1x2};

use super::{Failure, values::checked};
use crate::{
    net::ServerUrl,
    server::{CannotOpen, CannotServe, Database, Ready, ServerOptions, USUAL_PORT},
    storage::Folder,
    words::{Cause, Words, say},
};

#[derive(Debug, Args)]
pub(super) struct ServeArgs {
    /// Where to listen, for anyone who can reach it. Port 0 takes any that is free [port 8080, for the local network only]
    #[arg(long, value_name = "ADDRESS:PORT")]
    listen: Option<SocketAddr>,
    /// An SQLite file, or a postgres:// URL that several servers can share [rooms.sqlite in the data folder]
    #[arg(long, value_name = "FILE|URL")]
    database: Option<PathBuf>,
    /// The built site [site/ beside the program, or else dist/]
    #[arg(long, value_name = "DIR")]
    site: Option<PathBuf>,
    /// The address for links and QR codes, when players come through a proxy or a tunnel
    #[arg(long, value_name = "URL", value_parser = checked::<ServerUrl>)]
    public_url: Option<ServerUrl>,
    /// Believe this proxy's X-Forwarded-For. Repeat it for each
    #[arg(long, value_name = "ADDRESS")]
    trusted_proxy: Vec<IpAddr>,
    /// Answer /metrics, for Prometheus
    #[arg(long)]
    metrics: bool,
    /// For the project's own tests and benchmarks: waits and lifetimes this many times shorter
    #[arg(long, hide = true, default_value = "1")]
    pace: NonZeroU32,
}

pub(super) fn run(args: ServeArgs, words: &Words, out: &mut impl Write) -> Result<(), Failure> {
    let options: ServerOptions = options(args, words)?;
    let logs =
        tracing_subscriber::fmt().with_writer(io::stderr).with_target(false).with_ansi(false);
    logs.init();
    tokio::runtime::Runtime::new()?.block_on(async {
        let stop = stop_signal()?;
        let ready = Ready::new(options.clone()).await;
        let ready = ready.map_err(|cause| Failure::Refused(explain(&cause, &options, words)))?;
        // A script may read the first line and no more, and that must not stop the server.
        let _ = out.write_all(welcome(&ready, &options, words).as_bytes());
        let _ = out.flush();
        ready.serve_until(stop).await;
        Ok(())
    })
}

fn options(args: ServeArgs, words: &Words) -> Result<ServerOptions, Failure> {
    Ok(ServerOptions {
        listen: args.listen,
        database: database(args.database, words)?,
        site: site(args.site, words)?,
        public_url: args.public_url,
        trusted_proxies: args.trusted_proxy,
        has_metrics: args.metrics,
        pace: args.pace,
    })
}

fn database(given: Option<PathBuf>, words: &Words) -> Result<Database, Failure> {
    let Some(given) = given else {
        let file = Folder::for_user().place_for("rooms.sqlite").map(Database::Sqlite);
        let refuse = |error: io::Error| say!(words, "serve-no-folder", cause = error.clause(words));
        return file.map_err(|error| Failure::Refused(refuse(error)));
    };
    match given.to_str().and_then(|url| Some((url, url.split_once("://")?.0))) {
        Some((url, "postgres" | "postgresql")) => Ok(Database::Postgres(url.to_owned())),
        Some(_) => Err(Failure::WrongCall(say!(words, "serve-other-database"))),
        None => Ok(Database::Sqlite(given)),
    }
}

fn site(given: Option<PathBuf>, words: &Words) -> Result<Option<PathBuf>, Failure> {
    let is_site = |folder: &Path| folder.join("index.html").is_file();
    match given {
        Some(folder) if is_site(&folder) => Ok(Some(folder)),
        Some(folder) => Err(Failure::Refused(say!(
            words,
            "serve-not-a-site",
            folder = folder.display().to_string()
        ))),
        None => {
            let beside = env::current_exe().map(|program| program.with_file_name("site"));
            Ok(beside.into_iter().chain(["dist".into()]).find(|folder| is_site(folder)))
        }
    }
}

fn explain(cause: &CannotServe, options: &ServerOptions, words: &Words) -> String {
    let place = match &options.database {
        Database::Sqlite(file) => file.display().to_string(),
        Database::Postgres(_) => "PostgreSQL".to_owned(),
    };
    match cause {
        CannotServe::Listen(error) => {
            let usual: SocketAddr = (Ipv4Addr::UNSPECIFIED, USUAL_PORT).into();
            say!(
                words,
                "serve-cannot-listen",
                address = options.listen.unwrap_or(usual).to_string(),
                cause = error.clause(words)
            )
        }
        CannotServe::Database(CannotOpen::Storage(error)) => {
            say!(words, "serve-cannot-store", place = place, cause = error.to_string())
        }
        CannotServe::Database(CannotOpen::InUse) => say!(words, "serve-in-use", place = place),
        &CannotServe::Database(CannotOpen::LaterSchema { found, known }) => {
            say!(words, "serve-later-schema", place = place, found = found, known = known)
        }
    }
}

fn welcome(ready: &Ready, options: &ServerOptions, words: &Words) -> String {
    let plain = |server: &ServerUrl| server.as_str().trim_end_matches('/').to_owned();
    let [first, others @ ..] = ready.addresses() else { unreachable!("it listens somewhere") };
    let mut lines = vec![say!(words, "serve-listening", address = plain(first))];
    lines.extend(others.iter().map(|other| say!(words, "serve-also", address = plain(other))));
    if options.site.is_none() {
        lines.push(say!(words, "serve-no-site"));
    } else if let Ok(code) = QrCode::with_error_correction_level(ready.home().as_str(), EcLevel::L)
    {
        lines.push(say!(words, "serve-scan", address = ready.home().as_str()));
        // Most terminals are dark, so it is the light squares that are printed.
        let mut picture = code.render::<Dense1x2>();
        lines.push(picture.dark_color(Dense1x2::Light).light_color(Dense1x2::Dark).build());
    }
    lines.push(audience(options, words));
    lines.push(say!(words, "serve-how-to-stop"));
    lines.join("\n") + "\n"
}

fn audience(options: &ServerOptions, words: &Words) -> String {
    if options.is_local_only() {
        say!(words, "serve-local-only")
    } else {
        say!(words, "serve-everyone")
    }
}

#[cfg(unix)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let (mut interrupt, mut end) =
        (signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?);
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = end.recv() => {}
        }
    })
}

#[cfg(not(unix))]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    Ok(async {
        let _ = tokio::signal::ctrl_c().await;
    })
}

#[cfg(test)]
mod tests {
    use clap::{Command, FromArgMatches};

    use super::*;
    use crate::words::Language;

    #[test]
    fn only_the_local_network_is_answered_until_an_option_says_where_players_come_from() {
        let words = Words::of(Language::default());
        for (given, is_local_only) in [
            ("--metrics", true),
            ("--listen 0.0.0.0:8080", false),
            ("--public-url https://garden.test", false),
            ("--trusted-proxy 10.0.0.2", false),
        ] {
            let line = format!("serve --database unopened {given}");
            let given =
                ServeArgs::augment_args(Command::new("serve")).get_matches_from(line.split(' '));
            let args = ServeArgs::from_arg_matches(&given).unwrap();
            let Ok(options) = options(args, &words) else { panic!("{line} is refused") };
            assert_eq!(options.is_local_only(), is_local_only, "{line}");
            assert_eq!(audience(&options, &words).contains("local network"), is_local_only);
        }
    }
}
