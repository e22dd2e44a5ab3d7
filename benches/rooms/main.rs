//! The server under load, beside a bare relay. scripts/bench-rooms runs it, and docs/performance.md
//! has the method. It reads /proc, so it needs Linux.

mod audit;
mod churn;
mod crashes;
mod crowd;
mod flat_out;
mod late;
mod memory;
mod messages;
mod party;
mod postgres;
mod relay;
mod report;
mod server;
mod socket;
mod steady;
mod thinking;
mod usage;

use std::{num::NonZeroUsize, process::ExitCode, time::Duration};

use clap::{Parser, ValueEnum};
use tokio::time::{Instant, timeout};

use report::Report;

type Error = Box<dyn std::error::Error + Send + Sync>;
type Result<T = ()> = std::result::Result<T, Error>;

/// For anything that should take a moment.
const PATIENCE: Duration = Duration::from_secs(30);
const LONGEST_SECTION: Duration = Duration::from_mins(8);
const FEWEST_OPEN_FILES: u64 = 10_000;
const OPEN_FILES: u64 = 50_000;

#[derive(Parser)]
#[command(bin_name = "scripts/bench-rooms", about = "Measures the server under load")]
struct Args {
    /// Which to run [all]
    sections: Vec<Section>,
    /// The share of the rooms, seconds and kills to use. The budgets are for 100
    #[arg(long, default_value = "100", value_parser = clap::value_parser!(u8).range(1..=100))]
    percent: u8,
    /// How many rooms `steady` has
    #[arg(long, default_value = "5000")]
    rooms: NonZeroUsize,
    /// Be the relay, with this database
    #[arg(long, hide = true)]
    relay: Option<String>,
    /// `cargo bench` passes it, and `cargo test --benches` does not
    #[arg(long, hide = true)]
    bench: bool,
}

#[derive(Clone, Copy, ValueEnum)]
enum Section {
    Memory,
    Steady,
    FlatOut,
    Late,
    Thinking,
    Churn,
    Kills,
    Pair,
}

#[derive(Clone, Copy)]
struct Scale(u8);

impl Scale {
    fn of(self, full: usize) -> usize {
        (full * usize::from(self.0)).div_ceil(100)
    }
}

impl Section {
    async fn run(self, scale: Scale, rooms: usize) -> Result<Report> {
        match self {
            Self::Memory => memory::run(scale).await,
            Self::Steady => steady::run(scale, rooms).await,
            Self::Late => late::run(scale).await,
            Self::Thinking => thinking::run(scale).await,
            Self::FlatOut => flat_out::run(scale).await,
            Self::Churn => churn::run(scale).await,
            Self::Kills => crashes::kills(scale).await,
            Self::Pair => crashes::pair(scale).await,
        }
    }
}

#[tokio::main]
async fn main() -> ExitCode {
    let Err(error) = run(Args::parse()).await else { return ExitCode::SUCCESS };
    eprintln!("error: {error}");
    ExitCode::FAILURE
}

async fn run(args: Args) -> Result {
    sqlx::any::install_default_drivers();
    if let Some(database) = args.relay {
        return relay::serve(&database).await;
    }
    if !args.bench {
        return Ok(());
    }
    if rlimit::increase_nofile_limit(OPEN_FILES)? < FEWEST_OPEN_FILES {
        return Err(
            format!("it takes {FEWEST_OPEN_FILES} open files, so raise `ulimit -Hn`").into()
        );
    }
    let sections =
        if args.sections.is_empty() { Section::value_variants() } else { &args.sections };
    // Dropping a section stops the programs that it started.
    tokio::select! {
        outcome = measure(sections, Scale(args.percent), args.rooms.get()) => outcome,
        _ = tokio::signal::ctrl_c() => Err("interrupted".into()),
    }
}

async fn measure(sections: &[Section], scale: Scale, rooms: usize) -> Result {
    let mut failed = Vec::new();
    for section in sections {
        let name = section.to_possible_value().expect("none is hidden").get_name().to_owned();
        let began = Instant::now();
        let outcome = timeout(LONGEST_SECTION, section.run(scale, rooms)).await;
        let outcome = outcome.unwrap_or_else(|_| Err("it took too long".into()));
        match outcome.and_then(|report| report.print()) {
            Ok(()) => eprintln!("{name}: took {:.0?}\n", began.elapsed()),
            Err(error) => {
                eprintln!("{name}: {error}\n");
                failed.push(name);
            }
        }
    }
    if failed.is_empty() { Ok(()) } else { Err(format!("{} failed", failed.join(", ")).into()) }
}

fn random() -> u64 {
    getrandom::u64().expect("the operating system has a source of chance")
}
