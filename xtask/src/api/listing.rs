//! One crate's listing: each public item by its path, with its members and implementations below it.

use std::collections::{BTreeMap, BTreeSet};

use syn::visit::{self, Visit};
use syn::{Item, ItemImpl};

use super::names::{Export, Names, Target};
use super::print;
use super::source::{Crate, ModuleId};

/// The members of implementations, by their headings. Both are sorted, so that moving code changes nothing.
type Impls = BTreeMap<String, BTreeSet<String>>;

pub(super) fn of(source: &Crate) -> String {
    let names = Names::of(source);
    let exports = names.exports();
    let mut impls = impls(source, &names, &exports.iter().map(|export| &export.target).collect());
    let mut lines = Vec::new();
    for Export { path, target, attributes } in &exports {
        let marks = print::marks(attributes.iter().copied());
        match target {
            Target::Module(_) => lines.push(format!("{path}: {marks}mod")),
            Target::Foreign(origin) => lines.push(format!("{path}: {marks}use {origin}")),
            &Target::Item(module, index) => {
                let (heading, members) = print::item(&source.modules[module].items[index]);
                lines.push(format!("{path}: {marks}{heading}"));
                lines.extend(members.iter().map(indented));
                lines.extend(impl_lines(impls.remove(&Some(target.clone()))).iter().map(indented));
            }
        }
    }
    lines.extend(impl_lines(impls.remove(&None)));
    lines.into_iter().map(|line| line + "\n").collect()
}

/// Those that name only what is public, by the first item of this crate that they name.
fn impls(source: &Crate, names: &Names, public: &BTreeSet<&Target>) -> BTreeMap<Option<Target>, Impls> {
    let mut found = BTreeMap::<_, Impls>::new();
    for (module, inside) in source.modules.iter().enumerate() {
        for item in &inside.items {
            let Item::Impl(block) = item else { continue };
            let (named, members) = (items_named(block, names, module), print::impl_members(block));
            if named.iter().all(|target| public.contains(target)) && (block.trait_.is_some() || !members.is_empty()) {
                let owned = found.entry(named.into_iter().next()).or_default();
                owned.entry(print::impl_heading(block)).or_default().extend(members);
            }
        }
    }
    found
}

/// The items of this crate in the type that a block is for, and then those in its trait.
fn items_named(block: &ItemImpl, names: &Names, module: ModuleId) -> Vec<Target> {
    #[derive(Default)]
    struct Paths(Vec<Vec<String>>);

    impl Visit<'_> for Paths {
        fn visit_path(&mut self, path: &syn::Path) {
            self.0.push(path.segments.iter().map(|segment| segment.ident.to_string()).collect());
            visit::visit_path(self, path);
        }
    }

    let mut paths = Paths::default();
    paths.visit_type(&block.self_ty);
    block.trait_.iter().for_each(|(_, path, _)| paths.visit_path(path));
    let is_parameter = |path: &[String]| block.generics.type_params().any(|parameter| parameter.ident == path[0]);
    let targets = paths.0.iter().filter(|path| !is_parameter(path)).flat_map(|path| names.resolve(module, path));
    targets.filter(|target| matches!(target, Target::Item(..))).collect()
}

fn impl_lines(impls: Option<Impls>) -> Vec<String> {
    let block =
        |(heading, members): (String, BTreeSet<String>)| [heading].into_iter().chain(members.into_iter().map(indented));
    impls.into_iter().flatten().flat_map(block).collect()
}

fn indented(line: impl AsRef<str>) -> String {
    format!("    {}", line.as_ref())
}
