//! The data folder of a desktop.

use std::{
    env,
    fs::{self, DirBuilder, File},
    io,
    path::{Path, PathBuf},
};

use super::{
    Store,
    files::{Readers, read_file, remove_file, sweep_beside, unless_absent, write_for},
};

const LOCK: &str = ".lock";
const FOLDER_VARIABLE: &str = "NANCYS_GARDEN_DATA";

/// Made when it is first written to or locked. `None` if the platform names no data folder.
#[derive(Clone, Debug)]
pub(crate) struct Folder(Option<PathBuf>);

impl Folder {
    pub(crate) fn for_user() -> Self {
        let named = env::var_os(FOLDER_VARIABLE).filter(|it| !it.is_empty()).map(PathBuf::from);
        let usual = || {
            let folder: PathBuf = dirs::data_dir()?.join("nancys-garden");
            // It holds children's names and the tokens of rooms. One that is not there yet is made so.
            #[cfg(unix)]
            let _ =
                fs::set_permissions(&folder, std::os::unix::fs::PermissionsExt::from_mode(0o700));
            Some(folder)
        };
        named.or_else(usual).map_or(Self(None), Self::at)
    }

    /// Sweeps away the temporary files that kills have left there.
    pub(crate) fn at(path: PathBuf) -> Self {
        sweep_beside(&path.join(LOCK));
        Self(Some(path))
    }

    pub(crate) fn path(&self) -> io::Result<&Path> {
        self.0.as_deref().ok_or_else(|| io::ErrorKind::NotFound.into())
    }

    /// Where a file of this name goes, in a folder that now exists.
    pub(crate) fn place_for(&self, name: &str) -> io::Result<PathBuf> {
        let folder = self.path()?;
        make_private_folder(folder)?;
        Ok(folder.join(name))
    }

    /// `a-1.json` for `a.json`, or the first after it that nothing here is called.
    pub(crate) fn unused_name(&self, name: &str) -> String {
        let (stem, ending) = name.split_at(name.rfind('.').unwrap_or(name.len()));
        let is_used = |name: &str| self.path().is_ok_and(|folder| folder.join(name).exists());
        let mut names = (1_u64..).map(|number| format!("{stem}-{number}{ending}"));
        names.find(|name| !is_used(name)).expect("the numbers do not run out")
    }

    /// Held until the file is dropped, or the process ends.
    fn lock(&self) -> io::Result<File> {
        let file =
            File::options().create(true).truncate(false).write(true).open(self.place_for(LOCK)?)?;
        file.lock()?;
        Ok(file)
    }
}

/// One that is there already is left as it is.
pub(crate) fn make_private_folder(path: &Path) -> io::Result<()> {
    let mut builder: DirBuilder = DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(path)
}

impl Store for Folder {
    fn read(&self, name: &str) -> io::Result<Option<String>> {
        read_file(&self.path()?.join(name))
    }

    fn write(&self, name: &str, text: &str) -> io::Result<()> {
        write_for(Readers::OnlyTheOwner, &self.place_for(name)?, text)
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        remove_file(&self.path()?.join(name))
    }

    fn names(&self) -> io::Result<Vec<String>> {
        let entries = unless_absent(fs::read_dir(self.path()?))?.into_iter().flatten();
        let names = entries.map(|entry| Ok(entry?.file_name().to_string_lossy().into_owned()));
        names
            .filter(|name| !matches!(name, Ok::<String, _>(name) if name.starts_with('.')))
            .collect()
    }

    fn move_aside(&self, name: &str) -> io::Result<String> {
        let folder = self.path()?;
        let aside = self.unused_name(&format!("{}-set-aside.json", name.trim_end_matches(".json")));
        fs::rename(folder.join(name), folder.join(&aside))?;
        Ok(aside)
    }

    fn exclusively(&self, work: &mut dyn FnMut()) {
        // Where there are no locks, saving without one is better than not saving.
        let _held = self.lock();
        work();
    }
}
