use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use valence_nbt::{Compound, Value};

use super::{parse, print};
use crate::files::lists;

#[test]
fn every_form_has_the_value_that_the_game_gives_it() {
    let forms = [
        ("[-24_000,0x10,0b101,-100i,+7,0]", "[-24000,16,5,-100,7,0]"),
        ("[5ub,255UB,-16sb,0b,0b1b,0xFFub]", "[5b,-1b,-16b,0b,1b,-1b]"),
        ("[0x11b,0xFFFFFFFF,-0x1si,5s,5ss,65535us,9L]", "[283,-1,-1,5s,5s,-1s,9l]"),
        ("[.5,1.,1e3,1_0.2_5E-1f,3d,2F]", "[0.5d,1d,1000d,1.025f,3d,2f]"),
        ("[True,FALSE,bool(2),bool(0.0),bool(true)]", "[1b,0b,1b,0b,1b]"),
        ("[inf,nan,'true','1','']", r#"[inf,nan,"true","1",""]"#),
        (r#""\'\"\\\s\n\t\r\b\f""#, r#""'\"\\ \n\t\r\u0008\u000c""#),
        (r"'\x41\u00e9\U0001F600\ud83d\ude00\N{Snowman}'", "\"Aé😀😀☃\""),
        ("[ I; 1b, 2s,3 ,]", "[I;1,2,3]"),
        ("[[B;1,0xFF],[L;1,4294967296],[B],[I;]]", "[[B;1b,-1b],[L;1l,4294967296l],[B],[I;]]"),
        ("uuid('f81d4fae-7dec-11d0-a765-00a0c91e6bf6')", "[I;-132296786,2112623056,-1486552928,-920753162]"),
        ("{ 1a : [a,{text:b},[0,0.5]], }", "{1a:[a,{text:b},[0,0.5d]]}"),
    ];
    for (text, value) in forms {
        assert_eq!(parse(text).as_ref().map(print).as_deref(), Ok(value), "{text}");
    }
}

#[test]
fn what_the_game_refuses_is_refused() {
    let numbers = "1st 128b -1ub 256ub 2147483648 0x 0b2 007 1_ 1_.0 1e 1e999 1e39f - . 1.2.3 -inf 1u --1";
    let others =
        r"[I;1l] [B;128] [I;0.5] [X;1] [,] {a} {a:1,,} '\q' '\x4' '\U00110000' '\N{nope}' 'a bool(a) uuid(a) f(1) {}}";
    for text in numbers.split(' ').chain(others.split(' ')) {
        assert!(parse(text).is_err(), "{text}");
    }
    assert!(parse(&"bool(".repeat(100_000)).is_err());
}

fn values() -> impl Strategy<Value = Value> {
    let text = || prop_oneof!["(?s).{0,6}", "[a-b0-1._+-]{0,3}", "[tT]rue"];
    let leaf = prop_oneof![
        any::<i8>().prop_map(Value::Byte),
        any::<i16>().prop_map(Value::Short),
        any::<i32>().prop_map(Value::Int),
        any::<i64>().prop_map(Value::Long),
        any::<f32>().prop_map(Value::Float),
        any::<f64>().prop_map(Value::Double),
        text().prop_map(Value::String),
        vec(any::<i8>(), 0..3).prop_map(Value::ByteArray),
        vec(any::<i32>(), 0..3).prop_map(Value::IntArray),
        vec(any::<i64>(), 0..3).prop_map(Value::LongArray),
    ];
    leaf.prop_recursive(4, 32, 4, move |inner| {
        prop_oneof![
            vec(inner.clone(), 0..4).prop_map(|all| Value::List(lists::of(all))),
            vec((text(), inner), 0..4).prop_map(|all| Value::Compound(Compound::from_iter(all))),
        ]
    })
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(7), failure_persistence: None, ..Default::default() })]

    #[test]
    fn what_is_printed_reads_back(value in values()) {
        prop_assert_eq!(parse(&print(&value)), Ok(value));
    }

    #[test]
    fn any_text_is_refused_at_a_place_or_reads_back(
        text in r#"([\[\]{}(),:;'"\\ é]|[0-9_.+-]|[xbusilefdBILU]|bool\(|uuid\(|'\\N\{[a-z -]{0,5}\}'){0,8}"#
    ) {
        match parse(&text) {
            Ok(value) => prop_assert_eq!(parse(&print(&value)), Ok(value)),
            Err(error) => prop_assert!(text.is_char_boundary(error.offset)),
        }
    }
}
