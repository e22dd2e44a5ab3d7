//! Files, and the folder of saves.

use std::fs;

use super::*;
use crate::{
    record::LARGEST_BYTES,
    words::{Cause, Words},
};

#[test]
fn a_record_opens_however_windows_saved_it() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("game.json");
    let with_mark = format!("\u{FEFF}{WON}");
    let utf16 = with_mark.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [with_mark.into_bytes(), utf16] {
        fs::write(&path, bytes).unwrap();
        assert_eq!(read_record(&path).unwrap().to_json(), WON);
    }
    fs::write(&path, encoding_rs::WINDOWS_1252.encode(WON).0).unwrap();
    assert!(matches!(read_record(&path), Err(RecordError::NotText)));
}

#[test]
fn a_picture_is_refused_in_a_players_words() {
    let refusal = read_record_from(&b"\x89PNG\r\n\x1A\n"[..]).unwrap_err();
    assert!(refusal.clause(&Words::english()).contains("picture"));
}

#[test]
fn a_folder_is_made_by_its_first_write() {
    let home = tempfile::tempdir().unwrap();
    let store = Folder::at(home.path().join("data/game"));
    assert_eq!(store.read("save.json").unwrap(), None);
    assert!(!home.path().join("data").exists());
    store.write("save.json", "old").unwrap();
    store.write("save.json", "new").unwrap();
    assert_eq!(store.read("save.json").unwrap().as_deref(), Some("new"));
}

#[test]
fn what_is_moved_aside_keeps_its_bytes_and_overwrites_nothing() {
    let home = tempfile::tempdir().unwrap();
    let store = Folder::at(home.path().to_owned());
    let contents = [[0xFF, 1], [0xFF, 2]];
    let names = contents.map(|bytes| {
        fs::write(home.path().join("save.json"), bytes).unwrap();
        assert_eq!(store.read("save.json").unwrap_err().kind(), io::ErrorKind::InvalidData);
        store.move_aside("save.json").unwrap()
    });
    assert_eq!(names.map(|name| fs::read(home.path().join(name)).unwrap()), contents);
    assert_eq!(store.read("save.json").unwrap(), None);
}

#[test]
fn nothing_is_written_that_could_not_be_read() {
    let home = tempfile::tempdir().unwrap();
    let path = home.path().join("game.json");
    write_file(&path, WON).unwrap();
    let error = write_file(&path, &" ".repeat(LARGEST_BYTES + 1)).unwrap_err();
    assert_eq!(error.kind(), io::ErrorKind::FileTooLarge);
    assert_eq!(fs::read_to_string(&path).unwrap(), WON);
}

#[cfg(unix)]
#[test]
fn a_link_is_written_through_and_its_target_keeps_its_mode() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let home = tempfile::tempdir().unwrap();
    let (link, target) = (home.path().join("settings.json"), home.path().join("synced/mine.json"));
    fs::create_dir(home.path().join("synced")).unwrap();
    symlink("synced/mine.json", &link).unwrap();
    let store = Folder::at(home.path().to_owned());
    store.write("settings.json", "first").unwrap();
    fs::set_permissions(&target, PermissionsExt::from_mode(0o600)).unwrap();
    store.write("settings.json", "second").unwrap();
    assert!(link.is_symlink());
    assert_eq!(fs::read_to_string(&target).unwrap(), "second");
    assert_eq!(fs::metadata(&target).unwrap().permissions().mode() & 0o777, 0o600);
    store.remove("settings.json").unwrap();
    assert!(link.is_symlink() && !target.exists());
}

#[test]
fn a_chosen_file_that_someone_else_has_changed_is_left_to_them() {
    let home = tempfile::tempdir().unwrap();
    let (path, record) = (home.path().join("game.json"), game(1, 0));
    let saving = Saving::to_file(path.clone(), Writing::Here);
    saving.note(&record.cut(1), false);
    fs::write(&path, WON).unwrap();
    saving.note(&record.cut(2), false);
    assert_eq!(saving.take_failure().unwrap().kind(), io::ErrorKind::AlreadyExists);
    assert_eq!(fs::read_to_string(&path).unwrap(), WON);
}

#[test]
fn a_resumed_file_is_recorded_to_only_if_nobody_has_played_on_in_it() {
    let home = tempfile::tempdir().unwrap();
    let (path, record) = (home.path().join("game.json"), game(1, 0));
    for (steps_in_file, is_saved) in [(4, true), (5, false)] {
        fs::write(&path, record.cut(steps_in_file).to_json().replace('\n', "")).unwrap();
        let saving = Saving::to_file(path.clone(), Writing::Here);
        saving.note(&record.cut(4), false);
        assert_eq!(saving.is_saved(), is_saved);
        assert_eq!(read_record(&path).unwrap(), record.cut(steps_in_file));
    }
}

#[test]
fn a_read_only_save_is_respected_and_stops_no_game_being_kept() {
    let home = tempfile::tempdir().unwrap();
    let games = Games::new(Arc::new(Folder::at(home.path().to_owned())));
    let path = home.path().join("save.json");
    fs::write(&path, UNFINISHED).unwrap();
    let mut permissions = fs::metadata(&path).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(&path, permissions).unwrap();
    games.delete(games.list().games[0].id).unwrap();

    let record = game(1, 0);
    let saving = begin(&games, &record.cut(0));
    for steps in 1..5 {
        saving.note(&record.cut(steps), false);
        assert!(saving.is_saved());
        assert_eq!(records(&games), [record.cut(steps)], "the deleted game stays gone");
    }
    assert_eq!(fs::read_to_string(&path).unwrap(), UNFINISHED);
}

#[test]
fn games_begun_at_the_same_moment_in_one_folder_are_all_kept() {
    let home = tempfile::tempdir().unwrap();
    let open = || Games::new(Arc::new(Folder::at(home.path().to_owned())));
    let windows = [1, 2, 3, 4, 5, 6].map(|seed| (open(), game(seed, 0).cut(3)));
    std::thread::scope(|scope| {
        for (games, record) in &windows {
            scope.spawn(move || assert!(begin(games, record).is_saved()));
        }
    });
    let kept = records(&open());
    assert_eq!(kept.len(), windows.len());
    assert!(windows.iter().all(|(_, record)| kept.contains(record)));
}

#[cfg(unix)]
#[test]
fn the_data_folder_and_its_files_are_private() {
    use std::os::unix::fs::PermissionsExt;
    let home = tempfile::TempDir::new().unwrap();
    let (folder, file) = (home.path().join("data"), home.path().join("data/rooms.json"));
    let mode = |path: &std::path::Path| fs::metadata(path).unwrap().permissions().mode() & 0o777;
    Folder::at(folder.clone()).write("rooms.json", "old").unwrap();
    assert_eq!((mode(&folder), mode(&file)), (0o700, 0o600));
    fs::set_permissions(&file, fs::Permissions::from_mode(0o644)).unwrap();
    Folder::at(folder).write("rooms.json", "new").unwrap();
    assert_eq!(mode(&file), 0o600);
}
