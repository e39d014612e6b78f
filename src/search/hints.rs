//! Help with a small puzzle, found by going through all its solutions.

use crate::{Board, Solution, Square};

/// The side of the largest board that [`completions`] and [`fewest_removals`] take.
pub const MAX_HINT_SIZE: u32 = 14;

/// The board is larger than [`MAX_HINT_SIZE`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "hints go through every solution, so they stop at size {MAX_HINT_SIZE}, and this board has size {size}"
)]
#[non_exhaustive]
pub struct TooLarge {
    /// The board's size.
    pub size: u32,
}

/// How many of a puzzle's solutions pass through each square.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Completions {
    total: u128,
    rows: Vec<Vec<u128>>,
}

impl Completions {
    /// The number of solutions.
    pub fn total(&self) -> u128 {
        self.total
    }

    /// The number of solutions with a queen on `square`, which is 0 off the board.
    pub fn through(&self, square: Square) -> u128 {
        let row = self.rows.get(square.row as usize);
        row.and_then(|row| row.get(square.column as usize)).copied().unwrap_or(0)
    }
}

/// Counts the solutions of `puzzle` through each square.
///
/// ```
/// use queens::{Board, Square};
///
/// let completions = queens::solve::completions(&Board::new(8)?)?;
/// assert_eq!((completions.total(), completions.through(Square::new(0, 0))), (92, 4));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn completions(puzzle: &Board) -> Result<Completions, TooLarge> {
    let size = small_size(puzzle)? as usize;
    let mut completions = Completions { total: 0, rows: vec![vec![0; size]; size] };
    for solution in solutions(puzzle) {
        completions.total += 1;
        for (row, &column) in completions.rows.iter_mut().zip(solution.columns()) {
            row[column as usize] += 1;
        }
    }
    Ok(completions)
}

/// Given queens to take away, and a solution that keeps the rest.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Removal {
    /// The queens to take away, in reading order. Empty if the puzzle can be solved as it is.
    pub queens: Vec<Square>,
    /// A solution with all the other given queens.
    pub solution: Solution,
}

/// Finds the fewest given queens whose removal makes `puzzle` solvable. They may attack each other.
///
/// `None` means that there is no solution even with all of them gone.
///
/// ```
/// let puzzle = queens::Board::new(4)?.with_queens([(0, 0), (1, 3)])?;
/// let removal = queens::solve::fewest_removals(&puzzle)?.unwrap();
/// assert_eq!(removal.queens, [queens::Square::new(0, 0)]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn fewest_removals(puzzle: &Board) -> Result<Option<Removal>, TooLarge> {
    let bare = Board::new(small_size(puzzle)?)
        .and_then(|board| board.with_blocked(puzzle.blocked().iter().copied()))
        .and_then(|board| board.with_barred(puzzle.barred().iter().copied()))
        .expect("the puzzle's own squares lie on its board");
    let missed_by = |solution: &Solution, queen: &Square| {
        solution.columns()[queen.row as usize] != queen.column
    };
    let given = || puzzle.queens().iter().copied();
    let closest = solutions(puzzle).next().or_else(|| {
        solutions(&bare)
            .min_by_key(|solution| given().filter(|queen| missed_by(solution, queen)).count())
    });
    Ok(closest.map(|solution| Removal {
        queens: given().filter(|queen| missed_by(&solution, queen)).collect(),
        solution,
    }))
}

fn small_size(puzzle: &Board) -> Result<u32, TooLarge> {
    let size = puzzle.size();
    if size <= MAX_HINT_SIZE { Ok(size) } else { Err(TooLarge { size }) }
}

fn solutions(puzzle: &Board) -> impl Iterator<Item = Solution> {
    super::solutions(puzzle).expect("a small board is within the search's limit")
}
