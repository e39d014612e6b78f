//! The devices that a computer has, and a choice among them.

use std::fmt;
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::{DeviceError, opencl, platforms};

/// What a device is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum DeviceKind {
    /// A graphics processor.
    Gpu,
    /// The computer's own processor, which counts far faster without OpenCL.
    Processor,
    /// Anything else.
    Other,
}

impl DeviceKind {
    /// The name that the command line uses.
    pub fn name(self) -> &'static str {
        match self {
            Self::Gpu => "gpu",
            Self::Processor => "cpu",
            Self::Other => "other",
        }
    }
}

/// An OpenCL device.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Device {
    /// Its place in [`Device::all`].
    pub number: usize,
    /// What its driver calls it.
    pub name: String,
    /// What it is.
    pub kind: DeviceKind,
    /// The name of its OpenCL platform.
    pub platform: String,
    /// The version of its driver.
    pub driver: String,
    /// Its multiprocessors, or cores.
    pub compute_units: u32,
    /// Its memory, in bytes.
    pub memory: u64,
    /// The most of that in one allocation.
    pub largest_allocation: u64,
    /// The local memory of a work-group, in bytes.
    pub local_memory: u64,
    /// The most threads in a work-group.
    pub largest_group: usize,
    /// The number under which another platform lists what seems to be the same card.
    pub same_as: Option<usize>,
    pub(super) handle: opencl::Handle,
}

impl Device {
    /// Every device of every OpenCL platform on this computer.
    pub fn all() -> Result<Vec<Self>, DeviceError> {
        platforms::devices()
    }

    /// A first guess at how many fast cores it is worth, until its pace has been measured.
    pub(super) fn guessed_cores(&self) -> f64 {
        f64::from(self.compute_units) * if self.kind == DeviceKind::Processor { 0.02 } else { 1.0 }
    }

    fn card(&self) -> usize {
        self.same_as.unwrap_or(self.number)
    }
}

impl fmt::Display for Device {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "device {} ({})", self.number, self.name)
    }
}

/// The devices to count on: one or more, each fed by a thread of its own.
///
/// ```no_run
/// use queens::count::{Counter, Devices};
///
/// let count = Counter::new(24).devices(Devices::gpus()?).run()?;
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Devices {
    chosen: Vec<Device>,
    pub(super) tuning_file: Option<PathBuf>,
    pub(super) launches: Arc<AtomicU64>,
}

impl Devices {
    /// Every GPU, once, though two platforms may list it.
    pub fn gpus() -> Result<Self, DeviceError> {
        let mut chosen = Device::all()?;
        chosen.retain(|device| device.kind == DeviceKind::Gpu && device.same_as.is_none());
        Self::of(chosen).ok_or(DeviceError::NoGpu)
    }

    /// The devices with these [numbers](Device::number), of any kind. A card that is named twice is
    /// fed by two threads, which share its memory.
    pub fn numbered(numbers: &[usize]) -> Result<Self, DeviceError> {
        let all = Device::all()?;
        let find = |&number: &usize| {
            all.get(number).cloned().ok_or(DeviceError::NoSuchDevice { number, count: all.len() })
        };
        let mut chosen = numbers.iter().map(find).collect::<Result<Vec<_>, _>>()?;
        for device in &mut chosen {
            let is_it = |&&number: &&usize| all[number].card() == device.card();
            device.memory /= numbers.iter().filter(is_it).count() as u64;
        }
        Self::of(chosen).ok_or(DeviceError::NoneChosen)
    }

    fn of(chosen: Vec<Device>) -> Option<Self> {
        (!chosen.is_empty()).then_some(Self { chosen, tuning_file: None, launches: Arc::default() })
    }

    /// Keeps in this file which join was timed as fastest, so that later runs need not time them.
    /// No value depends on the file, and one that cannot be read or written is passed over.
    pub fn remember_tuning_in(self, file: impl Into<PathBuf>) -> Self {
        Self { tuning_file: Some(file.into()), ..self }
    }

    /// How many kernels were launched by the finished work of this value and its clones.
    pub fn launches(&self) -> u64 {
        self.launches.load(Relaxed)
    }

    /// The devices.
    pub fn list(&self) -> &[Device] {
        &self.chosen
    }
}
