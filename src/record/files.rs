//! Records and saves as files.

use std::{
    fs::{self, File},
    io::{self, Read, Write},
    path::{Path, PathBuf},
};

use atomic_write_file::AtomicWriteFile;

use super::{LARGEST_BYTES, Record, RecordError, Shelf};

impl Record {
    pub(crate) fn read_file(path: &Path) -> Result<Self, RecordError> {
        Self::parse(&read_text(path)?)
    }
}

fn read_text(path: &Path) -> Result<String, RecordError> {
    let mut bytes: Vec<u8> = Vec::new();
    File::open(path)?.take(LARGEST_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    if bytes.len() > LARGEST_BYTES {
        return Err(RecordError::TooLarge);
    }
    let (text, _, had_errors) = encoding_rs::UTF_8.decode(&bytes);
    if had_errors { Err(RecordError::NotText) } else { Ok(text.into_owned()) }
}

/// A kill or a full disk leaves the old file whole.
pub(crate) fn write_file(path: &Path, text: &str) -> io::Result<()> {
    let mut file = AtomicWriteFile::open(path)?;
    file.write_all(text.as_bytes())?;
    file.commit()
}

/// Made when something is first written to it. `None` if the platform names no data folder.
#[derive(Clone, Debug)]
pub(crate) struct Folder(Option<PathBuf>);

impl Folder {
    pub(crate) fn for_user() -> Self {
        dirs::data_dir().map_or(Self(None), |data| Self::at(data.join("nancys-garden")))
    }

    pub(crate) fn at(path: PathBuf) -> Self {
        Self(Some(path))
    }

    pub(crate) fn path(&self) -> io::Result<&Path> {
        self.0.as_deref().ok_or_else(|| io::Error::other("this account has no data folder"))
    }

    /// `{stem}-1.json`, or the first after it that nothing here is called.
    pub(crate) fn unused_name(&self, stem: &str) -> String {
        let is_used = |name: &str| self.path().is_ok_and(|folder| folder.join(name).exists());
        let mut names = (1_u64..).map(|number| format!("{stem}-{number}.json"));
        names.find(|name| !is_used(name)).expect("the numbers do not run out")
    }
}

impl Shelf for Folder {
    fn read(&self, name: &str) -> io::Result<Option<String>> {
        match read_text(&self.path()?.join(name)) {
            Ok(text) => Ok(Some(text)),
            Err(RecordError::Unreadable(error)) if error.kind() == io::ErrorKind::NotFound => {
                Ok(None)
            }
            Err(RecordError::Unreadable(error)) => Err(error),
            Err(error) => Err(io::Error::new(io::ErrorKind::InvalidData, error)),
        }
    }

    fn write(&self, name: &str, text: &str) -> io::Result<()> {
        let folder = self.path()?;
        fs::create_dir_all(folder)?;
        write_file(&folder.join(name), text)
    }

    fn move_aside(&self, name: &str) -> io::Result<String> {
        let folder = self.path()?;
        let aside = self.unused_name(&format!("{}-set-aside", name.trim_end_matches(".json")));
        fs::rename(folder.join(name), folder.join(&aside))?;
        Ok(aside)
    }
}
