//! `cargo xtask codegen`: from a server jar to `data/`, and from there to the generated files.

use anyhow::{Result, ensure};

use crate::facts::Facts;
use crate::files::Repository;
use crate::update::{Source, Trust, Update};
use crate::{changes, generate};

/// Makes every file before it writes any, so that bad input changes nothing.
pub(crate) fn write(repository: &Repository, jar: Option<(Source, Trust)>) -> Result<()> {
    let known = Facts::read(repository)?;
    let files = match jar {
        None => generate::files(repository, &known, &[])?,
        Some((source, trust)) => {
            let Update { facts, pin } = Update::read(repository, &known, &source, trust)?;
            compare(&known, &facts);
            let mut data = facts.files()?;
            data.extend(pin.map(|pin| pin.file()).transpose()?);
            let generated = generate::files(repository, &facts, &data)?;
            data.into_iter().chain(generated).collect()
        }
    };
    let outdated = repository.outdated(files)?;
    repository.write_all(&outdated)?;
    for file in &outdated {
        println!("Wrote {}", file.path);
    }
    if outdated.is_empty() {
        println!("Every file is up to date.");
    }
    Ok(())
}

/// Compares a jar by its facts alone, not by what `data/` says of their origin.
pub(crate) fn check(repository: &Repository, jar: Option<(Source, Trust)>) -> Result<()> {
    let known = Facts::read(repository)?;
    if let Some((source, trust)) = jar {
        let found = Update::read(repository, &known, &source, trust)?.facts;
        ensure!(compare(&known, &found) == 0, "data/ differs from the jar; run this again without --check to adopt it");
    }
    let outdated = repository.outdated(generate::files(repository, &known, &[])?)?;
    let paths: Vec<_> = outdated.iter().map(|file| file.path.as_str()).collect();
    ensure!(paths.is_empty(), "these files do not match data/; run `cargo xtask codegen`\n  {}", paths.join("\n  "));
    println!("Every file is up to date.");
    Ok(())
}

/// Prints the changes, and counts them.
fn compare(known: &Facts, found: &Facts) -> usize {
    let changes = changes::between(known, found);
    println!("{}", if changes.is_empty() { "The jar has the same facts as data/." } else { "Changes to data/:" });
    for change in &changes {
        println!("  {change}");
    }
    changes.len()
}
