//! Dealing the pieces of a count among machines.

use std::fmt;
use std::num::NonZeroU32;
use std::str::FromStr;

use crate::count::Plan;

/// One of several even shares of a count, written `I/K` with I from 0.
///
/// Within a scheme, which pieces it holds never changes. Shards nest: `0/2` is `0/4` and `1/4` together.
///
/// ```
/// let shard: queens::journal::Shard = "3/16".parse()?;
/// assert_eq!((shard.index(), shard.count().get()), (3, 16));
/// # Ok::<(), queens::journal::ShardError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Shard {
    count: NonZeroU32,
    index: u32,
}

/// The numbers or the text name no shard.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a shard is I/K with I from 0 to K - 1, such as 0/16 or 15/16")]
#[non_exhaustive]
pub struct ShardError;

impl Shard {
    /// The shard that holds every piece.
    pub const WHOLE: Self = Self { count: NonZeroU32::MIN, index: 0 };

    /// Shard `index` of `count`.
    pub fn new(index: u32, count: u32) -> Result<Self, ShardError> {
        let count = NonZeroU32::new(count).filter(|count| index < count.get());
        Ok(Self { count: count.ok_or(ShardError)?, index })
    }

    /// Its number, from 0.
    pub fn index(self) -> u32 {
        self.index
    }

    /// How many shards make up the count.
    pub fn count(self) -> NonZeroU32 {
        self.count
    }

    /// The one of `count` shards that holds a piece.
    pub(super) fn of(plan: &Plan, piece: u32, count: NonZeroU32) -> Self {
        Self { count, index: plan.shard_of(piece, count) }
    }

    /// Its pieces, in ascending order.
    pub(super) fn pieces(self, plan: &Plan) -> impl Iterator<Item = u32> {
        (0..plan.pieces()).filter(move |&piece| Self::of(plan, piece, self.count) == self)
    }
}

impl FromStr for Shard {
    type Err = ShardError;

    fn from_str(text: &str) -> Result<Self, ShardError> {
        let (index, count) = text.split_once('/').ok_or(ShardError)?;
        let number = |text: &str| text.trim().parse().map_err(|_| ShardError);
        Self::new(number(index)?, number(count)?)
    }
}

impl fmt::Display for Shard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}", self.index, self.count)
    }
}
