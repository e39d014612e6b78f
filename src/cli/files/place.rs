//! Where a path leads, however it is spelt, and replacing what is there in one step.

use std::fs::{self, File, Metadata};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

/// A file or a folder, which need not exist yet.
pub struct Place {
    /// Absolute, with no link and no `..`.
    path: PathBuf,
    found: Option<Metadata>,
}

impl Place {
    pub fn of(path: &Path) -> io::Result<Self> {
        let path = resolve(&std::path::absolute(path)?)?;
        Ok(Self { found: fs::metadata(&path).ok(), path })
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn exists(&self) -> bool {
        self.found.is_some()
    }

    /// Whether the two are one, be it by a hard link.
    pub fn is(&self, other: &Self) -> bool {
        #[cfg(unix)]
        if let (Some(this), Some(other)) = (&self.found, &other.found) {
            use std::os::unix::fs::MetadataExt;
            return (this.dev(), this.ino()) == (other.dev(), other.ino());
        }
        self.path == other.path
    }

    /// Like [`Self::is`], but mindful that many disks ignore case, which shows only once a file exists.
    pub fn may_be(&self, other: &Self) -> bool {
        let folded = |place: &Self| place.path.to_string_lossy().to_lowercase();
        self.is(other) || folded(self) == folded(other)
    }

    pub fn is_inside(&self, folder: &Self) -> bool {
        self.path.starts_with(&folder.path)
    }

    /// Fails as [`Self::replace`] would, or as a plain write would, but changes nothing.
    pub fn try_writing(&self) -> io::Result<()> {
        if self.exists() {
            File::options().append(true).open(&self.path)?;
        }
        self.draft().map(drop)
    }

    /// Whatever goes wrong, the file has either all of `contents` or all that it had.
    pub fn replace(&self, contents: &[u8]) -> io::Result<()> {
        let mut draft = self.draft()?;
        if let Some(old) = &self.found {
            draft.as_file().set_permissions(old.permissions())?;
        }
        draft.as_file_mut().write_all(contents)?;
        draft.as_file().sync_all()?;
        draft.persist(&self.path)?;
        Ok(())
    }

    /// A new file beside this one, since a rename cannot cross from one disk to another.
    fn draft(&self) -> io::Result<NamedTempFile> {
        let folder = self.path.parent().ok_or(ErrorKind::IsADirectory)?;
        // Made by us, it has the usual permissions, and an error does not name it.
        tempfile::Builder::new().prefix(".queens-").make_in(folder, |path| File::create_new(path))
    }
}

/// Follows the links in an absolute path, as far as it exists.
fn resolve(path: &Path) -> io::Result<PathBuf> {
    path.canonicalize().or_else(|error| match (error.kind(), path.parent(), path.file_name()) {
        (ErrorKind::NotFound, Some(folder), Some(name)) => match fs::read_link(path) {
            Ok(target) => resolve(&folder.join(target)),
            Err(_) => Ok(resolve(folder)?.join(name)),
        },
        _ => Err(error),
    })
}
