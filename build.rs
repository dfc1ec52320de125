//! Joins each language's Fluent files into one catalogue, so a new file needs no listing.
//!
//! The page parses a message only when it is used, so a fault in the syntax or a repeated id must stop the build.

use fluent_syntax::ast::{Entry, Resource};
use fluent_syntax::{parser::parse_runtime, serializer::serialize};
use std::collections::HashSet;
use std::{env, fs, io, path::Path};

fn main() -> io::Result<()> {
    let out = env::var("OUT_DIR").expect("cargo sets it");
    for language in ["ja", "en"] {
        let folder = format!("src/text/{language}");
        println!("cargo::rerun-if-changed={folder}");
        let mut files = fs::read_dir(folder)?.map(|file| Ok(file?.path())).collect::<io::Result<Vec<_>>>()?;
        files.retain(|file| file.extension().is_some_and(|extension| extension == "ftl"));
        files.sort();
        let (mut ids, mut catalogue) = (HashSet::new(), String::new());
        for file in files {
            let text = fs::read_to_string(&file)?;
            let resource = parse_runtime(text.as_str()).unwrap_or_else(|(_, faults)| panic!("{file:?}: {faults:?}"));
            for entry in resource.body {
                let Entry::Message(message) = &entry else { panic!("{file:?} may hold only messages") };
                assert!(ids.insert(message.id.name.to_owned()), "{file:?} repeats {}", message.id.name);
                catalogue += &serialize(&Resource { body: vec![entry] });
                catalogue.push('\x0c');
            }
        }
        fs::write(Path::new(&out).join(format!("{language}.txt")), catalogue)?;
    }
    Ok(())
}
