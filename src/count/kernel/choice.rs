//! Which back end runs, decided when the program does.

use std::fmt;

use super::Lanes;
use crate::count::CountError;

/// The vector instructions with which the colour method runs. All give the same counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Kernel {
    /// AVX-512 with BITALG: Intel from Ice Lake, AMD from Zen 4.
    Avx512,
    /// AVX2.
    Avx2,
    /// NEON, on 64-bit Arm.
    Neon,
    /// Plain Rust, for any processor.
    Portable,
}

/// Something to do with whichever back end was chosen.
pub(in crate::count) trait WithLanes {
    type Output;

    fn call<L: Lanes>(self, lanes: L) -> Self::Output;
}

impl Kernel {
    /// Every kernel, fastest first.
    pub const ALL: &[Kernel] = &[Self::Avx512, Self::Avx2, Self::Neon, Self::Portable];

    /// The fastest kernel that this processor can run.
    pub fn fastest() -> Self {
        Self::available().next().unwrap_or(Self::Portable)
    }

    /// The kernels that this processor can run, fastest first.
    pub fn available() -> impl Iterator<Item = Kernel> {
        struct Nothing;
        impl WithLanes for Nothing {
            type Output = ();

            fn call<L: Lanes>(self, _: L) {}
        }
        Self::ALL.iter().copied().filter(|kernel| kernel.with(Nothing).is_some())
    }

    /// The name that the command line and the journal use.
    pub fn name(self) -> &'static str {
        match self {
            Self::Avx512 => "avx512",
            Self::Avx2 => "avx2",
            Self::Neon => "neon",
            Self::Portable => "portable",
        }
    }

    /// An error unless this processor can run the kernel.
    pub(crate) fn require(self) -> Result<(), CountError> {
        Self::available()
            .find(|&kernel| kernel == self)
            .map(drop)
            .ok_or(CountError::NoSuchKernel(self))
    }

    /// A first guess at how many times longer than on AVX-512 the work takes.
    pub(in crate::count) fn slowness(self) -> f64 {
        match self {
            Self::Avx512 => 1.0,
            Self::Avx2 => 2.0,
            Self::Neon => 3.0,
            Self::Portable => 5.0,
        }
    }

    /// Does `work` on this kernel, if the processor has it.
    pub(in crate::count) fn with<W: WithLanes>(self, work: W) -> Option<W::Output> {
        match self {
            #[cfg(target_arch = "x86_64")]
            Self::Avx512 => super::avx512::Avx512::new().map(|lanes| work.call(lanes)),
            #[cfg(target_arch = "x86_64")]
            Self::Avx2 => super::avx2::Avx2::new().map(|lanes| work.call(lanes)),
            #[cfg(target_arch = "aarch64")]
            Self::Neon => super::neon::Neon::new().map(|lanes| work.call(lanes)),
            Self::Portable => Some(work.call(super::portable::Portable)),
            _ => None,
        }
    }
}

impl fmt::Display for Kernel {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}
