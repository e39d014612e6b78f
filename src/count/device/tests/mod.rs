//! The device against the processor. These need OpenCL, so a plain `cargo test` skips them.
//!
//! They use device 0, or the one whose number is in `QUEENS_DEVICE`.

mod faults;
mod guards;
mod values;
mod work;

use super::limits::Limits;
use super::runner::Runner;
use super::session::Session;
use super::{Device, Devices};

fn device() -> Device {
    let number = std::env::var("QUEENS_DEVICE").map_or(0, |number| number.parse().unwrap());
    Devices::numbered(&[number]).unwrap().list()[0].clone()
}

/// Opens the device, with limits that `narrow` may change.
fn with_session<T>(
    narrow: impl FnOnce(&mut Limits),
    test: impl FnOnce(&mut Session<'_>) -> T,
) -> T {
    let device = device();
    let mut limits = Limits::of(&device);
    narrow(&mut limits);
    test(&mut Session::open(&device, limits, &|| false).unwrap())
}

fn with_runner<T>(
    narrow: impl FnOnce(&mut Limits),
    test: impl FnOnce(&mut Runner<'_, '_>) -> T,
) -> T {
    with_session(narrow, |session| test(&mut Runner::new(session).unwrap()))
}
