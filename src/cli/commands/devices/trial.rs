//! `queens devices --check`: a report on one device that anyone with a card can send in.

use std::time::{Duration, Instant};

use serde_json::{Value, json};

use crate::cli::progress::{Progress, time_in_words};
use crate::cli::status::Status;
use crate::cli::{print, published, signals};
use crate::count::{CountError, Counter, Devices};

/// When the counts end, and when the projections do, from the start.
const COUNTS_END: Duration = Duration::from_secs(150);
const END: Duration = Duration::from_secs(280);

/// The next even size takes about this many times as long.
const GROWTH: u32 = 20;

const SAMPLING: Duration = Duration::from_secs(10);

struct Trial<'a> {
    devices: &'a Devices,
    json: bool,
    started: Instant,
}

pub fn run(devices: &Devices, json: bool) -> anyhow::Result<Status> {
    signals::catch()?;
    let trial = Trial { devices, json, started: Instant::now() };
    let device = &devices.list()[0];
    trial.say(&super::in_words(device), &super::to_json(device))?;
    let Some(agreed) = trial.until(END, "the check", |stop| devices.verify(stop))? else {
        return Ok(Status::GaveUp);
    };
    let words = format!("checked: {agreed} values agree with the processor's, with both joins");
    trial.say(&words, &json!({ "agreed": agreed }))?;
    if trial.count()? == Status::No {
        return Ok(Status::No);
    }
    trial.project()?;
    Ok(Status::Done)
}

impl Trial<'_> {
    /// Counts larger and larger boards, while there is time.
    fn count(&self) -> anyhow::Result<Status> {
        for size in (16..=26).step_by(2) {
            // A first sample has the joins timed, which a count then remembers.
            let counted = self.until(COUNTS_END, &format!("N = {size}"), |stop| {
                let counter = Counter::new(size).devices(self.devices.clone()).stop_when(stop);
                counter.estimate(Duration::ZERO)?;
                let (started, before) = (Instant::now(), self.devices.launches());
                let solutions = counter.run()?.solutions;
                Ok((solutions, started.elapsed(), self.devices.launches() - before))
            })?;
            let Some((solutions, time, launches)) = counted else { break };
            if published::compare(size, solutions, false).status() == Status::No {
                return Ok(Status::No);
            }
            let seconds = time.as_secs_f64();
            self.say(
                &format!(
                    "counted: N = {size} in {seconds:.2} seconds and {launches} launches, giving the published {solutions}"
                ),
                &json!({
                    "n": size,
                    "solutions": solutions.to_string(),
                    "seconds": seconds,
                    "launches": launches,
                }),
            )?;
            // Set-up is most of a count of a few seconds, so that says little of the next.
            if time > SAMPLING && self.started.elapsed() + GROWTH * time / 2 > COUNTS_END {
                break;
            }
        }
        Ok(Status::Done)
    }

    fn project(&self) -> anyhow::Result<()> {
        for size in [26, 30, 28] {
            let estimate = self.until(END, &format!("a sample of N = {size}"), |stop| {
                Counter::new(size).devices(self.devices.clone()).stop_when(stop).estimate(SAMPLING)
            })?;
            let Some(seconds) = estimate.and_then(|estimate| estimate.device_seconds) else {
                break;
            };
            let (time, error) =
                (time_in_words(seconds.value), 100.0 * seconds.error / seconds.value);
            self.say(
                &format!("projected: N = {size} in {time} ± {error:.0}%"),
                &json!({ "n": size, "device_seconds": seconds.value, "device_seconds_error": seconds.error }),
            )?;
        }
        Ok(())
    }

    /// Does `work`, unless the time since the start passes `limit` first.
    fn until<T>(
        &self,
        limit: Duration,
        what: &str,
        work: impl FnOnce(&(dyn Fn() -> bool + Sync)) -> Result<T, CountError>,
    ) -> anyhow::Result<Option<T>> {
        let progress = Progress::new();
        let stop = || {
            progress.update(Some(self.started.elapsed().div_duration_f64(END)), || what.to_owned());
            signals::caught() || self.started.elapsed() > limit
        };
        match work(&stop) {
            Err(CountError::Stopped) => {
                progress.note(&format!("note: {what} did not end in time"));
                Ok(None)
            }
            ended => Ok(Some(ended?)),
        }
    }

    fn say(&self, words: &str, object: &Value) -> anyhow::Result<Status> {
        print::result(Status::Done, |out| match self.json {
            true => print::json(out, object),
            false => Ok(writeln!(out, "{words}")?),
        })
    }
}
