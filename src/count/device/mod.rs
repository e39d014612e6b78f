//! The colour method on OpenCL devices, which computes the same pieces as the processor.
//!
//! `docs/gpu.md` explains the steps and the words. This shares the plan and the order of tables with
//! `join`, and nothing else, so that each can audit the other.

/// The arguments of a kernel, after the number of its first group.
macro_rules! arguments {
    ($($argument:expr),+ $(,)?) => {
        &[$(&$argument as &dyn $crate::count::device::opencl::Argument),+] as &[_]
    };
}

mod batches;
mod branches;
mod catalogue;
mod checks;
mod clock;
mod error;
mod estimate;
mod joiner;
mod launcher;
mod limits;
mod multiply;
mod opencl;
mod platforms;
mod programs;
mod quadrant;
mod runner;
mod schedule;
mod session;
mod shape;
mod slice;
mod tables;
mod tally;
mod task;
#[cfg(test)]
mod tests;
mod tree;
mod tuning;

pub use catalogue::{Device, DeviceKind, Devices};
pub use error::{DeviceError, DeviceFault};
