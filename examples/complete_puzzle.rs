//! Completes a puzzle in any notation, or says why it cannot be done and which queens to lift.
//!
//! `cargo run --example complete_puzzle -- 'Q7/2Q5/8/8/8/8/8/8'`

use std::env;
use std::error::Error;

use queens::draw::Text;
use queens::solve::{self, Outcome};
use queens::{Board, notation};

fn main() -> Result<(), Box<dyn Error>> {
    let puzzle = match env::args().nth(1) {
        Some(text) => notation::read_board(&text)?,
        None => Board::new(8)?.with_queens([(0, 3)])?.with_blocked([(1, 0), (1, 1)])?,
    };
    println!("{}", Text::new(&puzzle));

    match queens::solve(&puzzle) {
        Outcome::Solved(solution) => print!("{}", Text::new(&solution.to_board())),
        Outcome::Impossible(reason) => {
            println!("No solution: {reason}.");
            if let Some(removal) = solve::fewest_removals(&puzzle)? {
                for queen in removal.queens {
                    println!("Lift the queen on {queen}.");
                }
                print!("{}", Text::new(&removal.solution.to_board()));
            }
        }
        Outcome::GaveUp => unreachable!("nothing asked the solver to stop"),
    }
    Ok(())
}
