use brain_sim::files::inspect;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::builds::{litematic, sponge_2, sponge_3, structure};
use super::{Folder, SIMULATOR, chunk, gzip, nbt, region};

/// A root whose one entry is a list with this header and these elements.
fn list(tag: u8, length: i32, elements: &[u8]) -> Vec<u8> {
    [&[10, 0, 0, 9, 0, 1, b'a', tag], &length.to_be_bytes()[..], elements, &[0]].concat()
}

#[test]
fn a_bad_file_is_refused_with_its_cause() {
    let (whole, goat) = (gzip(&nbt(&litematic())), nbt("{Entities:[{id:goat}]}"));
    let with = |mut bytes: Vec<u8>, at: usize, new: &[u8]| {
        bytes[at..][..new.len()].copy_from_slice(new);
        bytes
    };
    let files = [
        ("empty.nbt", vec![]),
        ("cut.litematic", whole[..whole.len() / 2].to_vec()),
        ("flipped.litematic", with(whole.clone(), whole.len() - 8, &[0; 4])),
        ("cut.nbt", goat[..goat.len() - 1].to_vec()),
        ("deep.nbt", [10, 0, 0].repeat(100_000)),
        ("long.nbt", list(4, i32::MAX, &[])),
        ("tiny.nbt", list(10, 2_000_000, &vec![0; 2_000_000])),
        ("large.nbt", vec![0; 17 << 20]),
        ("other.nbt", nbt("{Data:{}}")),
        ("huge.nbt", nbt("{size:[2000000000,3,2000000000]}")),
        ("huge.litematic", nbt(&litematic().replace("Size:{x:-4", "Size:{x:-2147483648"))),
        ("short.litematic", nbt(&litematic().replace("Size:{x:-4", "Size:{x:-400"))),
        ("huge.schem", nbt(&sponge_3().replace("Width:4s,Height:2s,Length:3s", "Width:-1s,Height:-1s,Length:-1s"))),
        ("short.schem", nbt(&sponge_2().replace("Width:4s", "Width:5s"))),
        ("future.schem", nbt(&sponge_3().replace("{Version:3", "{Version:4"))),
        ("old.schematic", nbt("{Width:1s,Blocks:[B;1b]}")),
        ("header.mca", vec![1; 5000]),
        ("cut.mca", region(&[chunk(3, &goat)])[..8200].to_vec()),
        ("long.mca", with(region(&[chunk(2, &goat)]), 8192, &[127])),
        ("zstd.mca", region(&[chunk(127, &goat)])),
        ("lz4.mca", region(&[with(chunk(4, &goat), 13, &[127])])),
        ("padded.mca", region(&vec![[chunk(2, &goat), vec![0; 1_000_000]].concat(); 17])),
        ("blocks.mca", region(&[chunk(2, &nbt("{DataVersion:3700,sections:[]}"))])),
        ("cut.snbt", b"{id:goat}\n{id:goat,Brain:{".to_vec()),
        ("headless.snbt", b"value:1b}},id:goat}".to_vec()),
        ("deep.snbt", format!("{{a:{}", "[I;".repeat(100_000)).into()),
        ("tiny.snbt", format!("{{a:[{}]}}", "{},".repeat(500_000)).into()),
        ("typo.snbt", b"\n{id:goat,\nBrain {}}".to_vec()),
        ("folded.snbt", b"{id:goat,Tags:[a,b,<...>]}".to_vec()),
        ("console.txt", b"{\x1b[36mid\x1b[0m:goat}".to_vec()),
        ("prose.txt", b"No entity was found".to_vec()),
        ("photo.png", b"\x89PNG".to_vec()),
    ];
    let folder = Folder::new();
    let refusals = files.map(|(name, bytes)| folder.tidy(inspect(&folder.write(name, bytes)).expect_err(name)));
    insta::assert_snapshot!(refusals.join("\n"));
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 40, rng_seed: RngSeed::Fixed(5), failure_persistence: None, ..Default::default() })]

    #[test]
    fn a_damaged_file_is_read_or_refused_by_name(format in 0..5_usize, edits: [(prop::sample::Index, u8); 2]) {
        let (name, mut bytes) = match [structure, litematic, sponge_2, sponge_3].get(format) {
            Some(build) => ("a.nbt", nbt(&build())),
            None => ("a.mca", region(&[chunk(4, &nbt("{Entities:[{id:goat}]}"))])[..8300].to_vec()),
        };
        let start = if name == "a.mca" { 8192 } else { 0 };
        for (at, byte) in edits {
            *at.get_mut(&mut bytes[start..]) = byte;
        }
        let folder = Folder::new();
        let path = folder.write(name, bytes);
        let faults = [inspect(&path).err(), SIMULATOR.load_build(&path, 1).err().map(|error| error.faults[0].clone())];
        prop_assert!(faults.iter().flatten().all(|fault| fault.file.ends_with(name)));
    }
}
