//! Generation off the main thread, where the engine has any other.

use std::panic::resume_unwind;
use std::thread::{self, JoinHandle};

use godot::classes::Os;
use godot::obj::Singleton;

use super::order::{Order, Product};
use crate::answer::{Answer, refusal};

/// A level in the making.
pub struct Job {
    worker: Option<Worker>,
    /// What is wanted instead, once the thread ends. One at a time keeps a dragged slider cheap.
    pub next: Option<Next>,
}

enum Worker {
    /// It touches nothing of Godot's.
    Thread(JoinHandle<Answer<Product>>),
    /// Whoever takes the result, since no thread is to be had.
    Caller(Box<Order>),
}

pub enum Next {
    Order(Box<Order>),
    Nothing,
}

pub fn has_threads() -> bool {
    Os::singleton().has_feature("threads")
}

/// Does two things, the second on a thread of its own if it `may_fork` and one can start.
pub fn both<A, B: Send>(
    may_fork: bool,
    first: impl FnOnce() -> A,
    second: impl Fn() -> B + Sync,
) -> (A, B) {
    thread::scope(|scope| {
        let thread = may_fork.then(|| thread::Builder::new().spawn_scoped(scope, &second));
        let first = first();
        match thread {
            Some(Ok(thread)) => (first, thread.join().unwrap_or_else(|it| resume_unwind(it))),
            _ => (first, second()),
        }
    })
}

impl Job {
    pub fn start(order: Order) -> Self {
        let thread = has_threads().then(|| {
            let order = order.clone();
            thread::Builder::new().spawn(|| order.make())
        });
        let worker = match thread {
            Some(Ok(thread)) => Worker::Thread(thread),
            _ => Worker::Caller(order.into()),
        };
        Self {
            worker: Some(worker),
            next: None,
        }
    }

    /// Whether there is no thread left to wait for.
    pub fn is_ready(&self) -> bool {
        !matches!(&self.worker, Some(Worker::Thread(thread)) if !thread.is_finished())
    }

    pub fn finish(mut self) -> Answer<Product> {
        let result = match self.worker.take() {
            Some(Worker::Thread(thread)) => thread.join().ok(),
            Some(Worker::Caller(order)) => Some(order.make()),
            None => None,
        };
        result.unwrap_or_else(|| Err(refusal!("generation panicked")))
    }
}

impl Drop for Job {
    /// The thread must not outlive the library.
    fn drop(&mut self) {
        if let Some(Worker::Thread(thread)) = self.worker.take() {
            drop(thread.join());
        }
    }
}
