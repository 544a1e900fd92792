//! A quick way from an object to its data.
//!
//! With threads on, the bindings' lock for `&self` makes a system call each time that it is released,
//! which costs more than a whole shot. So the methods that a game calls often take `Gd<Self>`, and
//! find their data by the object's id.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};

use godot::obj::{Bounds, bounds};
use godot::prelude::*;

/// One class's objects.
pub type Table<T> = Mutex<BTreeMap<InstanceId, Arc<Mutex<T>>>>;

/// An object's data. It joins its class's table when it is first looked for.
#[derive(Default)]
pub struct Shared<T: 'static> {
    data: Arc<Mutex<T>>,
    entry: OnceLock<(&'static Table<T>, InstanceId)>,
}

impl<T> Shared<T> {
    pub fn lock(&self) -> MutexGuard<'_, T> {
        lock(&self.data)
    }

    /// Works on the data that is in this `field` of `object`.
    #[inline]
    pub fn with<C: GodotClass + Bounds<Declarer = bounds::DeclUser>, R>(
        table: &'static Table<T>,
        object: &Gd<C>,
        field: fn(&C) -> &Self,
        work: impl FnOnce(&mut T) -> R,
    ) -> R {
        let id = object.instance_id_unchecked();
        let found = lock(table).get(&id).cloned();
        let data = found.unwrap_or_else(|| field(&object.bind()).join(table, id));
        work(&mut lock(&data))
    }

    #[cold]
    fn join(&self, table: &'static Table<T>, id: InstanceId) -> Arc<Mutex<T>> {
        self.entry.get_or_init(|| (table, id));
        lock(table).insert(id, self.data.clone());
        self.data.clone()
    }
}

impl<T> Drop for Shared<T> {
    fn drop(&mut self) {
        if let Some((table, id)) = self.entry.get() {
            lock(table).remove(id);
        }
    }
}

/// A refused call changes nothing, so there is nothing for a panic to leave half done.
pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
