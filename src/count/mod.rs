//! Counting solutions exactly.
//!
//! [`count`] is the short way, and [`Counter`] adds puzzles, threads, progress and stopping.
//! `docs/counting.md` explains the colour method that does the work.

mod allowance;
mod counter;
mod crew;
#[cfg(feature = "opencl")]
mod device;
mod estimate;
mod fold;
mod geometry;
mod halves;
mod jobs;
mod join;
mod kernel;
mod layers;
mod order;
mod pace;
mod plan;
mod published;
mod scalar;
mod schedule;
mod stage;
mod system;
#[cfg(test)]
mod tests;
mod unique;

pub use allowance::allowed_memory;
pub use counter::{Count, Counter, Method};
#[cfg(feature = "opencl")]
pub use device::{Device, DeviceError, DeviceFault, DeviceKind, Devices};
pub use estimate::{Estimate, Projection};
pub use kernel::Kernel;
pub use layers::Subtotal;
pub use pace::Progress;
pub(crate) use plan::Plan;
pub use plan::Scheme;
pub use published::{Comparison, Published, published};
pub(crate) use scalar::SLOWNESS as SCALAR_SLOWNESS;
pub(crate) use schedule::{Finished, Schedule};
pub use unique::Unique;

use crate::search::MAX_FREE_ROWS;

/// Without OpenCL there are none.
#[cfg(not(feature = "opencl"))]
#[derive(Clone)]
pub(crate) enum Devices {}

/// The number of solutions on an empty board with `size` rows, computed on all cores.
///
/// ```
/// assert_eq!(queens::count(8)?, 92);
/// # Ok::<(), queens::count::CountError>(())
/// ```
pub fn count(size: u32) -> Result<u128, CountError> {
    Counter::new(size).run().map(|count| count.solutions)
}

/// Why there is no count.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum CountError {
    /// This many rows have no given queen, which is past the limit.
    #[error("{0} rows without a queen are too many to count: the limit is {MAX_FREE_ROWS}")]
    TooManyFreeRows(u32),
    /// The processor lacks the instructions of the kernel that was asked for.
    #[error("this processor cannot run the {0} kernel; the fastest that it can run is {fastest}", fastest = Kernel::fastest())]
    NoSuchKernel(Kernel),
    /// The colour method was asked for, on a large board whose free squares do not fit it.
    #[error(
        "the free squares are too many or too far apart for the colour method; backtracking takes them"
    )]
    UnfitForColours,
    /// Solutions up to symmetry were asked for, on a puzzle.
    #[error("counting up to symmetry needs an empty board")]
    UniqueNeedsEmptyBoard,
    /// The caller stopped the count.
    #[error("the count was stopped")]
    Stopped,
    /// A sum that symmetry makes divisible was not, so the machine or the program is at fault.
    #[error("the count failed its own check, so this machine or this program is at fault")]
    Inconsistent,
    /// A device could not do its part.
    #[cfg(feature = "opencl")]
    #[error(transparent)]
    Device(#[from] DeviceError),
}
