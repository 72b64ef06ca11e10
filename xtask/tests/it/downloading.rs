//! `--download`, from a server on the loopback interface.

use std::collections::HashMap;
use std::io::{BufRead, BufReader, Write};
use std::net::TcpListener;
use std::sync::{Arc, Mutex};
use std::thread;

use serde_json::json;

use crate::checkout::Checkout;
use crate::jar::{self, FIXTURE, Zip};

/// Serves a manifest with the fixture and its next version. It lasts as long as the process.
struct Server {
    address: String,
    responses: Arc<Mutex<HashMap<String, Vec<u8>>>>,
}

impl Server {
    /// With a checkout whose pin points at it.
    fn start() -> (Self, Checkout) {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let server = Self { address: format!("http://{}", listener.local_addr().unwrap()), responses: Arc::default() };
        let responses = Arc::clone(&server.responses);
        thread::spawn(move || {
            for mut stream in listener.incoming().flatten() {
                let lines = BufReader::new(&stream).lines().map_while(Result::ok);
                let request: Vec<_> = lines.take_while(|line| !line.is_empty()).collect();
                // The client may hang up on a response that is too long.
                let _ = stream.write_all(&responses.lock().unwrap()[request[0].split(' ').nth(1).unwrap()]);
            }
        });
        let versions =
            [server.publish("2.0", &Zip::next_game().bundled(), 26), server.publish("1.0-test", FIXTURE, 25)];
        server.serve("/manifest.json", json!({"latest": {}, "versions": versions}).to_string().as_bytes());

        let checkout = Checkout::empty();
        checkout.edit_data("pin", "/manifest", server.url("/manifest.json"));
        checkout.edit_data("pin", "/url", server.url("/1.0-test.jar"));
        (server, checkout)
    }

    /// Gives the version's entry for the manifest.
    fn publish(&self, id: &str, bytes: &[u8], java: u32) -> serde_json::Value {
        let (jar_path, details_path) = (format!("/{id}.jar"), format!("/{id}.json"));
        let server = json!({"url": self.url(&jar_path), "sha1": jar::sha1(bytes), "size": bytes.len()});
        let details = json!({"downloads": {"server": server}, "javaVersion": {"majorVersion": java}}).to_string();
        self.serve(&jar_path, bytes);
        self.serve(&details_path, details.as_bytes());
        json!({"id": id, "url": self.url(&details_path), "sha1": jar::sha1(details.as_bytes())})
    }

    fn serve(&self, path: &str, body: &[u8]) {
        self.respond(path, &format!("200 OK\r\nContent-Length: {}", body.len()), body);
    }

    fn respond(&self, path: &str, head: &str, body: &[u8]) {
        let response = [format!("HTTP/1.1 {head}\r\nConnection: close\r\n\r\n").as_bytes(), body].concat();
        self.responses.lock().unwrap().insert(path.into(), response);
    }

    fn url(&self, path: &str) -> String {
        format!("{}{path}", self.address)
    }
}

#[test]
fn a_download_gives_what_the_file_gives_and_confirms_the_pin() {
    let (server, checkout) = Server::start();
    server.serve("/mirror.jar", FIXTURE);
    server.respond("/1.0-test.jar", "302 Found\r\nLocation: /mirror.jar\r\nContent-Length: 0", b"");
    checkout.refuses("--download --check", "data/ differs from the jar");
    checkout.succeeds("--download");
    checkout.succeeds("--download --check");
    assert_eq!(checkout.data("memories"), Checkout::filled().data("memories"));
    assert_eq!(checkout.data("pin")["source"], "Confirmed against the manifest and the download.");
}

#[test]
fn a_manifest_that_contradicts_the_pin_is_refused() {
    for (pointer, value, what) in [
        ("/sha1", json!("00"), "SHA-1"),
        ("/url", json!("elsewhere"), "URL"),
        ("/size", json!(7), "size"),
        ("/java", json!(21), "Java release"),
    ] {
        let (_, checkout) = Server::start();
        checkout.edit_data("pin", pointer, value);
        checkout.refuses("--download", &format!("the manifest contradicts data/pin.json: the {what} is"));
    }
}

#[test]
fn a_bad_response_is_refused() {
    let whole_length = format!("200 OK\r\nContent-Length: {}", FIXTURE.len());
    let responses: [(_, &str, &[u8], _); 7] = [
        ("/manifest.json", "503 Unavailable", b"", "manifest.json: http status: 503"),
        ("/manifest.json", "200 OK", b"<html>", "is not a version manifest"),
        ("/1.0-test.json", "200 OK", b"{}", "1.0-test.json is not what the manifest lists"),
        ("/1.0-test.jar", "404 Not Found", b"", "the download failed: http status: 404"),
        ("/1.0-test.jar", &whole_length, &FIXTURE[..100], "the download failed"),
        ("/1.0-test.jar", "200 OK", &FIXTURE.repeat(2), "the server sent more than"),
        ("/1.0-test.jar", "200 OK", &vec![0; FIXTURE.len()], "not what the manifest lists: the SHA-1 is"),
    ];
    for (path, head, body, cause) in responses {
        let (server, checkout) = Server::start();
        server.respond(path, head, body);
        checkout.refuses("--download", cause);
        checkout.refuses("--download --unpinned", cause);
    }
}

#[test]
fn another_version_must_be_asked_for() {
    let (_, checkout) = Server::start();
    checkout.refuses("--download 2.0", "1.0-test is pinned; 2.0 needs --unpinned or --repin");
    checkout.refuses("--download 2 --unpinned", "lists no version 2");
    let pin = checkout.data("pin");
    checkout.succeeds("--download 2.0 --unpinned");
    assert_eq!(checkout.data("memories")["game_version"], "2.0");
    assert_eq!(checkout.data("pin"), pin);
}

#[test]
fn repinning_makes_the_download_the_pinned_jar() {
    let (server, checkout) = Server::start();
    checkout.succeeds("--download 2.0 --repin");
    assert_eq!(checkout.data("pin")["url"], server.url("/2.0.jar"));
    assert!(checkout.read("data/memories.json").contains("Read from the pinned server jar of 2.0"));
    checkout.succeeds("--download --check");
    checkout.refuses("--jar server.jar", "it is not the pinned jar");
}
