//! The tree and its envelope in a format that describes itself, and in one that does not.

use brain_core::{Compound, Tag};
use brain_mobs::SavedMind;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::{brain, nested};

/// A tree, after a trip through each format.
pub(super) fn travel(data: Compound) -> [Compound; 2] {
    let saved = SavedMind::new("goat", data);
    let json = serde_json::from_str(&serde_json::to_string(&saved).unwrap()).unwrap();
    let binary = postcard::from_bytes(&postcard::to_allocvec(&saved).unwrap()).unwrap();
    [json, binary].map(|back: SavedMind| back.data)
}

pub(super) fn tag() -> impl Strategy<Value = Tag> {
    use prop::collection::{btree_map, vec};
    let flat = prop_oneof![
        any::<i8>().prop_map(Tag::Byte),
        any::<i16>().prop_map(Tag::Short),
        any::<i32>().prop_map(Tag::Int),
        any::<i64>().prop_map(Tag::Long),
        prop::num::f32::ANY.prop_map(Tag::Float),
        prop::num::f64::ANY.prop_map(Tag::Double),
        name().prop_map(Tag::String),
        vec(any::<i8>(), 0..5).prop_map(Tag::ByteArray),
        vec(any::<i32>(), 0..5).prop_map(Tag::IntArray),
        vec(any::<i64>(), 0..5).prop_map(Tag::LongArray),
    ];
    flat.prop_recursive(4, 24, 4, |tag| {
        prop_oneof![vec(tag.clone(), 0..4).prop_map(Tag::List), btree_map(name(), tag, 0..4).prop_map(Tag::Compound)]
    })
}

/// Mostly words that a loader looks for.
fn name() -> impl Strategy<Value = String> {
    const WORDS: &[&str] =
        &["value", "ttl", "dimension", "pos", "suspects", "uuid", "anger", "Target", "Type", "Value"];
    prop_oneof![
        3 => prop::sample::select(WORDS).prop_map(str::to_owned),
        1 => prop::collection::vec(any::<char>(), 0..4).prop_map(String::from_iter),
    ]
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(5), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn any_tree_comes_back_with_its_types(tag in tag()) {
        let data = brain([("mod:x", tag)]);
        for back in travel(data.clone()) {
            // As text, for NaN is not equal to itself and 0 is equal to -0.
            prop_assert_eq!(format!("{back:?}"), format!("{data:?}"));
        }
    }
}

#[test]
fn every_type_has_a_fixed_spelling_and_number() {
    let tags = Tag::List(vec![
        Tag::Byte(1),
        Tag::Short(1),
        Tag::Int(1),
        Tag::Long(1),
        Tag::Float(0.0),
        Tag::Double(0.0),
        Tag::String("a".into()),
        Tag::List(vec![]),
        Tag::compound([]),
        Tag::ByteArray(vec![1]),
        Tag::IntArray(vec![1]),
        Tag::LongArray(vec![1]),
        Tag::Float(f32::INFINITY),
        Tag::Double(f64::INFINITY),
    ]);
    let json = concat!(
        r#"{"list":[{"byte":1},{"short":1},{"int":1},{"long":1},{"float":0.0},{"double":0.0},{"string":"a"},"#,
        r#"{"list":[]},{"compound":{}},{"byte_array":[1]},{"int_array":[1]},{"long_array":[1]},"#,
        r#"{"float_bits":2139095040},{"double_bits":9218868437227405312}]}"#,
    );
    assert_eq!(serde_json::from_str::<Tag>(json).unwrap(), tags);
    assert_eq!(serde_json::to_string(&tags).unwrap(), json);
    let Tag::List(tags) = tags else { unreachable!() };
    assert!(tags.iter().map(|tag| postcard::to_allocvec(tag).unwrap()[0]).eq(0..14));
}

#[test]
fn deep_nesting_is_neither_written_nor_read() {
    let deepest = Compound::from([("x".to_owned(), nested(Tag::MAX_DEPTH))]);
    assert_eq!(travel(deepest.clone()), [deepest.clone(), deepest]);

    let too_deep = nested(Tag::MAX_DEPTH + 1);
    assert!(serde_json::to_string(&too_deep).unwrap_err().to_string().contains("nested more than 48 deep"));
    assert!(postcard::to_allocvec(&too_deep).is_err());
    for (json, binary) in [(r#"{"list":["#, &[7, 1][..]), (r#"{"compound":{"":"#, &[8, 1, 0])] {
        let error = serde_json::from_str::<Tag>(&json.repeat(100_000)).unwrap_err();
        assert!(error.to_string().contains("nested more than 48 deep"), "{error}");
        assert_eq!(postcard::from_bytes::<Tag>(&binary.repeat(100_000)), Err(postcard::Error::SerdeDeCustom));
    }
}

#[test]
fn a_length_is_not_taken_on_trust() {
    for form in 6..=11 {
        let huge = [form, 0xFF, 0xFF, 0xFF, 0xFF, 0x0F];
        assert_eq!(postcard::from_bytes::<Tag>(&huge), Err(postcard::Error::DeserializeUnexpectedEnd));
    }
}

#[test]
fn a_save_of_an_unknown_version_is_refused_before_the_rest_is_read() {
    let error = |json| serde_json::from_str::<SavedMind>(json).unwrap_err().to_string();
    assert!(
        error(r#"{"version":2,"mob":[]}"#).starts_with("the mind is saved in version 2, and this release reads 1 to 1")
    );
    assert!(error(r#"{"mob":"goat","data":{}}"#).starts_with("missing field `version`"));
    assert_eq!(postcard::from_bytes::<SavedMind>(&[2, 0, 0]), Err(postcard::Error::SerdeDeCustom));
}
