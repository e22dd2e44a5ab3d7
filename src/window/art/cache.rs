//! Keeps what is slow to make, and forgets what has gone longest without being asked for.

use std::hash::Hash;

use bevy::platform::collections::HashMap;

pub(super) struct Cache<K, V> {
    entries: HashMap<K, Entry<V>>,
    requests: u64,
}

struct Entry<V> {
    value: V,
    last_request: u64,
}

impl<K, V> Default for Cache<K, V> {
    fn default() -> Self {
        Self { entries: HashMap::default(), requests: 0 }
    }
}

impl<K: Eq + Hash, V> Cache<K, V> {
    pub(super) fn get_or_make(&mut self, key: K, make: impl FnOnce() -> V) -> &V {
        self.requests += 1;
        let entry =
            self.entries.entry(key).or_insert_with(|| Entry { value: make(), last_request: 0 });
        entry.last_request = self.requests;
        &entry.value
    }

    /// Keeps the latest entries whose `cost` fits in `budget`, and all that cost nothing.
    pub(super) fn trim(&mut self, budget: u32, cost: impl Fn(&K, &V) -> u32) {
        let mut costs: Vec<(u64, u32)> = (self.entries.iter())
            .map(|(key, entry)| (entry.last_request, cost(key, &entry.value)))
            .collect();
        costs.sort_unstable();
        let mut spent = 0;
        let latest_to_go = costs.iter().rfind(|(_, cost)| {
            spent += cost;
            spent > budget
        });
        if let Some(&(cut_off, _)) = latest_to_go {
            self.entries
                .retain(|key, entry| entry.last_request > cut_off || cost(key, &entry.value) == 0);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_longest_unused_go_first_and_what_is_free_stays() {
        let mut cache: Cache<char, u32> = Cache::default();
        for (key, cost) in [('a', 0), ('b', 4), ('c', 4), ('d', 4), ('b', 9)] {
            cache.get_or_make(key, || cost);
        }
        cache.trim(8, |_, &cost| cost);
        assert_eq!(['a', 'b', 'c', 'd'].map(|key| *cache.get_or_make(key, || 99)), [0, 4, 99, 4]);
    }
}
