//! A message as data. The crates name what there is to say, and the page's catalogue words it.

/// A [`Phrase`] for the catalogue's message `id`, with named arguments.
#[macro_export]
macro_rules! phrase {
    ($id:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::Phrase::new($id, concat!($(stringify!($name), " "),*), &[$(&$value),*])
    };
}

/// A message's id and its arguments.
#[derive(Clone, Debug, PartialEq)]
pub struct Phrase {
    /// The message.
    pub id: String,
    /// The arguments' names, between spaces. One text in place of a list keeps a thousand call sites small.
    pub names: &'static str,
    /// The arguments' values, in the same order.
    pub values: Vec<Value>,
}

impl Phrase {
    /// [`phrase!`](crate::phrase!) is the short way to call this.
    #[inline(never)]
    pub fn new(id: &str, names: &'static str, arguments: &[&dyn Argument]) -> Self {
        Self { id: id.to_owned(), names, values: arguments.iter().map(Argument::value).collect() }
    }
}

/// An argument's value. Numbers get thousands separators and select English plurals.
#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    /// A quantity.
    Number(f64),
    /// Text that is shown as it is.
    Text(String),
    /// Another message.
    Phrase(Phrase),
    /// Items, joined as a sentence lists them.
    List(Vec<Value>),
    /// Whole sentences, one after another.
    Sentences(Vec<Value>),
}

impl Value {
    /// A [`Value::List`] of `items`.
    pub fn list(items: impl IntoIterator<Item = impl Argument>) -> Self {
        Self::List(items.into_iter().map(|item| item.value()).collect())
    }

    /// [`Value::Sentences`] of `parts`.
    pub fn sentences(parts: Vec<Phrase>) -> Self {
        Self::Sentences(parts.into_iter().map(Self::Phrase).collect())
    }
}

/// What can be put into a message.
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

impl Argument for Phrase {
    fn value(&self) -> Value {
        Value::Phrase(self.clone())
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
