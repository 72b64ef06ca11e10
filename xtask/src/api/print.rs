//! Declarations as single lines, without docs, bodies or anything private.

use proc_macro2::TokenStream;
use quote::{ToTokens, quote};
use syn::{
    Attribute, Field, Fields, FnArg, Generics, ImplItem, Item, ItemImpl, Meta, Pat, Signature, TraitItem, Variant,
    Visibility, parse_quote,
};

use super::source::{attributes, is_for_tests};

/// An item's heading, and its fields, variants or trait items.
pub(super) fn item(item: &Item) -> (String, Vec<String>) {
    let (heading, members) = match item {
        Item::Const(syn::ItemConst { ty, .. }) => (format!("const {}", of_type(ty)), Vec::new()),
        Item::Static(syn::ItemStatic { ty, .. }) => (format!("static {}", of_type(ty)), Vec::new()),
        Item::Fn(item) => (signature(&item.sig), Vec::new()),
        Item::Struct(syn::ItemStruct { ident, generics, fields, .. }) => {
            let shape = match fields {
                Fields::Named(_) => " {}",
                Fields::Unnamed(_) => "()",
                Fields::Unit => ";",
            };
            (opening(quote!(struct #ident #generics), generics) + shape, struct_fields(fields))
        }
        Item::Enum(syn::ItemEnum { ident, generics, variants, .. }) => {
            (opening(quote!(enum #ident #generics), generics), variants.iter().map(variant).collect())
        }
        Item::Trait(syn::ItemTrait { ident, generics, colon_token, supertraits, items, .. }) => {
            let mut members: Vec<_> = items.iter().map(trait_member).collect();
            members.sort();
            (opening(quote!(trait #ident #generics #colon_token #supertraits), generics), members)
        }
        Item::Type(syn::ItemType { ident, generics, ty, .. }) => {
            (line(quote!(type #ident #generics = #ty;), "", ";"), Vec::new())
        }
        _ => ("macro".into(), Vec::new()),
    };
    (marks(attributes(item)) + &heading, members)
}

pub(super) fn impl_heading(ItemImpl { attrs, generics, trait_, self_ty, .. }: &ItemImpl) -> String {
    let implemented = trait_.as_ref().map(|(_, path, _)| quote!(#path for));
    marks(attrs) + &opening(quote!(impl #generics #implemented #self_ty), generics)
}

/// The public members of an inherent block, or the associated types of a trait's.
pub(super) fn impl_members(block: &ItemImpl) -> Vec<String> {
    let member = |member: &ImplItem| {
        let (attributes, text) = match member {
            ImplItem::Fn(function) if is_public(&function.vis) => (&function.attrs, signature(&function.sig)),
            ImplItem::Const(constant) if is_public(&constant.vis) => {
                (&constant.attrs, format!("const {}: {}", constant.ident, of_type(&constant.ty)))
            }
            ImplItem::Type(syn::ImplItemType { attrs, ident, generics, ty, .. }) => {
                (attrs, line(quote!(type #ident #generics = #ty;), "", ";"))
            }
            _ => return None,
        };
        (!is_for_tests(attributes)).then(|| marks(attributes) + &text)
    };
    block.items.iter().filter_map(member).collect()
}

/// The attributes that bear on what a user may write, each with a space after it.
pub(super) fn marks<'a>(attributes: impl IntoIterator<Item = &'a Attribute>) -> String {
    const PROMISES: [&str; 5] = ["cfg", "deprecated", "derive", "non_exhaustive", "repr"];
    let matters = |attribute: &&Attribute| match &attribute.meta {
        Meta::List(list) if list.path.is_ident("doc") => list.tokens.to_string() == "hidden",
        meta => PROMISES.iter().any(|name| meta.path().is_ident(name)),
    };
    attributes
        .into_iter()
        .filter(matters)
        .map(|attribute| line(quote!(#attribute struct S;), "", "struct S;"))
        .collect()
}

fn struct_fields(fields: &Fields) -> Vec<String> {
    let field = |(index, Field { attrs, ident, ty, .. }): (usize, &Field)| {
        let name = ident.as_ref().map_or_else(|| index.to_string(), ToString::to_string);
        format!("{}{name}: {}", marks(attrs), of_type(ty))
    };
    let mut lines: Vec<_> = fields.iter().enumerate().filter(|(_, field)| is_public(&field.vis)).map(field).collect();
    if lines.len() < fields.len() {
        lines.push("..".into());
    }
    lines
}

fn variant(variant: &Variant) -> String {
    let mut bare = variant.clone();
    bare.attrs.clear();
    bare.fields.iter_mut().for_each(|field| field.attrs.clear());
    marks(&variant.attrs) + &line(quote!(enum E { #bare }), "enum E { ", " }")
}

/// What has a default ends in `{ .. }` or `= ..`, for adding that breaks no implementation.
fn trait_member(member: &TraitItem) -> String {
    match member {
        TraitItem::Fn(function) => {
            marks(&function.attrs) + &signature(&function.sig) + function.default.as_ref().map_or("", |_| " { .. }")
        }
        TraitItem::Const(syn::TraitItemConst { attrs, ident, ty, default, .. }) => {
            format!("{}const {ident}: {}{}", marks(attrs), of_type(ty), default.as_ref().map_or("", |_| " = .."))
        }
        TraitItem::Type(declared) => {
            let bare = syn::TraitItemType { attrs: Vec::new(), ..declared.clone() };
            marks(&declared.attrs) + &line(quote!(trait T { #bare }), "trait T { ", "; }")
        }
        other => other.to_token_stream().to_string(),
    }
}

/// Without `mut` and patterns, which are the body's business.
fn signature(signature: &Signature) -> String {
    let mut bare = signature.clone();
    for input in &mut bare.inputs {
        match input {
            FnArg::Receiver(receiver) if receiver.reference.is_none() => receiver.mutability = None,
            FnArg::Receiver(_) => {}
            FnArg::Typed(typed) => match &mut *typed.pat {
                Pat::Ident(name) => name.mutability = None,
                pattern => *pattern = parse_quote!(_),
            },
        }
    }
    line(quote!(#bare {}), "", " {}").trim_end_matches(',').into()
}

fn of_type(ty: &syn::Type) -> String {
    line(quote!(type T = #ty;), "type T = ", ";")
}

/// What comes before an item's braces.
fn opening(start: TokenStream, Generics { where_clause, .. }: &Generics) -> String {
    line(quote!(#start #where_clause {}), "", " {}").trim_end_matches(',').into()
}

/// Formats a whole item on one line, and cuts off the scaffolding that made it one.
fn line(item: TokenStream, before: &str, after: &str) -> String {
    const BREAKS: [(&str, &str); 5] = [("( ", "("), ("< ", "<"), (", )", ")"), (", >", ">"), (", }", " }")];
    let formatted = prettyplease::unparse(&parse_quote!(#item));
    let joined = Vec::from_iter(formatted.split_whitespace()).join(" ");
    let joined = BREAKS.iter().fold(joined, |text, (broken, whole)| text.replace(broken, whole));
    let rest = joined.strip_prefix(before).unwrap_or(&joined);
    rest.strip_suffix(after).unwrap_or(rest).into()
}

fn is_public(visibility: &Visibility) -> bool {
    matches!(visibility, Visibility::Public(_))
}
