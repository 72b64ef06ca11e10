use crate::stage::*;

pub(crate) const SAMPLES: [&str; 5] = [samples::BOAR, samples::TROLL, samples::HEALER, samples::SERPENT, samples::BOSS];
pub(crate) const VERSION_1: &str = include_str!("../fixtures/version-1.toml");

fn read(text: &str) -> Definition {
    Definition::from_toml("a.toml", text).unwrap()
}

#[test]
fn a_file_reads_the_same_as_people_save_it() {
    for text in SAMPLES {
        let windows = text.replace('\n', "\r\n");
        let spaced = text.replace(" = ", "\t=  ").replace('\n', " \n\n");
        for saved in [&format!("\u{feff}{text}"), &format!("\u{feff}{windows}"), &windows, &spaced, text.trim_end()] {
            assert_eq!(read(saved), read(text));
        }
    }
}

#[test]
fn errors_name_the_file_the_place_and_the_cause() {
    let bite = |from: &str, to: &str| titled(&BITE.replace(from, to));
    let files = [
        String::new(),
        "= 1".to_owned(),
        "version = 1".to_owned(),
        "version = 2\nname = 'x'\nwings = 2".to_owned(),
        "version = 1\nname = ' '".to_owned(),
        "version = '1'".to_owned(),
        titled("senses = 3"),
        titled("senses.view_range = '30 m'"),
        titled("bos = true"),
        titled("boss = 'yes'"),
        titled("boss = true\nboss = false"),
        titled("[senses"),
        titled("[senses]\nveiw_range = 3"),
        titled("[senses]\nview_range = nan"),
        titled("[senses]\nview_range = inf"),
        format!("\u{feff}{}", titled("\n[senses]\nchase_range = -1").replace('\n', "\r\n")),
        titled("fleeing.below_health = 30"),
        titled("following = { stop_within = 12 }"),
        titled("circling.periodic = { every = 4, lasting = 4, radius = 1 }"),
        bite("cooldown = 4", "cooldown = 0"),
        bite("cooldown = 4", ""),
        bite("max = 2", "min = 3, max = 2"),
        bite("max = 2", "max = 2, mix = 1"),
        bite("'attack'", "'curse'"),
        bite("'attack'\nrange = {", "'heal'\nrange = { min = 1,"),
        bite("cooldown", "modes = []\ncooldown"),
        bite("cooldown", "modes = ['walking', 'digging']\ncooldown"),
        bite("cooldown", "modes = [\n'flying',\n'flying']\ncooldown"),
        bite("{ max = 2 }", "[0, 2]"),
        bite("'attack'", "{ attack = {} }"),
        bite("cooldown", "modes = [{ flying = {} }]\ncooldown"),
        titled("eating = []"),
        titled("skills = [['bite', 'attack', { max = 2 }, 4]]"),
        titled("\n[following]\nrun_beyond = 2"),
        titled(r#""a\nb\u001b" = 1"#),
        titled(&format!("boss = '{}'", "o".repeat(1000))),
        bite("'bite'", r#""two\nlines""#),
        bite("bite", &"é".repeat(129)),
        titled(&BITE.repeat(2)),
        titled(&BITE.repeat(65)),
        titled(&format!("boss = {}", "[".repeat(100_000))),
        titled(&format!("{}a = 1", "a.".repeat(100_000))),
        titled(&format!("{}a = 1{}", format!("{}a = {{", "a.".repeat(78)).repeat(79), "}".repeat(79))),
        titled(&" ".repeat(1 << 20)),
    ];
    let errors = files.map(|text| Definition::from_toml("a.toml", &text).unwrap_err().to_string());
    insta::assert_snapshot!(errors.join("\n"));
}

#[test]
fn each_limit_can_be_reached() {
    let skills: String = (0..64).map(|index| BITE.replace("bite", &format!("{index:0256}"))).collect();
    let mut file = titled(&skills);
    file += &" ".repeat((1 << 20) - file.len());
    assert_eq!(read(&file).skills.len(), 64);

    let refusal = |file: String| Definition::from_toml("a.toml", &titled(&file)).unwrap_err().cause;
    let brackets = |levels| format!("a = {}{}", "[".repeat(levels), "]".repeat(levels));
    let key = |levels| format!("[{}]", vec!["a"; levels].join("."));
    for nested in [brackets, key] {
        assert!(refusal(nested(8)).starts_with("unknown field"));
        assert_eq!(refusal(nested(9)), "is nested more than 8 deep");
    }
}

/// No later release may change the file, or what it means.
#[test]
fn version_1_opens_with_every_field_and_default() {
    let full = serde_json::to_string_pretty(&read(VERSION_1)).unwrap();
    let bare = serde_json::to_string_pretty(&read(&titled(&format!("eating = {{}}\n{BITE}")))).unwrap();
    insta::assert_snapshot!(format!("{full}\n{bare}"));
}

#[test]
fn a_definition_from_elsewhere_is_checked_too() {
    let troll = read(samples::TROLL);
    let mut copy: Definition = serde_json::from_str(&serde_json::to_string(&troll).unwrap()).unwrap();
    assert_eq!(copy, troll);
    copy.skills[1].range.max = Meters::try_from(1.0).unwrap();
    let error = Species::new(copy, TickRate::try_from(20.0).unwrap()).unwrap_err();
    assert_eq!(error.to_string(), "skills[1].range: `min` is 8, which is more than `max`, 1");
    assert!([0.0, -20.0, f32::NAN, 1001.0].into_iter().all(|rate| TickRate::try_from(rate).is_err()));
}
