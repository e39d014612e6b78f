//! The thin layer over OpenCL: buffers, programs and one queue that runs in order.

#![allow(unsafe_code)]

use std::mem::ManuallyDrop;
use std::ops::{Deref, Range};
use std::ptr;

use bytemuck::Pod;
use opencl3::command_queue::{CL_QUEUE_PROFILING_ENABLE, CommandQueue};
use opencl3::error_codes::{CL_BUILD_PROGRAM_FAILURE, ClError};
use opencl3::memory::{CL_MEM_COPY_HOST_PTR, CL_MEM_READ_ONLY, CL_MEM_READ_WRITE, ClMem};
use opencl3::types::CL_BLOCKING;
use opencl3::{command_queue, context, event, kernel, memory, program};

use super::{Device, DeviceFault};

pub(super) type Handle = opencl3::device::Device;

/// Apple's own chips stamp events in ticks of a 24 MHz clock, where OpenCL asks for nanoseconds.
const TICK_SECONDS: f64 =
    if cfg!(all(target_os = "macos", target_arch = "aarch64")) { 1.0 / 24e6 } else { 1e-9 };

/// NVIDIA's driver is reported to get a fill of 2 GiB or more wrong.
const MOST_FILL_BYTES: usize = 1 << 30;

type Result<T> = std::result::Result<T, DeviceFault>;

pub(super) fn lost(error: ClError) -> DeviceFault {
    DeviceFault::Lost(format!("{error} ({})", error.0))
}

/// An object whose release may fail, as it does once a device is lost. `opencl3` would panic.
struct Owned<T: Release>(ManuallyDrop<T>);

trait Release: Sized {
    /// # Safety
    ///
    /// The object must not be used or dropped afterwards.
    unsafe fn release(&self);

    fn owned(self) -> Owned<Self> {
        Owned(ManuallyDrop::new(self))
    }
}

macro_rules! releases {
    ($($object:ty $(where $element:ident)? => $release:path),+ $(,)?) => {$(
        impl$(<$element>)? Release for $object {
            unsafe fn release(&self) {
                // SAFETY: this gives up the object's one reference, and the caller makes no more use of it.
                _ = unsafe { $release(self.get()) };
            }
        }
    )+};
}

releases! {
    memory::Buffer<T> where T => memory::release_mem_object,
    event::Event => event::release_event,
    kernel::Kernel => kernel::release_kernel,
    program::Program => program::release_program,
    CommandQueue => command_queue::release_command_queue,
    context::Context => context::context::release_context,
}

impl<T: Release> Deref for Owned<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.0
    }
}

impl<T: Release> Drop for Owned<T> {
    fn drop(&mut self) {
        // SAFETY: nothing can use the object after this, and `ManuallyDrop` keeps it from being dropped.
        unsafe { self.0.release() }
    }
}

/// An array on the device. OpenCL keeps it until the launches that use it have ended.
pub(super) struct Buffer<T> {
    memory: Owned<memory::Buffer<T>>,
    pub length: usize,
}

pub(super) struct Program(Owned<program::Program>);

pub(super) struct Kernel {
    kernel: Owned<kernel::Kernel>,
    /// In each work-group.
    pub threads: usize,
}

/// A launch, which may be under way.
pub(super) struct Launch(Owned<event::Event>);

/// What a kernel can be given. Its size must be that of the parameter, which OpenCL checks.
pub(super) trait Argument {
    fn give(&self, kernel: &Kernel, index: u32) -> opencl3::Result<()>;
}

macro_rules! plain_arguments {
    ($($plain:ty),+) => {$(
        impl Argument for $plain {
            fn give(&self, kernel: &Kernel, index: u32) -> opencl3::Result<()> {
                // SAFETY: OpenCL copies the bytes of `self`, and no more, before it returns.
                unsafe { kernel.kernel.set_arg(index, self) }
            }
        }
    )+};
}

plain_arguments!(u32, u64, [u32; 4], [u32; 6]);

/// Sizes and places are a `uint` in every kernel.
impl Argument for usize {
    fn give(&self, kernel: &Kernel, index: u32) -> opencl3::Result<()> {
        u32::try_from(*self).expect("the limits keep sizes within 32 bits").give(kernel, index)
    }
}

impl<T> Argument for Buffer<T> {
    fn give(&self, kernel: &Kernel, index: u32) -> opencl3::Result<()> {
        // SAFETY: the handle is that of a live buffer, and OpenCL copies it before it returns.
        unsafe { kernel.kernel.set_arg(index, &self.memory.get()) }
    }
}

pub(super) struct Queue {
    queue: Owned<CommandQueue>,
    context: Owned<context::Context>,
    handle: Handle,
}

impl Queue {
    pub fn open(device: &Device) -> Result<Self> {
        if device.handle.endian_little().map_err(lost)? != cfg!(target_endian = "little") {
            return Err(DeviceFault::Unfit("the processor's order of bytes"));
        }
        let context = context::Context::from_device(&device.handle).map_err(lost)?.owned();
        #[allow(deprecated, reason = "OpenCL 1.2 has no other way to make a queue")]
        let queue = CommandQueue::create_default(&context, CL_QUEUE_PROFILING_ENABLE);
        Ok(Self { queue: queue.map_err(lost)?.owned(), context, handle: device.handle })
    }

