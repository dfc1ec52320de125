//! What can be put into a message.

/// An argument's value. Numbers get thousands separators and select English plurals.
#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    /// A quantity.
    Number(f64),
    /// Anything else, shown as it is.
    Text(String),
}

/// A number or some text.
pub trait Argument {
    /// What it stands for.
    fn value(&self) -> Value;
}

macro_rules! number_arguments {
    ($($kind:ty),*) => {$(
        impl Argument for $kind {
            fn value(&self) -> Value {
                Value::Number(*self as f64)
            }
        }
    )*};
}
number_arguments!(u8, u16, u32, u64, usize, i8, i16, i32, i64, f64);

impl Argument for str {
    fn value(&self) -> Value {
        Value::Text(self.to_owned())
    }
}

impl Argument for String {
    fn value(&self) -> Value {
        self.as_str().value()
    }
}

impl Argument for Value {
    fn value(&self) -> Value {
        self.clone()
    }
}

impl<T: Argument + ?Sized> Argument for &T {
    fn value(&self) -> Value {
        (**self).value()
    }
}
