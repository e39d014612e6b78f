//! `queens devices`: the OpenCL devices of this computer.

mod trial;

use serde_json::{Value, json};

use crate::cli::device::Choice;
use crate::cli::print;
use crate::cli::status::Status;
use crate::count::Device;

/// List the OpenCL devices, or check and time one
///
/// The numbers are those that --device takes.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  queens devices              each device, by number
  queens devices --check 0    check device 0 and time it, in under five minutes
  queens count 24 --device 0  count on it")]
pub struct Args {
    /// Hold this device against the processor, then time counts on it and project larger ones
    #[arg(long, value_name = "NUMBER")]
    check: Option<usize>,
    /// Print a JSON object for each device, or for each step of --check
    #[arg(long)]
    json: bool,
}

pub fn run(args: Args) -> anyhow::Result<Status> {
    if let Some(number) = args.check
        && let Some(devices) = Choice::Numbers(vec![number]).find()?
    {
        return trial::run(&devices, args.json);
    }
    let devices = Device::all()?;
    if devices.is_empty() {
        note!("note: OpenCL is installed, but none of its drivers finds a device");
    }
    print::result(Status::Done, |out| {
        devices.iter().try_for_each(|device| match args.json {
            true => print::json(out, &to_json(device)),
            false => Ok(writeln!(out, "{}", in_words(device))?),
        })
    })
}

fn in_words(device: &Device) -> String {
    let Device { number, name, kind, platform, driver, compute_units, memory, .. } = device;
    let (kind, memory) = (kind.name(), *memory as f64 / f64::from(1 << 30));
    let twin = device.same_as.map(|other| format!("; taken to be device {other} again"));
    let twin = twin.unwrap_or_default();
    format!(
        "{number}\t{kind}\t{name}: {compute_units} compute units, {memory:.1} GiB ({platform}, driver {driver}){twin}"
    )
}

fn to_json(device: &Device) -> Value {
    json!({
        "number": device.number,
        "kind": device.kind.name(),
        "name": device.name,
        "platform": device.platform,
        "driver": device.driver,
        "compute_units": device.compute_units,
        "memory": device.memory,
        "largest_allocation": device.largest_allocation,
        "local_memory": device.local_memory,
        "largest_group": device.largest_group,
        "same_as": device.same_as,
    })
}
