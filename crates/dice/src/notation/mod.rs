//! From typed text to an expression, and back to notation and words.

mod arithmetic;
mod modifiers;
mod reading;
mod remark;
mod repair;
mod scanner;
mod spelling;

pub(super) use spelling::rounding_suffix;
