//! Asking the OpenCL platforms for their devices, and telling when two of them list one card.

use opencl3::device::{
    CL_DEVICE_PCI_BUS_INFO_KHR, CL_DEVICE_TYPE_ALL, CL_DEVICE_TYPE_CPU, CL_DEVICE_TYPE_GPU,
};
use opencl3::platform::{Platform, get_platforms};

use super::opencl::{Handle, lost};
use super::{Device, DeviceError, DeviceKind};

/// What tells one card from another.
struct Identity {
    platform: usize,
    kind: DeviceKind,
    maker: u32,
    pci_address: Option<Vec<u8>>,
}

impl Identity {
    /// Drivers give one card different names, and not all give its address. To leave a card idle
    /// costs less than to fill another twice over, so in doubt the two are the same.
    fn may_be(&self, other: &Self) -> bool {
        let addresses = self.pci_address.as_ref().zip(other.pci_address.as_ref());
        self.platform != other.platform
            && (self.kind, self.maker) == (other.kind, other.maker)
            && addresses.is_none_or(|(ours, theirs)| ours == theirs)
    }
}

pub(super) fn devices() -> Result<Vec<Device>, DeviceError> {
    let platforms = get_platforms().ok().filter(|platforms| !platforms.is_empty());
    let (mut devices, mut identities) = (Vec::new(), Vec::new());
    for platform in platforms.ok_or(DeviceError::NoOpenCl)?.into_iter().enumerate() {
        // A driver whose card is absent answers with an error, and must not hide the others.
        for id in platform.1.get_devices(CL_DEVICE_TYPE_ALL).unwrap_or_default() {
            let number = devices.len();
            let (device, identity) =
                describe(number, platform, Handle::new(id)).map_err(|error| {
                    DeviceError::Failed { device: format!("device {number}"), fault: lost(error) }
                })?;
            devices.push(device);
            identities.push(identity);
        }
    }
    // A layer over another interface lists fewer compute units than the card's own driver does.
    let mut order: Vec<usize> = (0..devices.len()).collect();
    order.sort_by_key(|&number| std::cmp::Reverse(devices[number].compute_units));
    for (at, &number) in order.iter().enumerate() {
        let stands_for_it = |&other: &usize| {
            // One platform lists each card once.
            let is_matched = |&third: &usize| {
                devices[third].same_as == Some(other)
                    && identities[third].platform == identities[number].platform
            };
            devices[other].same_as.is_none()
                && identities[other].may_be(&identities[number])
                && !order[..at].iter().any(is_matched)
        };
        devices[number].same_as = order[..at].iter().copied().find(stands_for_it);
    }
    Ok(devices)
}

fn describe(
    number: usize,
    (platform_number, platform): (usize, Platform),
    handle: Handle,
) -> opencl3::Result<(Device, Identity)> {
    let kind = match handle.dev_type()? {
        kind if kind & CL_DEVICE_TYPE_GPU != 0 => DeviceKind::Gpu,
        kind if kind & CL_DEVICE_TYPE_CPU != 0 => DeviceKind::Processor,
        _ => DeviceKind::Other,
    };
    let device = Device {
        number,
        name: handle.name()?.trim().to_owned(),
        kind,
        platform: platform.name()?,
        driver: handle.driver_version()?,
        compute_units: handle.max_compute_units()?,
        memory: handle.global_mem_size()?,
        largest_allocation: handle.max_mem_alloc_size()?,
        local_memory: handle.local_mem_size()?,
        largest_group: handle.max_work_group_size()?,
        same_as: None,
        handle,
    };
    let pci_address = handle.get_data(CL_DEVICE_PCI_BUS_INFO_KHR).ok().filter(|it| !it.is_empty());
    Ok((
        device,
        Identity { platform: platform_number, kind, maker: handle.vendor_id()?, pci_address },
    ))
}
