//! Finds a version's server jar through the manifest, and fetches it.

use std::fs::File;
use std::io::{self, Read, Write};
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use serde::Deserialize;

use crate::pin::{Release, same};
use crate::{https, jar};

const MAX_JSON_BYTES: u64 = 16 << 20;
const ANSWER_TIMEOUT: Duration = Duration::from_secs(30);
const TOTAL_TIMEOUT: Duration = Duration::from_secs(20 * 60);

pub(crate) fn look_up(manifest_url: &str, version: &str) -> Result<Release> {
    let manifest: Manifest = serde_json::from_slice(&bytes(manifest_url)?)
        .with_context(|| format!("{manifest_url} is not a version manifest"))?;
    let listed = manifest.versions.into_iter().find(|listed| listed.id == version);
    let Listed { url, sha1, .. } = listed.with_context(|| format!("{manifest_url} lists no version {version}"))?;

    let text = bytes(&url)?;
    same("SHA-1", sha1_smol::Sha1::from(&text).digest().to_string(), sha1)
        .with_context(|| format!("{url} is not what the manifest lists"))?;
    let Details { downloads: Downloads { server: Server { url, sha1, size } }, java_version } =
        serde_json::from_slice(&text).with_context(|| format!("{url} describes no server jar"))?;
    Ok(Release { version: version.into(), url, sha1, size, java: java_version.major_version })
}

/// A temporary file, which has yet to be verified.
pub(crate) fn jar(release: &Release) -> Result<File> {
    jar::check_size(release.size)?;
    eprintln!("Downloading {} ({} bytes)", release.url, release.size);
    let mut file = tempfile::tempfile().context("cannot make a temporary file")?;
    fetch(&release.url, release.size, &mut file).context("the download failed")?;
    Ok(file)
}

fn bytes(url: &str) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    fetch(url, MAX_JSON_BYTES, &mut bytes).with_context(|| format!("cannot download {url}"))?;
    Ok(bytes)
}

fn fetch(url: &str, max_bytes: u64, into: &mut impl Write) -> Result<()> {
    https::prepare();
    let request = ureq::get(url)
        .config()
        .timeout_connect(Some(ANSWER_TIMEOUT))
        .timeout_recv_response(Some(ANSWER_TIMEOUT))
        .timeout_global(Some(TOTAL_TIMEOUT))
        .build();
    let length = io::copy(&mut request.call()?.into_body().into_reader().take(max_bytes + 1), into)?;
    ensure!(length <= max_bytes, "the server sent more than {max_bytes} bytes");
    Ok(())
}

#[derive(Deserialize)]
struct Manifest {
    versions: Vec<Listed>,
}

/// Where a version's details are. They are published anew now and then, so their hash cannot be pinned.
#[derive(Deserialize)]
struct Listed {
    id: String,
    url: String,
    sha1: String,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Details {
    downloads: Downloads,
    java_version: Java,
}

#[derive(Deserialize)]
struct Downloads {
    server: Server,
}

#[derive(Deserialize)]
struct Server {
    url: String,
    sha1: String,
    size: u64,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Java {
    major_version: u32,
}
