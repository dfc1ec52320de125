//! One field of a form, as the page shows it. Every control only ever sets keys to text.

use super::Draft;
use crate::say;
use crate::text::{Language, list, spellings};
use asobi_common::input::{fold, narrow};
use serde::Serialize;

/// What a field is about, which decides where its value may travel.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Role {
    /// Part of the rule or the method.
    Rule,
    /// Whether a person or a computer takes a seat. A published work may let its players change it.
    Seat,
    /// Someone's name. It never enters a link, a code or a published work.
    Name,
}

/// A label, a control and what was typed into it.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export_to = "types.ts"))]
pub struct Field {
    /// The key in the draft.
    pub key: String,
    /// What the field is called.
    pub label: String,
    /// Help, or how the text was read.
    pub hint: String,
    /// The text exactly as typed. For a group, the line that it folds to, if it does.
    pub value: String,
    /// Why the text is refused.
    pub problem: Option<String>,
    /// Text up to the character at fault, that character, and the rest.
    pub pointer: Option<[String; 3]>,
    /// What the refused text may have meant. Each replaces it at a tap.
    pub readings: Vec<Choice>,
    /// Whether it sits behind the disclosure.
    pub advanced: bool,
    /// How it is filled in.
    pub control: Control,
    /// Buttons above the box that build its text, so that nobody has to type.
    pub keypad: Vec<Shortcut>,
    /// One-tap ways to fill it in.
    pub shortcuts: Vec<Shortcut>,
    /// Where its value may travel.
    #[serde(skip)]
    pub role: Role,
    /// Whether it only repeats part of another field.
    #[serde(skip)]
    pub mirrors: bool,
}

/// How a field is filled in.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export_to = "types.ts"))]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Control {
    /// A short number.
    Number {
        /// Whether it may need a minus sign or a point, which a phone's number pad lacks.
        signed: bool,
    },
    /// One line of text.
    Line {
        /// What stands in while the field is empty.
        placeholder: String,
    },
    /// Several lines of text.
    Paragraph,
    /// One of a few options.
    Choice {
        /// The options.
        options: Vec<Choice>,
    },
    /// `yes` or `no`.
    Toggle,
    /// A row of cells numbered from 0, each `1` (○), `0` (×) or `-` (not guessed).
    Marks,
    /// A value that follows from other fields.
    Derived,
    /// Fields that belong together. Its shortcuts add or remove rows.
    Group {
        /// The fields inside.
        fields: Vec<Field>,
    },
}

/// One option of a choice.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export_to = "types.ts"))]
pub struct Choice {
    /// Its text in the draft.
    pub value: String,
    /// Its name on screen.
    pub label: String,
    /// The heading that it stands under in a menu, after the options that have none.
    pub heading: Option<String>,
    #[serde(skip)]
    message: Option<String>,
}

impl Choice {
    /// An option with a ready label.
    pub fn new(value: impl ToString, label: String) -> Self {
        Self { value: value.to_string(), label, heading: None, message: None }
    }

    /// An option labelled by a message. A sheet may spell it as the label in either language, or as `<message>-also`.
    pub fn worded(value: &str, message: &str) -> Self {
        Self { message: Some(message.to_owned()), ..Self::new(value, say!(message)) }
    }

    /// The same option under a heading, for one that few people need. It makes the choice a menu.
    pub fn under(self, heading: String) -> Self {
        Self { heading: Some(heading), ..self }
    }

    /// The option that the text spells.
    pub fn find(options: &[Self], text: &str) -> Option<usize> {
        let typed = fold(text.trim());
        let spelt = |option: &Self| {
            let worded = |id| Language::ALL.into_iter().flat_map(move |language| spellings(language, id));
            option
                .message
                .as_deref()
                .into_iter()
                .flat_map(worded)
                .chain([option.label.clone()])
                .any(|s| fold(&s) == typed)
        };
        options.iter().position(|option| fold(&option.value) == typed).or_else(|| options.iter().position(spelt))
    }
}

