//! Files, the folder of saves, and when the automatic save writes.

use std::{
    fs, io,
    sync::{Arc, Mutex, mpsc},
};

use super::*;

#[test]
fn a_record_opens_however_windows_saved_it() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("game.json");
    let with_mark = format!("\u{FEFF}{WON}");
    let utf16 = with_mark.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [with_mark.into_bytes(), utf16] {
        fs::write(&path, bytes).unwrap();
        assert_eq!(Record::read_file(&path).unwrap().to_json(), WON);
    }
    fs::write(&path, encoding_rs::WINDOWS_1252.encode(WON).0).unwrap();
    assert!(matches!(Record::read_file(&path), Err(RecordError::NotText)));
}

#[test]
fn a_folder_is_made_by_its_first_write() {
    let home = tempfile::tempdir().unwrap();
    let shelf = Folder::at(home.path().join("data/game"));
    assert_eq!(shelf.read("save.json").unwrap(), None);
    assert!(!home.path().join("data").exists());
    shelf.write("save.json", "old").unwrap();
    shelf.write("save.json", "new").unwrap();
    assert_eq!(shelf.read("save.json").unwrap().as_deref(), Some("new"));
}

#[test]
fn what_is_moved_aside_keeps_its_bytes_and_overwrites_nothing() {
    let home = tempfile::tempdir().unwrap();
    let shelf = Folder::at(home.path().to_owned());
    let contents = [[0xFF, 1], [0xFF, 2]];
    let names = contents.map(|bytes| {
        fs::write(home.path().join("save.json"), bytes).unwrap();
        assert_eq!(shelf.read("save.json").unwrap_err().kind(), io::ErrorKind::InvalidData);
        shelf.move_aside("save.json").unwrap()
    });
    assert_eq!(names.map(|name| fs::read(home.path().join(name)).unwrap()), contents);
    assert_eq!(shelf.read("save.json").unwrap(), None);
}

#[derive(Default)]
struct Disk {
    is_full: bool,
    writes: Vec<String>,
}

fn autosave_on_a_disk() -> (Autosave, Arc<Mutex<Disk>>) {
    let disk = Arc::<Mutex<Disk>>::default();
    let shared = disk.clone();
    let autosave = Autosave::new(Writing::Here, move |text| {
        let mut disk = shared.lock().unwrap();
        if disk.is_full {
            return Err(io::ErrorKind::StorageFull.into());
        }
        disk.writes.push(text.to_owned());
        Ok(())
    });
    (autosave, disk)
}

#[test]
fn a_short_game_is_saved_at_every_step() {
    let (autosave, disk) = autosave_on_a_disk();
    let record = Record::parse(WON).unwrap();
    for steps in 0..=record.step_count() {
        autosave.note(&record.cut(steps));
        assert_eq!(disk.lock().unwrap().writes[steps..], [record.cut(steps).to_json()]);
        assert!(!autosave.tick());
    }
}

#[test]
fn a_long_game_waits_between_saves_until_it_is_due_or_flushed() {
    let (record, _) = whole_game(Setup::of_people(24, 10, 1), 0);
    let [earlier, later] = [2, 1].map(|back| record.cut(record.step_count() - back));
    assert!(earlier.turn_count() > 1000);
    let (autosave, disk) = autosave_on_a_disk();
    autosave.note(&earlier);
    autosave.note(&later);
    while autosave.tick() {
        std::thread::sleep(std::time::Duration::from_millis(20));
    }
    assert_eq!(disk.lock().unwrap().writes, [earlier.to_json(), later.to_json()]);

    (0..100).for_each(|_| autosave.note(&record));
    autosave.clone().flush();
    assert!(autosave.is_saved());
    let disk = disk.lock().unwrap();
    assert_eq!(disk.writes.last(), Some(&record.to_json()));
    assert!(disk.writes.len() < 50, "{} writes", disk.writes.len());
}

#[test]
fn a_full_disk_is_reported_once_and_saving_goes_on_when_it_has_room() {
    let (autosave, disk) = autosave_on_a_disk();
    let record = Record::parse(WON).unwrap();
    disk.lock().unwrap().is_full = true;
    let failures = [1, 2, usize::MAX].map(|steps| {
        autosave.note(&record.cut(steps));
        autosave.take_failure().map(|error| error.kind())
    });
    assert_eq!(failures, [Some(io::ErrorKind::StorageFull), None, None]);
    assert!(!autosave.is_saved() && !autosave.tick());

    disk.lock().unwrap().is_full = false;
    autosave.flush();
    assert_eq!(disk.lock().unwrap().writes, [WON]);
}

#[test]
fn a_slow_disk_holds_up_no_step_and_ends_with_the_latest() {
    let (let_through, turnstile) = mpsc::channel::<()>();
    let (written, writes) = mpsc::channel::<String>();
    let autosave = Autosave::new(Writing::OnAnotherThread, move |text| {
        // It waits here until the sender is dropped.
        let _ = turnstile.recv();
        written.send(text.to_owned()).map_err(io::Error::other)
    });
    let record = Record::parse(WON).unwrap();
    (0..=record.step_count()).for_each(|steps| autosave.note(&record.cut(steps)));
    assert!(autosave.tick() && writes.try_recv().is_err());

    drop(let_through);
    autosave.flush();
    assert!(autosave.is_saved());
    assert_eq!(writes.try_iter().last(), Some(record.to_json()));
}
