//! `serve`: its options, what it prints, and how it is stopped.

use std::{
    io,
    io::Write,
    net::{IpAddr, SocketAddr},
    num::NonZeroU32,
    path::PathBuf,
};

use clap::Args;
use qrcode::{EcLevel, QrCode, render::unicode::Dense1x2};

use super::{Failure, values::checked};
use crate::{
    net::ServerUrl,
    server::{
        CannotOpen, CannotServe, Database, Domain, Https, Port, Ready, ServerOptions,
        USUAL_AUTHORITY, USUAL_PORT, is_site, usual_database, usual_site,
    },
    storage::{Folder, make_private_folder},
    words::{Cause, Words, say},
};

#[derive(Debug, Args)]
pub(super) struct ServeArgs {
    /// Where to listen, for anyone who can reach it. Port 0 takes any that is free [port 8080, for the local network only]
    #[arg(long, value_name = "ADDRESS:PORT")]
    listen: Option<SocketAddr>,
    /// Speak HTTPS on port 443, with a certificate for this name from Let's Encrypt, whose terms you thereby accept
    #[arg(long, value_name = "NAME", value_parser = checked::<Domain>)]
    domain: Option<Domain>,
    /// With --domain, where to get the certificate
    #[arg(long, value_name = "URL", requires = "domain", default_value = USUAL_AUTHORITY)]
    acme_directory: String,
    /// With --domain, where to redirect plain HTTP from [port 80]
    #[arg(long, value_name = "ADDRESS:PORT", requires = "domain")]
    redirect_from: Option<SocketAddr>,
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
    let database: Database = database(args.database, words)?;
    let https: Option<Https> = match args.domain {
        Some(domain) => Some(Https {
            domain,
            authority: args.acme_directory,
            folder: certificates(&database, words)?,
            plain: args.redirect_from.map_or(Port::everywhere(80), Port::from),
        }),
        None => None,
    };
    let usual_port: u16 = if https.is_some() { 443 } else { USUAL_PORT };
    let public_url: Option<ServerUrl> =
        args.public_url.or_else(|| Some(https.as_ref()?.domain.0.clone()));
    Ok(ServerOptions {
        port: args.listen.map_or(Port::everywhere(usual_port), Port::from),
        // Until the host says where players come from.
        is_local_only: args.listen.is_none()
            && public_url.is_none()
            && args.trusted_proxy.is_empty(),
        https,
        database,
        site: site(args.site, words)?,
        public_url,
        trusted_proxies: args.trusted_proxy,
        has_metrics: args.metrics,
        pace: args.pace,
    })
}

fn certificates(database: &Database, words: &Words) -> Result<PathBuf, Failure> {
    let folder: io::Result<PathBuf> = match database {
        Database::Sqlite(file) => Ok(file.with_file_name("certificates")),
        Database::Postgres(_) => Folder::for_user().place_for("certificates"),
    };
    folder.and_then(|folder: PathBuf| make_private_folder(&folder).map(|()| folder)).map_err(
        |error: io::Error| {
            Failure::Refused(say!(words, "serve-no-certificate", cause = error.clause(words)))
        },
    )
}

fn database(given: Option<PathBuf>, words: &Words) -> Result<Database, Failure> {
    let Some(given) = given else {
        let refuse = |error: io::Error| say!(words, "serve-no-folder", cause = error.clause(words));
        return usual_database(&Folder::for_user())
            .map_err(|error| Failure::Refused(refuse(error)));
    };
    match given.to_str().and_then(|url| Some((url, url.split_once("://")?.0))) {
        Some((url, "postgres" | "postgresql")) => Ok(Database::Postgres(url.to_owned())),
        Some(_) => Err(Failure::WrongCall(say!(words, "serve-other-database"))),
        None => Ok(Database::Sqlite(given)),
    }
}

fn site(given: Option<PathBuf>, words: &Words) -> Result<Option<PathBuf>, Failure> {
    match given {
        Some(folder) if is_site(&folder) => Ok(Some(folder)),
        Some(folder) => Err(Failure::Refused(say!(
            words,
            "serve-not-a-site",
            folder = folder.display().to_string()
        ))),
        None => Ok(usual_site()),
    }
}

fn explain(cause: &CannotServe, options: &ServerOptions, words: &Words) -> String {
    let place = match &options.database {
        Database::Sqlite(file) => file.display().to_string(),
        Database::Postgres(_) => "PostgreSQL".to_owned(),
    };
    match cause {
        CannotServe::Listen(error) => say!(
            words,
            "serve-cannot-listen",
            address = options.port.address().to_string(),
            cause = error.clause(words)
        ),
        CannotServe::Certificate(error) => {
            say!(words, "serve-no-certificate", cause = error.to_string())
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
    if options.https.is_none() {
        lines.extend(others.iter().map(|other| say!(words, "serve-also", address = plain(other))));
    }
    if options.site.is_none() {
        lines.push(say!(words, "serve-no-site"));
    } else if let Ok(code) = QrCode::with_error_correction_level(ready.home().as_str(), EcLevel::L)
    {
        lines.push(say!(words, "serve-scan", address = ready.home().as_str()));
        // Most terminals are dark, so it is the light squares that are printed.
        let mut picture = code.render::<Dense1x2>();
        lines.push(picture.dark_color(Dense1x2::Light).light_color(Dense1x2::Dark).build());
    }
    if ready.home().is_local() {
        lines.push(say!(words, "serve-local-link"));
    }
    lines.push(audience(options, words));
    lines.push(say!(words, "serve-how-to-stop"));
    lines.join("\n") + "\n"
}

fn audience(options: &ServerOptions, words: &Words) -> String {
    match &options.https {
        Some(https) => say!(words, "serve-certifying", domain = https.domain.0.name()),
        None if options.is_local_only => say!(words, "serve-local-only"),
        None => say!(words, "serve-everyone"),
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
            assert_eq!(options.is_local_only, is_local_only, "{line}");
            assert_eq!(audience(&options, &words).contains("local network"), is_local_only);
        }
    }
}