    pub fn build(&self, source: &str) -> Result<Program> {
        let program = program::Program::create_from_source(&self.context, source);
        let (program, device) = (program.map_err(lost)?.owned(), self.handle.id());
        let options = c"-cl-std=CL1.2 -w";
        match program::build_program(program.get(), &[device], options, None, ptr::null_mut()) {
            Ok(()) => Ok(Program(program)),
            Err(CL_BUILD_PROGRAM_FAILURE) => {
                let log = program.get_build_log(device).map_err(lost)?;
                Err(DeviceFault::Build(log.trim_end().to_owned()))
            }
            Err(code) => Err(lost(ClError(code))),
        }
    }

    /// A kernel that was built for `threads` in a group.
    pub fn kernel(&self, program: &Program, name: &str, threads: usize) -> Result<Kernel> {
        let kernel = kernel::Kernel::create(&program.0, name).map_err(lost)?.owned();
        Ok(Kernel { kernel, threads })
    }

    /// The most threads that a kernel, as it was compiled, can have in a group.
    pub fn largest_group(&self, kernel: &Kernel) -> Result<usize> {
        kernel.kernel.get_work_group_size(self.handle.id()).map_err(lost)
    }

    /// The bytes of local memory that it needs.
    pub fn local_memory(&self, kernel: &Kernel) -> Result<u64> {
        kernel.kernel.get_local_mem_size(self.handle.id()).map_err(lost)
    }

    /// A buffer whose contents are anything.
    pub fn allocate<T: Pod>(&self, length: usize) -> Result<Buffer<T>> {
        // SAFETY: no memory of the host is involved.
        let memory = unsafe {
            memory::Buffer::create(&self.context, CL_MEM_READ_WRITE, length.max(1), ptr::null_mut())
        };
        Ok(Buffer { memory: memory.map_err(lost)?.owned(), length })
    }

    /// A copy of `data` for kernels to read. It does not wait for the queue.
    pub fn upload<T: Pod>(&self, data: &[T]) -> Result<Buffer<T>> {
        if data.is_empty() {
            return self.allocate(0);
        }
        let (flags, start) = (CL_MEM_READ_ONLY | CL_MEM_COPY_HOST_PTR, data.as_ptr().cast_mut());
        // SAFETY: with these flags OpenCL only reads `data`, all of it, before it returns.
        let memory =
            unsafe { memory::Buffer::create(&self.context, flags, data.len(), start.cast()) };
        Ok(Buffer { memory: memory.map_err(lost)?.owned(), length: data.len() })
    }

    /// Queues the zeroing of some elements.
    pub fn clear<T: Pod>(&self, buffer: &mut Buffer<T>, range: Range<usize>) -> Result<()> {
        assert!(range.end <= buffer.length);
        let (size, memory) = (size_of::<T>(), &mut *buffer.memory.0);
        for first in range.clone().step_by(MOST_FILL_BYTES / size) {
            let (start, bytes) =
                (first * size, (range.end - first).min(MOST_FILL_BYTES / size) * size);
            // SAFETY: the range is within the buffer, and OpenCL copies the pattern before it returns.
            let fill = unsafe {
                self.queue.enqueue_fill_buffer(memory, &[T::zeroed()], start, bytes, &[])
            };
            fill.map_err(lost)?.owned();
        }
        Ok(())
    }

    /// Waits for all that is queued, and returns a buffer's contents.
    pub fn read<T: Pod>(&self, buffer: &Buffer<T>) -> Result<Vec<T>> {
        let mut data = vec![T::zeroed(); buffer.length];
        // SAFETY: the read blocks, so `data` outlives it, and any bytes are a valid `T`.
        unsafe { self.queue.enqueue_read_buffer(&buffer.memory, CL_BLOCKING, 0, &mut data, &[]) }
            .map_err(lost)?
            .owned();
        Ok(data)
    }

    /// Queues some work-groups of a kernel, whose first parameter is the number of the first.
    pub fn launch(
        &self,
        kernel: &Kernel,
        groups: Range<usize>,
        arguments: &[&dyn Argument],
    ) -> Result<Launch> {
        // So that the kernels can number their threads in 32 bits.
        assert!(!groups.is_empty() && (groups.end * kernel.threads) as u64 <= u32::MAX.into());
        groups.start.give(kernel, 0).map_err(lost)?;
        for (index, argument) in (1..).zip(arguments) {
            argument.give(kernel, index).map_err(lost)?;
        }
        let (all, each) = (groups.len() * kernel.threads, kernel.threads);
        // SAFETY: the two sizes outlive the call. The kernels are this crate's own, and stay inside
        // the buffers that this module's callers size for them, which Oclgrind checks.
        let event = unsafe {
            self.queue.enqueue_nd_range_kernel(
                kernel.kernel.get(),
                1,
                ptr::null(),
                &all,
                &each,
                &[],
            )
        };
        Ok(Launch(event.map_err(lost)?.owned()))
    }

    /// Has the device start on what is queued.
    pub fn flush(&self) -> Result<()> {
        self.queue.flush().map_err(lost)
    }

    /// Waits for all that is queued.
    pub fn finish(&self) -> Result<()> {
        self.queue.finish().map_err(lost)
    }
}

impl Drop for Queue {
    fn drop(&mut self) {
        // Some drivers crash if the process ends while a kernel runs.
        _ = self.finish();
    }
}

impl Launch {
    /// Waits for its end, and returns the seconds for which it ran, if the driver tells them.
    pub fn wait(self) -> Result<Option<f64>> {
        self.0.wait().map_err(lost)?;
        let stamps = self.0.profiling_command_start().ok().zip(self.0.profiling_command_end().ok());
        let ticks = stamps.map_or(0, |(start, end)| end.saturating_sub(start));
        Ok((ticks > 0).then_some(ticks as f64 * TICK_SECONDS))
    }
}
