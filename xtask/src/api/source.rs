//! A crate's modules, read from its files.

use std::collections::BTreeMap;

use anyhow::{Context, Result, anyhow};
use syn::{Attribute, Item, ItemMacro, Meta};

use super::macros::Macro;
use crate::files::Repository;

pub(super) type Macros = BTreeMap<String, ItemMacro>;

/// An index into [`Crate::modules`].
pub(super) type ModuleId = usize;
pub(super) const ROOT: ModuleId = 0;

/// A library without its tests.
pub(super) struct Crate {
    pub(super) modules: Vec<Module>,
}

pub(super) struct Module {
    file: String,
    pub(super) parent: ModuleId,
    pub(super) children: BTreeMap<String, ModuleId>,
    pub(super) items: Vec<Item>,
}

impl Crate {
    pub(super) fn read(repository: &Repository, name: &str) -> Result<Self> {
        let (mut read, folder) = (Self { modules: Vec::new() }, format!("crates/{name}/src"));
        let file = format!("{folder}/lib.rs");
        read.add(repository, ROOT, &folder, &file, parse(repository, &file)?)?;
        Ok(read)
    }

    /// Adds a module and all below it. The files of its children lie in `folder`.
    fn add(
        &mut self,
        repository: &Repository,
        parent: ModuleId,
        folder: &str,
        file: &str,
        mut items: Vec<Item>,
    ) -> Result<ModuleId> {
        let id = self.modules.len();
        self.modules.push(Module { file: file.into(), parent, children: BTreeMap::new(), items: Vec::new() });
        items.retain(|item| !is_for_tests(attributes(item)));
        for item in &mut items {
            let Item::Mod(module) = item else { continue };
            let folder = format!("{folder}/{}", module.ident);
            let child = if let Some((_, inline)) = module.content.take() {
                self.add(repository, id, &folder, file, inline)?
            } else {
                let flat = format!("{folder}.rs");
                let file = if repository.path(&flat).is_file() { flat } else { format!("{folder}/mod.rs") };
                self.add(repository, id, &folder, &file, parse(repository, &file)?)?
            };
            self.modules[id].children.insert(module.ident.to_string(), child);
        }
        self.modules[id].items = items;
        Ok(id)
    }

    pub(super) fn exported_macros(&self) -> Macros {
        let definitions = self.modules.iter().flat_map(Module::macros);
        definitions.filter(|(_, item)| has(&item.attrs, "macro_export")).collect()
    }

    /// Replaces each call of a macro by its items. One that it cannot expand is an error, for it might hide anything.
    pub(super) fn expand_macros(&mut self, exported: &Macros) -> Result<()> {
        for module in &mut self.modules {
            let own: Macros = module.macros().collect();
            while let Some((index, call)) = module.first_call() {
                let name = call.path.segments.last().map(|last| last.ident.to_string()).unwrap_or_default();
                let definition = own.get(&name).or(exported.get(&name));
                let items = definition
                    .ok_or_else(|| anyhow!("it is neither defined in that module nor exported by one of our crates"))
                    .and_then(|definition| Ok(Macro::new(definition.mac.tokens.clone())?.expand(call.tokens)?))
                    .with_context(|| format!("{}: cannot expand `{name}!`", module.file))?;
                module.items.splice(index..=index, items);
            }
        }
        Ok(())
    }
}

impl Module {
    fn macros(&self) -> impl Iterator<Item = (String, ItemMacro)> {
        self.items.iter().filter_map(|item| match item {
            Item::Macro(item) => Some((item.ident.as_ref()?.to_string(), item.clone())),
            _ => None,
        })
    }

    fn first_call(&self) -> Option<(usize, syn::Macro)> {
        self.items.iter().enumerate().find_map(|(index, item)| match item {
            Item::Macro(ItemMacro { ident: None, mac, .. }) => Some((index, mac.clone())),
            _ => None,
        })
    }
}

fn parse(repository: &Repository, file: &str) -> Result<Vec<Item>> {
    Ok(syn::parse_file(&repository.read(file)?).with_context(|| format!("{file} is not valid"))?.items)
}

pub(super) fn attributes(item: &Item) -> &[Attribute] {
    match item {
        Item::Const(item) => &item.attrs,
        Item::Enum(item) => &item.attrs,
        Item::Fn(item) => &item.attrs,
        Item::Impl(item) => &item.attrs,
        Item::Macro(item) => &item.attrs,
        Item::Mod(item) => &item.attrs,
        Item::Static(item) => &item.attrs,
        Item::Struct(item) => &item.attrs,
        Item::Trait(item) => &item.attrs,
        Item::Type(item) => &item.attrs,
        Item::Use(item) => &item.attrs,
        _ => &[],
    }
}

pub(super) fn has(attributes: &[Attribute], name: &str) -> bool {
    attributes.iter().any(|attribute| attribute.path().is_ident(name))
}

pub(super) fn is_for_tests(attributes: &[Attribute]) -> bool {
    attributes.iter().any(|attribute| {
        matches!(&attribute.meta, Meta::List(list)
            if list.path.is_ident("cfg") && matches!(list.tokens.to_string().as_str(), "test" | "doctest"))
    })
}
