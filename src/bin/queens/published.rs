//! Holding a computed total up against the published one.

use crate::status::Status;

/// How a total stands to what others have found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Comparison {
    Unpublished,
    Agrees,
    DiffersFromUnconfirmed,
    DiffersFromConfirmed,
}

impl Comparison {
    /// A total that differs from a confirmed one is a failure.
    pub fn status(self) -> Status {
        if self == Self::DiffersFromConfirmed { Status::No } else { Status::Done }
    }
}

/// Compares the total for an empty board, and says so on standard error if it differs.
pub fn compare(size: u32, total: u128, unique: bool) -> Comparison {
    let Some(published) = queens::count::published(size) else { return Comparison::Unpublished };
    match if unique { published.unique } else { Some(published.solutions) } {
        None => Comparison::Unpublished,
        Some(theirs) if theirs == total => Comparison::Agrees,
        Some(theirs) if published.confirmed => {
            note!(
                "error: WRONG COUNT for N = {size}: this run gave {total}, but the confirmed value \
                 is {theirs}. This machine or this program is at fault; please report it."
            );
            Comparison::DiffersFromConfirmed
        }
        Some(theirs) => {
            note!("note: {total} differs from {theirs}, which is published but unconfirmed");
            Comparison::DiffersFromUnconfirmed
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_confirmed_value_can_fail_a_count() {
        assert_eq!(compare(8, 92, false), Comparison::Agrees);
        assert_eq!(compare(8, 12, true), Comparison::Agrees);
        assert_eq!(compare(8, 93, false).status(), Status::No);
        assert_eq!(compare(28, 1, false).status(), Status::No);
        assert_eq!(compare(29, 1, false), Comparison::DiffersFromUnconfirmed);
        assert_eq!(compare(29, 1, false).status(), Status::Done);
        assert_eq!(compare(30, 1, false), Comparison::Unpublished);
    }
}
