//! A count that records each piece as it finishes, and skips those already recorded.

use std::fs::File;
use std::io;
use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::sync::{Arc, Mutex, OnceLock};
use std::thread;
use std::time::Duration;

use super::appender::Appender;
use super::format::Line;
use super::neighbours::scheme_for;
use super::{JournalError, Ledger, Place, Record, Shard};
use crate::count::{Devices, Finished, Kernel, Progress, Schedule, Scheme};
use crate::settings::{Settings, setters};

/// The most work that a power cut can lose.
const SYNC_INTERVAL: Duration = Duration::from_secs(2);

/// A count of an empty board that is kept in a file, so that it can be stopped and resumed.
///
/// ```
/// use queens::journal::Journal;
///
/// # let folder = tempfile::tempdir()?;
/// # let path = folder.path().join("q12.journal");
/// assert!(Journal::open(&path, 12)?.stop_when(|| true).run().is_err());
/// let ledger = Journal::open(&path, 12)?.run()?;
/// assert_eq!(ledger.total()?, 14_200);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[must_use]
pub struct Journal<'a> {
    path: Arc<Path>,
    appender: Appender,
    ledger: Ledger,
    shard: Shard,
    kernel: Kernel,
    devices: Option<Devices>,
    memory: Option<u64>,
    settings: Settings<'a, Progress>,
}

impl<'a> Journal<'a> {
    /// Opens or creates the journal for a board with `size` rows, and locks it against other runs.
    ///
    /// A new one takes the scheme of the journals for that size in its folder, so that it merges
    /// with them. If there are none it takes [`Scheme::for_size`].
    pub fn open(path: impl AsRef<Path>, size: u32) -> Result<Self, JournalError> {
        Self::open_in(&path, size, scheme_for(path.as_ref(), size))
    }

    /// The same in this scheme. A journal that was begun in another is refused.
    pub fn open_in(
        path: impl AsRef<Path>,
        size: u32,
        scheme: Scheme,
    ) -> Result<Self, JournalError> {
        let mut ledger = Ledger::in_scheme(size, scheme)?;
        Ok(Self {
            appender: Appender::open(path.as_ref(), &mut ledger)?,
            path: path.as_ref().into(),
            ledger,
            shard: Shard::WHOLE,
            kernel: Kernel::fastest(),
            devices: None,
            memory: None,
            settings: Settings::default(),
        })
    }

    /// What the file held when it was opened.
    pub fn ledger(&self) -> &Ledger {
        &self.ledger
    }

    /// Computes only this shard. One file may serve for several shards in turn.
    pub fn shard(self, shard: Shard) -> Self {
        Self { shard, ..self }
    }

    /// Uses this kernel instead of the fastest.
    pub fn kernel(self, kernel: Kernel) -> Self {
        Self { kernel, ..self }
    }

    /// Counts on these devices. The processor then only checks parts of their work.
    #[cfg(feature = "opencl")]
    pub fn devices(self, devices: Devices) -> Self {
        Self { devices: Some(devices), ..self }
    }

    /// Keeps the processor's threads within this many bytes together, at some cost in speed. They
    /// never take more than 1 GiB each, and fewer run if each would have under 32 MiB.
    pub fn memory(self, bytes: u64) -> Self {
        Self { memory: Some(bytes), ..self }
    }

    setters!(Progress);

    /// Computes the shard's missing pieces, and returns all that the file then holds.
    ///
    /// In its progress, the work of earlier runs on the shard counts as done. If it is stopped, it
    /// saves, and gives [`CountError::Stopped`](crate::count::CountError::Stopped).
    pub fn run(self) -> Result<Ledger, JournalError> {
        let Self { path, mut appender, mut ledger, shard, kernel, devices, memory, settings } =
            self;
        kernel.require()?;
        let (seal, cannot_write) = (ledger.header.seal(), JournalError::writing(&path));
        let pieces: Vec<u32> = ledger.missing(shard).collect();
        if !pieces.is_empty() && !ledger.begun.contains_key(&shard) {
            appender.append(&Line::Shard(shard).to_text(&seal)).map_err(&cannot_write)?;
            ledger.begun.insert(shard, (Arc::clone(&path), 0));
        }
        let disk = Disk::new(appender.handle().map_err(&cannot_write)?);
        let written = Mutex::new((appender, Vec::new()));
        let record = |Finished { piece, value, time }| {
            let (kernel, device) = (devices.is_none().then_some(kernel), devices.is_some());
            let text = Line::Record { piece, value, kernel, device, time }.to_text(&seal);
            let (appender, records) = &mut *written.lock().expect("appending does not panic");
            if let Some(line) = disk.after_write(appender.append(&text)) {
                let place = Place { path: Arc::clone(&path), line };
                records.push(Record { piece, value, kernel, device, time, place });
            }
        };
        let before = ledger.outlook(shard).done;
        let schedule = Schedule {
            stop: &|| disk.failure.get().is_some() || (settings.stop)(),
            progress: &|now| {
                (settings.progress)(Progress { done: before + (1.0 - before) * now.done, ..now })
            },
            ..Schedule::new(kernel, devices.as_ref(), memory, &settings)
        };
        let ended = disk.syncing(|| schedule.run(&ledger.plan, &pieces, &record));
        if let Some(error) = disk.failure.into_inner() {
            return Err(cannot_write(error));
        }
        ended.map_err(&cannot_write)??;
        let (_, records) = written.into_inner().expect("appending does not panic");
        records.into_iter().for_each(|record| ledger.enter(record));
        Ok(ledger)
    }
}

/// Brings what was written to the disk, and keeps the first failure of either step.
struct Disk {
    file: File,
    unsynced: AtomicBool,
    failure: OnceLock<io::Error>,
}

impl Disk {
    fn new(file: File) -> Self {
        // A run that was killed may have left records unsynced.
        Self { file, unsynced: AtomicBool::new(true), failure: OnceLock::new() }
    }

    fn after_write<T>(&self, result: io::Result<T>) -> Option<T> {
        self.unsynced.store(true, Relaxed);
        result.map_err(|error| self.failure.set(error)).ok()
    }

    /// Does `work` while another thread syncs, so that a slow disk holds up no counting.
    fn syncing<T>(&self, work: impl FnOnce() -> T) -> io::Result<T> {
        thread::scope(|scope| {
            let (_at_work, ended) = mpsc::channel();
            thread::Builder::new().spawn_scoped(scope, move || self.sync_until(&ended))?;
            Ok(work())
        })
    }

    fn sync_until(&self, ended: &Receiver<()>) {
        loop {
            let woken = ended.recv_timeout(SYNC_INTERVAL);
            if self.unsynced.swap(false, Relaxed)
                && let Err(error) = self.file.sync_data()
            {
                let _ = self.failure.set(error);
            }
            if woken != Err(RecvTimeoutError::Timeout) {
                return;
            }
        }
    }
}
