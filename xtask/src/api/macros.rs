//! Expands a `macro_rules!` macro of one rule, which is all that our crates have.

use std::collections::BTreeMap;

use proc_macro2::{Delimiter, Group, TokenStream, TokenTree};
use quote::{ToTokens, quote};
use syn::parse::discouraged::Speculative;
use syn::parse::{Parse, ParseStream, Parser};
use syn::{Error, Item, Result, Token};

pub(super) struct Macro {
    pattern: Vec<Piece>,
    template: Vec<Piece>,
}

enum Piece {
    Token(TokenTree),
    Group(Delimiter, Vec<Piece>),
    /// In a pattern, a colon and the kind of fragment follow as tokens.
    Variable(String),
    Repeat {
        body: Vec<Piece>,
        separator: Vec<TokenTree>,
    },
}

#[derive(Clone)]
enum Binding {
    One(TokenStream),
    Each(Vec<Binding>),
}

type Bindings = BTreeMap<String, Binding>;

impl Macro {
    pub(super) fn new(rules: TokenStream) -> Result<Self> {
        let rule = |input: ParseStream| {
            let pattern = pieces(input.parse::<Group>()?.stream());
            input.parse::<Token![=>]>()?;
            let template = pieces(input.parse::<Group>()?.stream());
            input.parse::<Option<Token![;]>>()?;
            if input.is_empty() { Ok(Self { pattern, template }) } else { Err(input.error("it has several rules")) }
        };
        rule.parse2(rules)
    }

    pub(super) fn expand(&self, arguments: TokenStream) -> Result<Vec<Item>> {
        let bindings = bind_all(&self.pattern, arguments)?;
        Ok(syn::parse2::<syn::File>(fill(&self.template, &bindings))?.items)
    }
}

fn pieces(tokens: TokenStream) -> Vec<Piece> {
    let is = |token: &TokenTree, any: &str| matches!(token, TokenTree::Punct(punct) if any.contains(punct.as_char()));
    let (mut tokens, mut found) = (tokens.into_iter(), Vec::new());
    while let Some(token) = tokens.next() {
        found.push(match token {
            TokenTree::Group(group) => Piece::Group(group.delimiter(), pieces(group.stream())),
            dollar if is(&dollar, "$") => match tokens.next() {
                Some(TokenTree::Group(group)) => Piece::Repeat {
                    body: pieces(group.stream()),
                    separator: tokens.by_ref().take_while(|token| !is(token, "*+?")).collect(),
                },
                name => Piece::Variable(name.to_token_stream().to_string()),
            },
            token => Piece::Token(token),
        });
    }
    found
}

fn bind_all(pattern: &[Piece], tokens: TokenStream) -> Result<Bindings> {
    (|input: ParseStream| bind(pattern, input)).parse2(tokens)
}

fn bind(pattern: &[Piece], input: ParseStream) -> Result<Bindings> {
    let (mut pattern, mut bindings) = (pattern.iter(), Bindings::new());
    while let Some(piece) = pattern.next() {
        match piece {
            Piece::Token(token) => expect(token, input)?,
            Piece::Group(_, inside) => bindings.extend(bind_all(inside, input.parse::<Group>()?.stream())?),
            Piece::Variable(name) => {
                let Some(Piece::Token(kind)) = pattern.nth(1) else {
                    return Err(input.error("a variable has no kind"));
                };
                bindings.insert(name.clone(), Binding::One(fragment(kind, input)?));
            }
            Piece::Repeat { body, separator } => {
                let mut rounds = Vec::new();
                while let Some(round) = attempt(input, |ahead| bind(body, ahead)) {
                    rounds.push(round);
                    attempt(input, |ahead| separator.iter().try_for_each(|token| expect(token, ahead)));
                }
                for name in variables(body) {
                    let each = rounds.iter_mut().filter_map(|round| round.remove(name)).collect();
                    bindings.insert(name.into(), Binding::Each(each));
                }
            }
        }
    }
    Ok(bindings)
}

/// Moves on only if `parse` succeeds and takes something.
fn attempt<T>(input: ParseStream, parse: impl FnOnce(ParseStream) -> Result<T>) -> Option<T> {
    let ahead = input.fork();
    let parsed = parse(&ahead).ok().filter(|_| ahead.cursor() != input.cursor())?;
    input.advance_to(&ahead);
    Some(parsed)
}

fn expect(token: &TokenTree, input: ParseStream) -> Result<()> {
    let matches = input.parse::<TokenTree>()?.to_string() == token.to_string();
    if matches { Ok(()) } else { Err(input.error(format!("expected `{token}`"))) }
}

fn fragment(kind: &TokenTree, input: ParseStream) -> Result<TokenStream> {
    fn take<T: Parse + ToTokens>(input: ParseStream) -> Result<TokenStream> {
        Ok(input.parse::<T>()?.into_token_stream())
    }
    match kind.to_string().as_str() {
        "expr" => take::<syn::Expr>(input).map(|expression| quote!((#expression))),
        "ident" => take::<syn::Ident>(input),
        "literal" => take::<syn::Lit>(input),
        "meta" => take::<syn::Meta>(input),
        "ty" => take::<syn::Type>(input),
        "vis" => take::<syn::Visibility>(input),
        _ => Err(Error::new(kind.span(), format!("fragments of the kind `{kind}` are not supported"))),
    }
}

fn fill(template: &[Piece], bindings: &Bindings) -> TokenStream {
    let piece = |piece: &Piece| match piece {
        Piece::Token(token) => token.to_token_stream(),
        Piece::Group(delimiter, inside) => Group::new(*delimiter, fill(inside, bindings)).into_token_stream(),
        Piece::Variable(name) => match bindings.get(name) {
            Some(Binding::One(tokens)) => tokens.clone(),
            _ => quote::format_ident!("{name}").into_token_stream(),
        },
        Piece::Repeat { body, separator } => {
            let rounds: Vec<_> = rounds(body, bindings).iter().map(|round| fill(body, round)).collect();
            let separator = TokenStream::from_iter(separator.iter().cloned());
            rounds.into_iter().reduce(|before, next| quote!(#before #separator #next)).unwrap_or_default()
        }
    };
    template.iter().map(piece).collect()
}

/// The bindings of each round of a repetition.
fn rounds(body: &[Piece], bindings: &Bindings) -> Vec<Bindings> {
    let used = Vec::from_iter(variables(body).into_iter().filter_map(|name| bindings.get_key_value(name)));
    let lengths = used.iter().filter_map(|(_, binding)| match binding {
        Binding::Each(each) => Some(each.len()),
        Binding::One(_) => None,
    });
    let round = |index: usize| {
        let narrowed = used.iter().map(|&(name, binding)| match binding {
            Binding::Each(each) => (name.clone(), each[index].clone()),
            one => (name.clone(), one.clone()),
        });
        narrowed.collect()
    };
    (0..lengths.min().unwrap_or(0)).map(round).collect()
}

fn variables(pieces: &[Piece]) -> Vec<&str> {
    let each = pieces.iter().flat_map(|piece| match piece {
        Piece::Token(_) => Vec::new(),
        Piece::Variable(name) => vec![name.as_str()],
        Piece::Group(_, body) | Piece::Repeat { body, .. } => variables(body),
    });
    each.collect()
}
