//! One sort for the whole crate. Compiled for speed, each use of a standard one adds kilobytes to the page.

/// The items by rising key. Equal ones keep their order.
pub fn ranked<T>(items: Vec<T>, key: impl Fn(&T) -> i64) -> Vec<T> {
    let mut order: Vec<(i64, usize)> = items.iter().map(key).zip(0..).collect();
    order.sort_unstable();
    let mut items: Vec<Option<T>> = items.into_iter().map(Some).collect();
    order.into_iter().filter_map(|(_, index)| items[index].take()).collect()
}
