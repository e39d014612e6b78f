//! Counts larger and larger boards, and projects the first one that does not finish in time.
//!
//! `cargo run --release --example count_or_estimate -- 5` allows five seconds for each board.

use std::env;
use std::error::Error;
use std::time::{Duration, Instant};

use queens::count::{CountError, Counter};

fn main() -> Result<(), Box<dyn Error>> {
    let seconds = env::args().nth(1).map_or(Ok(1.0), |text| text.parse())?;
    let patience = Duration::try_from_secs_f64(seconds)?;

    for size in 4.. {
        let started = Instant::now();
        match Counter::new(size).stop_when(|| started.elapsed() > patience).run() {
            Ok(count) => println!("{size:2}  {}", count.solutions),
            Err(CountError::Stopped) => {
                let estimate = Counter::new(size).estimate(patience)?;
                let (solutions, time) = (estimate.solutions, estimate.core_seconds);
                println!(
                    "{size:2}  about {:.2e} ± {:.0e}, projected to take {:.0} s on one core",
                    solutions.value, solutions.error, time.value
                );
                break;
            }
            Err(error) => return Err(error.into()),
        }
    }
    Ok(())
}
