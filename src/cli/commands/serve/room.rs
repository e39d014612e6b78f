//! Room for a fixed number of things that cost memory, which stalled clients cannot keep.
//!
//! A semaphore alone would let them take every place, and shut others out until they time out. So
//! whoever finds no place turns out the holders that are keeping the server waiting.

use std::pin::pin;
use std::time::Duration;

use futures_util::future::{Either, select};
use tokio::sync::{Notify, Semaphore, SemaphorePermit};
use tokio::time::sleep;

/// A client on this computer has sent all that it means to by then.
const PATIENCE: Duration = Duration::from_millis(100);

const KNOCK_EVERY: Duration = Duration::from_millis(10);

pub struct Room {
    places: Semaphore,
    knock: Notify,
}

impl Room {
    pub const fn new(places: usize) -> Self {
        Self { places: Semaphore::const_new(places), knock: Notify::const_new() }
    }

    /// Waits for a place.
    pub async fn enter(&self) -> SemaphorePermit<'_> {
        let mut free = pin!(self.places.acquire());
        loop {
            if let Some(place) = unless(self.knock(), &mut free).await {
                return place.expect("the room is never closed");
            }
        }
    }

    /// Turns out those who have stalled, and gives them a moment to leave.
    pub async fn knock(&self) {
        self.knock.notify_waiters();
        sleep(KNOCK_EVERY).await;
    }

    /// Ends when a holder that has been waiting on its client since this call must leave.
    pub async fn turned_out(&self) {
        sleep(PATIENCE).await;
        self.knock.notified().await;
    }
}

/// What `work` gives, or nothing if `end` comes first. `end` is not begun if `work` is ready.
pub async fn unless<T>(end: impl Future, work: impl Future<Output = T>) -> Option<T> {
    match select(pin!(work), pin!(end)).await {
        Either::Left((done, _)) => Some(done),
        Either::Right(_) => None,
    }
}
