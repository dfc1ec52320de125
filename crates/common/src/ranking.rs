//! One sort for all that is not hot. Each further use of a standard one adds kilobytes to the page.

/// The items by rising key. Equal ones keep their order.
pub fn ranked<T>(items: Vec<T>, key: impl Fn(&T) -> i64) -> Vec<T> {
    let order = order_of(items.iter().map(key).zip(0..).collect());
    let mut items: Vec<Option<T>> = items.into_iter().map(Some).collect();
    order.into_iter().filter_map(|(_, index)| items[index].take()).collect()
}

#[inline(never)]
fn order_of(mut keys: Vec<(i64, usize)>) -> Vec<(i64, usize)> {
    keys.sort_unstable();
    keys
}