/// A button that sets some keys.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export_to = "types.ts"))]
pub struct Shortcut {
    /// Its name.
    pub label: String,
    /// What it sets.
    pub patch: Draft,
    /// Whether it is in force, if it is the kind that stays pressed.
    pub on: Option<bool>,
}

/// A label with its value, for reading.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export_to = "types.ts"))]
pub struct Fact {
    /// What it is.
    pub label: String,
    /// What it says.
    pub value: String,
}

impl Field {
    /// Replaces the label from the catalogue.
    pub fn label(&mut self, label: String) -> &mut Self {
        self.label = label;
        self
    }

    /// Replaces the hint from the catalogue.
    pub fn hint(&mut self, hint: String) -> &mut Self {
        self.hint = hint;
        self
    }

    /// The value in words: an option's label, or a group's values one after another.
    pub fn shown(&self) -> String {
        match &self.control {
            Control::Choice { options } => {
                Choice::find(options, &self.value).map_or_else(|| self.value.clone(), |i| options[i].label.clone())
            }
            Control::Toggle => say!(if self.value == "yes" { "yes" } else { "no" }),
            Control::Number { .. } => self.value.trim().chars().map(narrow).collect(),
            Control::Marks => {
                let cells = |(mark, sign)| {
                    let numbers = list(self.value.match_indices(mark).map(|(number, _)| number.to_string()));
                    (!numbers.is_empty()).then(|| say!("fact", label = sign, value = numbers))
                };
                [('1', "○"), ('0', "×")].into_iter().filter_map(cells).collect::<Vec<_>>().join(" / ")
            }
            Control::Line { placeholder } if self.value.trim().is_empty() => placeholder.clone(),
            Control::Group { fields } if self.value.is_empty() => Self::summary(fields),
            _ => self.value.clone(),
        }
    }

    /// What the fields say, in one line.
    pub fn summary(fields: &[Self]) -> String {
        list(Self::statements(fields))
    }

    /// What each field says, with its label. A folded group's line needs none.
    pub fn statements(fields: &[Self]) -> Vec<String> {
        let state = |field: &Self| match field.inner() {
            Some(_) if !field.value.is_empty() => field.shown(),
            _ => say!("fact", label = &field.label, value = field.shown()),
        };
        Self::filled(fields).into_iter().map(state).collect()
    }

    /// What each field says, beside its label.
    pub fn facts(fields: &[Self]) -> Vec<Fact> {
        Self::filled(fields).iter().map(|field| Fact { label: field.label.clone(), value: field.shown() }).collect()
    }

    /// The fields that say something. A group of groups gives each of them.
    fn filled(fields: &[Self]) -> Vec<&Self> {
        let mut filled = Vec::new();
        for field in fields.iter().filter(|field| !field.mirrors) {
            match field.inner() {
                Some(inner) if field.label.is_empty() || inner.iter().all(|inner| inner.inner().is_some()) => {
                    filled.extend(Self::filled(inner));
                }
                _ => filled.extend((!field.shown().is_empty()).then_some(field)),
            }
        }
        filled
    }

    /// The field with this key, at any depth.
    pub fn find<'a>(fields: &'a [Self], key: &str) -> Option<&'a Self> {
        fields.iter().find_map(|field| if field.key == key { Some(field) } else { Self::find(field.inner()?, key) })
    }

    /// Keeps the fields whose role passes, and the groups that still hold one.
    pub fn retain(fields: &mut Vec<Self>, passes: &dyn Fn(Role) -> bool) {
        fields.retain_mut(|field| match &mut field.control {
            Control::Group { fields } => {
                Self::retain(fields, passes);
                if !passes(field.role) {
                    field.shortcuts.clear();
                }
                !fields.is_empty()
            }
            _ => passes(field.role),
        });
    }

    fn inner(&self) -> Option<&[Self]> {
        if let Control::Group { fields } = &self.control { Some(fields) } else { None }
    }
}
