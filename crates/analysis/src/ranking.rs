pub use asobi_common::ranked;
