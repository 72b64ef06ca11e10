//! The little that we need to know of a class file.

use std::panic;

use anyhow::{Context, Result, anyhow};
use cafebabe::attributes::AttributeData;
use cafebabe::bytecode::Opcode;
use cafebabe::constant_pool::{ConstantPoolItem, LiteralConstant, Loadable, MemberRef};
use cafebabe::{ClassAccessFlags, ClassFile, FieldAccessFlags, FieldInfo};

use super::archive::Archive;

/// Names of classes are as the JVM spells them: `java/lang/Object`.
pub(super) struct Class {
    pub(super) name: String,
    pub(super) parent: Option<String>,
    pub(super) is_abstract: bool,
    pub(super) static_fields: Vec<Field>,
    /// Every method that any of its code refers to.
    pub(super) calls: Vec<Member>,
    /// Those instructions of `<clinit>` that are a [`Step`].
    pub(super) initializer: Vec<Step>,
}

pub(super) struct Field {
    pub(super) name: String,
    pub(super) descriptor: String,
    /// The type with its arguments, if it has any.
    pub(super) signature: Option<String>,
}

pub(super) enum Step {
    LoadString(String),
    GetStatic(Member),
    InvokeStatic(Member),
    PutStatic(Member),
}

/// A reference to a field or a method.
pub(super) struct Member {
    pub(super) class: String,
    pub(super) name: String,
    pub(super) descriptor: String,
}

impl Class {
    pub(super) fn read(game: &mut Archive, name: &str) -> Result<Self> {
        Self::parse(name, &game.read(&format!("{name}.class"))?)
    }

    pub(super) fn parse(name: &str, bytes: &[u8]) -> Result<Self> {
        // The parser panics on a few kinds of damage.
        let parsed = panic::catch_unwind(|| Ok(Self::from(&cafebabe::parse_class(bytes)?)));
        parsed
            .unwrap_or_else(|_| Err(anyhow!("it is damaged")))
            .with_context(|| format!("{name}.class is no valid class"))
    }
}

impl<'a> From<&'a ClassFile<'a>> for Class {
    fn from(file: &'a ClassFile<'a>) -> Self {
        let static_fields = file.fields.iter().filter(|field| field.access_flags.contains(FieldAccessFlags::STATIC));
        let calls = file.constantpool_iter().filter_map(|item| match item {
            ConstantPoolItem::MethodRef(method) => Some(Member::from(&method)),
            _ => None,
        });
        let initializer = file.methods.iter().filter(|method| method.name == "<clinit>");
        let code = initializer.flat_map(|method| &method.attributes).filter_map(|attribute| match &attribute.data {
            AttributeData::Code(code) => code.bytecode.as_ref(),
            _ => None,
        });
        Self {
            name: file.this_class.to_string(),
            parent: file.super_class.as_ref().map(ToString::to_string),
            is_abstract: file.access_flags.contains(ClassAccessFlags::ABSTRACT),
            static_fields: static_fields.map(Field::from).collect(),
            calls: calls.collect(),
            initializer: code.flat_map(|code| &code.opcodes).filter_map(|(_, opcode)| step(opcode)).collect(),
        }
    }
}

fn step(opcode: &Opcode) -> Option<Step> {
    Some(match opcode {
        Opcode::Ldc(Loadable::LiteralConstant(LiteralConstant::String(text)))
        | Opcode::LdcW(Loadable::LiteralConstant(LiteralConstant::String(text))) => Step::LoadString(text.to_string()),
        Opcode::Getstatic(field) => Step::GetStatic(field.into()),
        Opcode::Invokestatic(method) => Step::InvokeStatic(method.into()),
        Opcode::Putstatic(field) => Step::PutStatic(field.into()),
        _ => return None,
    })
}

impl From<&FieldInfo<'_>> for Field {
    fn from(field: &FieldInfo) -> Self {
        let signature = field.attributes.iter().find_map(|attribute| match &attribute.data {
            AttributeData::Signature(signature) => Some(signature.to_string()),
            _ => None,
        });
        Self { name: field.name.to_string(), descriptor: field.descriptor.to_string(), signature }
    }
}

impl Member {
    pub(super) fn is(&self, class: &str, name: &str) -> bool {
        self.class == class && self.name == name
    }
}

impl From<&MemberRef<'_>> for Member {
    fn from(member: &MemberRef) -> Self {
        Self {
            class: member.class_name.to_string(),
            name: member.name_and_type.name.to_string(),
            descriptor: member.name_and_type.descriptor.to_string(),
        }
    }
}
