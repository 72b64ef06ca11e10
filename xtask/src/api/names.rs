//! What the names in a crate stand for, and which of them its users can reach.

use std::collections::BTreeMap;

use syn::{Attribute, Item, UseTree, Visibility};

use super::source::{Crate, ModuleId, ROOT, attributes, has};

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Target {
    Module(ModuleId),
    /// By its index in its module.
    Item(ModuleId, usize),
    /// Something of another crate, by its path.
    Foreign(String),
}

/// One way for a user to name something.
pub(super) struct Export<'a> {
    pub(super) path: String,
    pub(super) target: Target,
    /// Those of the `mod` and `use` items on the way, such as a feature's `cfg`.
    pub(super) attributes: Vec<&'a Attribute>,
}

/// A name that a module defines or imports. That of a glob import is `*`.
struct Name<'a> {
    name: String,
    is_public: bool,
    attributes: &'a [Attribute],
    meaning: Meaning,
}

enum Meaning {
    Own(Target),
    Import(Vec<String>),
}

const GLOB: &str = "*";

pub(super) struct Names<'a> {
    source: &'a Crate,
    by_module: Vec<Vec<Name<'a>>>,
}

impl<'a> Names<'a> {
    pub(super) fn of(source: &'a Crate) -> Self {
        Self { source, by_module: (0..source.modules.len()).map(|module| names_in(source, module)).collect() }
    }

    /// Everything that a user can name, by path.
    pub(super) fn exports(&self) -> Vec<Export<'a>> {
        let mut found = Vec::new();
        self.export(ROOT, "", &[], &mut found);
        found.sort_by(|a, b| {
            a.path.rsplit_once("::").unzip().0.cmp(&b.path.rsplit_once("::").unzip().0).then(a.path.cmp(&b.path))
        });
        found
    }

    fn export(&self, module: ModuleId, prefix: &str, outer: &[&'a Attribute], found: &mut Vec<Export<'a>>) {
        for name in self.by_module[module].iter().filter(|name| name.is_public) {
            let attributes = Vec::from_iter(outer.iter().copied().chain(name.attributes));
            let path = format!("{prefix}{}", name.name);
            for target in self.meanings(module, name, &mut Vec::new()) {
                match target {
                    Target::Module(inner) if name.name == GLOB => {
                        self.export(inner, prefix, &attributes, found);
                        continue;
                    }
                    // A private module that shares its name with a function does not go out with it.
                    Target::Module(inner) if !self.is_declared_public(inner) => continue,
                    Target::Module(inner) => self.export(inner, &format!("{path}::"), &[], found),
                    _ => {}
                }
                found.push(Export { path: path.clone(), target, attributes: attributes.clone() });
            }
        }
    }

    fn is_declared_public(&self, module: ModuleId) -> bool {
        let declares = |name: &Name| matches!(name.meaning, Meaning::Own(Target::Module(own)) if own == module);
        self.by_module[self.source.modules[module].parent].iter().any(|name| name.is_public && declares(name))
    }

    /// What a path means in a module: several things, if a function and a module share a name.
    pub(super) fn resolve(&self, module: ModuleId, path: &[String]) -> Vec<Target> {
        self.follow(module, path, &mut Vec::new())
    }

    /// `open` holds the look-ups under way, for glob imports can go round in a circle.
    fn follow(&self, module: ModuleId, path: &[String], open: &mut Vec<(ModuleId, String)>) -> Vec<Target> {
        let mut targets = vec![Target::Module(module)];
        for segment in path {
            let inside = targets.iter().find_map(|target| match target {
                Target::Module(inside) => Some(*inside),
                _ => None,
            });
            targets = inside.map_or_else(Vec::new, |inside| self.look_up(inside, segment, open));
        }
        if targets.is_empty() { vec![Target::Foreign(path.join("::"))] } else { targets }
    }

    fn look_up(&self, module: ModuleId, wanted: &str, open: &mut Vec<(ModuleId, String)>) -> Vec<Target> {
        match wanted {
            "crate" => return vec![Target::Module(ROOT)],
            "self" => return vec![Target::Module(module)],
            "super" => return vec![Target::Module(self.source.modules[module].parent)],
            _ => {}
        }
        let named = |wanted| self.by_module[module].iter().filter(move |name| name.name == wanted);
        let mut targets = Vec::new();
        let is_open = open.iter().any(|(inside, name)| *inside == module && name == wanted);
        open.push((module, wanted.into()));
        for name in named(wanted).filter(|name| !is_open || matches!(name.meaning, Meaning::Own(_))) {
            targets.extend(self.meanings(module, name, open));
        }
        if targets.is_empty() && !is_open {
            for glob in named(GLOB) {
                if let [Target::Module(inner), ..] = self.meanings(module, glob, open)[..] {
                    targets.extend(self.look_up(inner, wanted, open));
                }
            }
        }
        open.pop();
        targets.sort();
        targets.dedup();
        targets
    }

    fn meanings(&self, module: ModuleId, name: &Name, open: &mut Vec<(ModuleId, String)>) -> Vec<Target> {
        match &name.meaning {
            Meaning::Own(target) => vec![target.clone()],
            Meaning::Import(path) => self.follow(module, path, open),
        }
    }
}

