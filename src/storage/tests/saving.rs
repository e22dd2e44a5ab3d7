//! When the game in play is written, and what is told when it cannot be.

use std::sync::mpsc;

use super::*;
use crate::storage::saving::Destination;

struct WriteWith<F>(F);

impl<F: Fn(String) -> io::Result<()> + Send + 'static> Destination for WriteWith<F> {
    fn write(&mut self, record: &Record, _finished: bool) -> io::Result<()> {
        self.0(record.to_json())
    }
}

#[derive(Default)]
struct Disk {
    is_full: bool,
    writes: Vec<String>,
}

fn saving_to_a_disk() -> (Saving, Arc<Mutex<Disk>>) {
    let disk = Arc::<Mutex<Disk>>::default();
    let shared = disk.clone();
    let write = WriteWith(move |text| {
        let mut disk = shared.lock().unwrap();
        if disk.is_full {
            return Err(io::ErrorKind::StorageFull.into());
        }
        disk.writes.push(text);
        Ok(())
    });
    (Saving::to(write, Writing::Here), disk)
}

#[test]
fn a_short_game_is_saved_at_every_step() {
    let (saving, disk) = saving_to_a_disk();
    let record = Record::parse(WON).unwrap();
    for steps in 0..=record.step_count() {
        saving.note(&record.cut(steps), false);
        assert_eq!(disk.lock().unwrap().writes[steps..], [record.cut(steps).to_json()]);
        assert!(!saving.tick());
    }
}

#[test]
fn a_long_game_waits_between_saves_until_it_is_due_or_flushed() {
    let (record, _) = whole_game(Setup::of_people(24, 10, 1), 0);
    let [earlier, later] = [2, 1].map(|back| record.cut(record.step_count() - back));
    assert!(earlier.turn_count() > 1000);
    let (saving, disk) = saving_to_a_disk();
    saving.note(&earlier, false);
    saving.note(&later, false);
    while saving.tick() {
        std::thread::sleep(std::time::Duration::from_millis(20));
    }
    assert_eq!(disk.lock().unwrap().writes, [earlier.to_json(), later.to_json()]);

    for _ in 0..100 {
        saving.note(&record, false);
    }
    saving.clone().flush();
    assert!(saving.is_saved());
    let disk = disk.lock().unwrap();
    assert_eq!(disk.writes.last(), Some(&record.to_json()));
    assert!(disk.writes.len() < 50, "{} writes", disk.writes.len());
}

#[test]
fn a_full_disk_is_reported_once_and_saving_goes_on_when_it_has_room() {
    let (saving, disk) = saving_to_a_disk();
    let record = Record::parse(WON).unwrap();
    disk.lock().unwrap().is_full = true;
    let failures = [1, 2, usize::MAX].map(|steps| {
        saving.note(&record.cut(steps), false);
        saving.take_failure().map(|error| error.kind())
    });
    assert_eq!(failures, [Some(io::ErrorKind::StorageFull), None, None]);
    assert!(!saving.is_saved() && !saving.tick());

    disk.lock().unwrap().is_full = false;
    saving.flush();
    assert_eq!(disk.lock().unwrap().writes, [WON]);

    disk.lock().unwrap().is_full = true;
    saving.note(&record, true);
    assert!(saving.take_failure().is_some(), "a new run of failures is told too");
}

#[test]
fn the_worker_writes_a_long_game_without_being_asked_again() {
    let (record, _) = whole_game(Setup::of_people(24, 10, 1), 0);
    let (written, writes) = mpsc::channel::<String>();
    let write = WriteWith(move |text| written.send(text).map_err(io::Error::other));
    let saving = Saving::to(write, Writing::OnAnotherThread);
    for position in [2, 1].map(|back| record.cut(record.step_count() - back)) {
        saving.note(&position, false);
        assert!(writes.recv().unwrap() == position.to_json());
    }
}

#[test]
fn a_slow_disk_holds_up_no_step_and_ends_with_the_latest() {
    let (let_through, turnstile) = mpsc::channel::<()>();
    let (written, writes) = mpsc::channel::<String>();
    let write = WriteWith(move |text| {
        // It waits here until the sender is dropped.
        let _ = turnstile.recv();
        written.send(text).map_err(io::Error::other)
    });
    let saving = Saving::to(write, Writing::OnAnotherThread);
    let record = Record::parse(WON).unwrap();
    for steps in 0..=record.step_count() {
        saving.note(&record.cut(steps), false);
    }
    assert!(saving.tick() && writes.try_recv().is_err());

    drop(let_through);
    saving.flush();
    assert!(saving.is_saved());
    assert_eq!(writes.try_iter().last(), Some(record.to_json()));
}
