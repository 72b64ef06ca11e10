//! Reading traces as people keep them.

use brain_sim::trace::{Ending, write_page};

/// A trace as version 1 writes it. It must never be changed.
pub(super) const VERSION_1: &str = include_str!("../../traces/version-1.jsonl");

fn page_of(trace: impl AsRef<[u8]>) -> Result<(Ending, Vec<u8>), String> {
    let mut page = Vec::new();
    Ok((write_page(trace.as_ref(), &mut page).map_err(|error| error.to_string())?, page))
}

#[test]
fn version_1_opens_however_it_was_saved_and_whatever_is_added() {
    let clean = page_of(VERSION_1).unwrap();
    assert_eq!(clean.0, Ending::Whole);
    for variant in [
        format!("\u{feff}{}", VERSION_1.replace('\n', "\r\n")),
        format!("\n{}", VERSION_1.replace('\n', " \n\n\t")),
        VERSION_1.trim_end().to_owned(),
        VERSION_1.replace('\n', "\n{\"kind\":\"weather\",\"id\":\"rain\"}\n"),
        VERSION_1.replace("{\"kind\"", "{\"later\":[{}],\"kind\""),
    ] {
        assert!(page_of(variant).unwrap() == clean);
    }
}

#[test]
fn a_trace_that_is_cut_off_opens_as_far_as_it_goes() {
    let start = VERSION_1.find(r#"{"kind":"tick","tick":4,"#).unwrap();
    let expected = page_of(&VERSION_1[..start]).unwrap();
    assert_eq!(expected.0, Ending::CutOff { tick: 3 });
    for tail in [&b"{"[..], b"{\"kind\":\"tick\",\"tick\":4", b"{\"kind\":\"warning\",\"text\":\"\xc3", b"\0\0\0"] {
        assert!(page_of([&VERSION_1.as_bytes()[..start], tail].concat()).unwrap() == expected);
    }
}

#[test]
fn a_faulty_line_is_named() {
    let header = VERSION_1.lines().next().unwrap();
    let start = r#"{"kind":"tick","tick":5,"clock":0}
        {"kind":"entity","id":1,"type":"goat","living":true}
        {"kind":"block_state","id":0,"name":"stone"}
        {"kind":"table","id":0,"activities":[],"behaviors":[{"name":"Swim","activity":"core"}]}"#;
    let far_apart: Vec<_> = (0..33_000).map(|section| format!("[{},0,0,1,0]", section * 16)).collect();
    let sprawl = format!(r#"{{"kind":"blocks","rows":[{}]}}"#, far_apart.join(","));
    let lines = [
        r#"{"kind":"tick","#,
        r#"{"tick":6}"#,
        r#"{"kind":"tick","tick":-1,"clock":0}"#,
        r#"{"kind":"tick","tick":5,"clock":0}"#,
        r#"{"kind":"entity","id":1,"type":"goat","living":true}"#,
        r#"{"kind":"moves","moves":[[2,0,0,0,0]]}"#,
        r#"{"kind":"blocks","rows":[[0,0,0,1,7]]}"#,
        r#"{"kind":"blocks","rows":[[2147483647,0,0,9,0]]}"#,
        &sprawl,
        r#"{"kind":"mind","id":1,"activity":"idle"}"#,
        r#"{"kind":"mind","id":1,"table":3}"#,
        r#"{"kind":"mind","id":1,"table":0,"behaviors":[[1,"running",""]]}"#,
        r#"{"kind":"table","id":1,"activities":[],"behaviors":[{"name":"A","activity":"core","gate":0}]}"#,
        "{\"kind\":\"end\"}\n{\"kind\":\"end\"}",
    ];
    let whole = [String::new(), "time set 0".to_owned(), r#"{"format":"brain-sim-trace","version":2}"#.to_owned()];
    let traces = whole.into_iter().chain(lines.map(|line| format!("{header}\n{start}\n{line}\n")));
    insta::assert_snapshot!(traces.map(|trace| page_of(trace).map(drop).unwrap_err()).collect::<Vec<_>>().join("\n"));
}