fn names_in(source: &Crate, module: ModuleId) -> Vec<Name<'_>> {
    let mut names = Vec::new();
    for (index, item) in source.modules[module].items.iter().enumerate() {
        let mut add = |name: String, visibility: &Visibility, attributes, meaning| {
            names.push(Name { name, is_public: matches!(visibility, Visibility::Public(_)), attributes, meaning });
        };
        let (ident, visibility) = match item {
            Item::Use(item) => {
                for (name, path) in imports(&item.tree, Vec::new()) {
                    add(name, &item.vis, &item.attrs[..], Meaning::Import(path));
                }
                continue;
            }
            Item::Mod(item) => {
                let child = source.modules[module].children[&item.ident.to_string()];
                add(item.ident.to_string(), &item.vis, &item.attrs[..], Meaning::Own(Target::Module(child)));
                continue;
            }
            Item::Const(item) => (&item.ident, &item.vis),
            Item::Enum(item) => (&item.ident, &item.vis),
            Item::Fn(item) => (&item.sig.ident, &item.vis),
            Item::Static(item) => (&item.ident, &item.vis),
            Item::Struct(item) => (&item.ident, &item.vis),
            Item::Trait(item) => (&item.ident, &item.vis),
            Item::Type(item) => (&item.ident, &item.vis),
            _ => continue,
        };
        add(ident.to_string(), visibility, &[][..], Meaning::Own(Target::Item(module, index)));
    }
    if module == ROOT {
        names.extend(exported_macros(source));
    }
    names
}

/// They belong to the root, wherever they are defined.
fn exported_macros(source: &Crate) -> Vec<Name<'_>> {
    let mut found = BTreeMap::new();
    for (module, inside) in source.modules.iter().enumerate() {
        for (index, item) in inside.items.iter().enumerate() {
            if let Item::Macro(syn::ItemMacro { ident: Some(ident), .. }) = item
                && has(attributes(item), "macro_export")
            {
                found.insert(format!("{ident}!"), Meaning::Own(Target::Item(module, index)));
            }
        }
    }
    found.into_iter().map(|(name, meaning)| Name { name, is_public: true, attributes: &[], meaning }).collect()
}

/// Each name that a `use` brings in, with its path.
fn imports(tree: &UseTree, path: Vec<String>) -> Vec<(String, Vec<String>)> {
    let with =
        |last: &syn::Ident| Vec::from_iter(path.iter().cloned().chain((last != "self").then(|| last.to_string())));
    match tree {
        UseTree::Path(step) => imports(&step.tree, with(&step.ident)),
        UseTree::Name(name) => {
            let path = with(&name.ident);
            vec![(path.last().cloned().unwrap_or_default(), path)]
        }
        UseTree::Rename(renamed) => vec![(renamed.rename.to_string(), with(&renamed.ident))],
        UseTree::Glob(_) => vec![(GLOB.into(), path)],
        UseTree::Group(group) => group.items.iter().flat_map(|tree| imports(tree, path.clone())).collect(),
    }
}
