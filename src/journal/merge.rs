//! Reading journals into a ledger: which files, which headers, and what each line is.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use super::format::{Header, Line};
use super::reader::Reader;
use super::{JournalError, Ledger, Record, Refusal};
use crate::count::Scheme;

/// How a file ends.
pub(super) struct Ending {
    pub lines: u64,
    pub last_is_damaged: bool,
}

/// The `*.journal` files in a folder, in order of name, for [`Ledger::merge`].
///
/// Anything else with such a name is refused, since reading a named pipe could wait for ever.
pub fn files_in(folder: impl AsRef<Path>) -> Result<Vec<PathBuf>, JournalError> {
    let folder = folder.as_ref();
    let paths = folder.read_dir().and_then(|all| all.map(|entry| Ok(entry?.path())).collect());
    let mut paths: Vec<PathBuf> = paths.map_err(JournalError::reading(folder))?;
    paths.retain(|path| path.extension().is_some_and(|extension| extension == "journal"));
    paths.sort();
    paths.iter().try_for_each(|path| refuse_unless_plain(path))?;
    Ok(paths)
}

/// Refuses a pipe, a device or a folder. A missing file is for whoever opens it to judge.
pub(super) fn refuse_unless_plain(path: &Path) -> Result<(), JournalError> {
    match path.metadata() {
        Ok(found) if !found.is_file() => Err(Refusal::NotAJournal.of(path)),
        _ => Ok(()),
    }
}

impl Ledger {
    /// Reads journals of one count, in any order. They may be in use.
    pub fn merge(paths: impl IntoIterator<Item = impl AsRef<Path>>) -> Result<Self, JournalError> {
        let mut ledger = None;
        for path in paths {
            let mut reader = open(path.as_ref())?;
            let Some(header) = reader.header()? else { continue };
            let ledger = match &mut ledger {
                Some(ledger) => ledger,
                None => ledger.insert(
                    Self::new(header.size).map_err(|_| Refusal::UnknownPieces.of(&reader.path))?,
                ),
            };
            ledger.read(header, &mut reader)?;
        }
        ledger.ok_or(JournalError::NothingRecorded)
    }

    /// Reads one more journal, which must belong to the same count.
    pub fn add(&mut self, path: impl AsRef<Path>) -> Result<(), JournalError> {
        let mut reader = open(path.as_ref())?;
        if let Some(header) = reader.header()? {
            self.read(header, &mut reader)?;
        }
        Ok(())
    }

    /// Reads what follows a header.
    pub(super) fn read(
        &mut self,
        header: Header,
        reader: &mut Reader<impl Read>,
    ) -> Result<Ending, JournalError> {
        let other = Scheme::numbered(header.scheme).filter(|&it| it != self.scheme());
        if let Some(scheme) = other.filter(|_| !self.has_scheme && header.size == self.size()) {
            *self = Self::in_scheme(header.size, scheme)?;
        }
        self.admit(header).map_err(|refusal| refusal.of(&reader.path))?;
        self.has_scheme = true;
        let (seal, mut shards, mut records) = (header.seal(), Vec::new(), 0);
        let mut ending = Ending { lines: 1, last_is_damaged: false };
        while reader.advance()? {
            ending = Ending { lines: ending.lines + 1, last_is_damaged: false };
            match Line::parse(reader.text(), &seal) {
                Some(Line::Shard(shard)) => shards.push(shard),
                Some(Line::Record { piece, value, kernel, device, time })
                    if piece < header.pieces =>
                {
                    self.enter(Record {
                        piece,
                        value,
                        kernel,
                        device,
                        time,
                        place: reader.place(),
                    });
                    records += 1;
                }
                _ if reader.text().is_empty() => {}
                // Journals may be joined end to end.
                _ => match Header::parse(reader.text()) {
                    Ok(next) => self.admit(next).map_err(|refusal| refusal.of(&reader.path))?,
                    Err(_) => {
                        self.enter_damage(reader.place());
                        ending.last_is_damaged = true;
                    }
                },
            }
        }
        for shard in shards {
            self.enter_shard(shard, &reader.path, records);
        }
        Ok(ending)
    }

    fn admit(&self, header: Header) -> Result<(), Refusal> {
        let found = Scheme::numbered(header.scheme).ok_or(Refusal::UnknownScheme(header.scheme))?;
        if header.size != self.size() {
            return Err(Refusal::OtherSize { found: header.size, wanted: self.size() });
        }
        if found != self.scheme() {
            return Err(Refusal::OtherScheme { found, wanted: self.scheme() });
        }
        (header == self.header).then_some(()).ok_or(Refusal::UnknownPieces)
    }
}

fn open(path: &Path) -> Result<Reader<File>, JournalError> {
    Ok(Reader::new(File::open(path).map_err(JournalError::reading(path))?, path))
}
