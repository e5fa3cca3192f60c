//! Letting the game's scripts run in the middle of one of a node's methods.

use std::ops::{Deref, DerefMut};
use std::sync::{Mutex, MutexGuard, PoisonError};

use godot::obj::{BaseMut, WithBaseField};
use godot::prelude::*;

/// The nodes whose methods are further up a stack, each once for each loan.
static LENT: Mutex<Vec<InstanceId>> = Mutex::new(Vec::new());

fn lent() -> MutexGuard<'static, Vec<InstanceId>> {
    LENT.lock().unwrap_or_else(PoisonError::into_inner)
}

pub trait Lend: WithBaseField + Inherits<Node> {
    /// Like `base_mut`, for signals and all else that may run a script, which may free the node.
    fn lend(&mut self) -> Lent<'_, Self> {
        let id = self.to_gd().instance_id();
        lent().push(id);
        Lent(self.base_mut(), id)
    }

    /// Answers `NOTIFICATION_PREDELETE`, and returns whether the node was lent. Freeing it then would
    /// abort the engine. It still leaves the tree and loses its children at once.
    fn put_off_free_if_lent(&self) -> bool {
        let mut node = self.to_gd().upcast::<Node>();
        let is_lent = lent().contains(&node.instance_id());
        if is_lent {
            node.cancel_free();
            node.queue_free();
        }
        is_lent
    }
}

impl<T: WithBaseField + Inherits<Node>> Lend for T {}

pub struct Lent<'a, T: GodotClass>(BaseMut<'a, T>, InstanceId);

impl<T: GodotClass> Deref for Lent<'_, T> {
    type Target = Gd<T::Base>;

    fn deref(&self) -> &Self::Target {
        &self.0
    }
}

impl<T: GodotClass> DerefMut for Lent<'_, T> {
    fn deref_mut(&mut self) -> &mut Self::Target {
        &mut self.0
    }
}

impl<T: GodotClass> Drop for Lent<'_, T> {
    fn drop(&mut self) {
        let mut lent = lent();
        if let Some(at) = lent.iter().position(|&it| it == self.1) {
            lent.swap_remove(at);
        }
    }
}
