//! The range is one file, and its server gives that to this machine, and nothing else.

use std::io::{Read, Write};
use std::net::{SocketAddr, TcpStream};
use std::thread;

use anyhow::Result;
use base64::prelude::{BASE64_STANDARD, Engine};
use xtask::cli::{self, Arguments};
use xtask::range::{Page, Server};

const PAGE: &str = "<p>The range</p>";

fn serve_the_page() -> Result<SocketAddr> {
    let server = Server::bind(0)?;
    let address = server.address()?;
    thread::spawn(move || server.run(PAGE.as_bytes()));
    Ok(address)
}

fn ask(address: SocketAddr, request: &str) -> Result<String> {
    let mut stream = TcpStream::connect(address)?;
    // In one write, since the server hangs up as soon as it has read a bad line.
    let whole = format!("{request} HTTP/1.1\r\nHost: {address}\r\nConnection: close\r\n\r\n");
    stream.write_all(whole.as_bytes())?;
    let mut answer = String::new();
    stream.read_to_string(&mut answer)?;
    Ok(answer)
}

#[test]
fn the_page_is_served_on_loopback_beside_an_idle_connection() -> Result<()> {
    let address = serve_the_page()?;
    assert!(address.ip().is_loopback());
    let _idle = TcpStream::connect(address)?;

    assert!(ask(address, "GET /")?.ends_with(PAGE));
    assert!(ask(address, "GET /?from=chat")?.ends_with(PAGE));
    assert!(ask(address, "HEAD /")?.ends_with("\r\n\r\n"));
    Ok(())
}

#[test]
fn nothing_else_is_served() -> Result<()> {
    let address = serve_the_page()?;
    for (request, status) in [
        ("GET /../eslint.config.js", "404"),
        ("GET /%2e%2e/eslint.config.js", "404"),
        ("GET /script/main.js", "404"),
        ("POST /", "405"),
        ("hello", "400"),
    ] {
        assert!(ask(address, request)?.starts_with(&format!("HTTP/1.1 {status}")), "{request}");
    }
    Ok(())
}

#[test]
fn a_bad_or_busy_port_is_named() -> Result<()> {
    let busy = serve_the_page()?.port().to_string();
    for (port, complaint) in [("65536", "0 to 65535"), (&busy, "choose another with --port")] {
        let arguments = Arguments::from_vec(["range", "--port", port].map(Into::into).into());
        let error = cli::run(arguments).unwrap_err().to_string();
        assert!(error.contains(complaint), "{error}");
    }
    Ok(())
}

fn site(scripts: &[(&str, &str)]) -> Page {
    let mut page = Page::default();
    let index = r#"@IMPORT_MAP_HASH@ <!-- @IMPORT_MAP@ --> <script src="a/start.js"> @LICENCES@"#;
    page.add("index.html", index);
    scripts.iter().for_each(|&(name, text)| page.add(name, text));
    page
}

#[test]
fn modules_that_import_each_other_are_linked_by_name() -> Result<()> {
    let html = site(&[
        ("a/start.js", r#"await import("./one.js");"#),
        ("a/one.js", r#"import { two } from "../b/two.js";"#),
        ("b/two.js", r#"import "../a/one.js"; const path = "../a/text.js";"#),
        ("b/unused.js", ""),
    ])
    .to_html("A & B <a@b>")?;
    let two = "import \"a/one.js\"; const path = \"../a/text.js\";\n//# sourceURL=b/two.js\n";
    let two = BASE64_STANDARD.encode(two);
    assert!(html.contains(&format!(r#""b/two.js":"data:text/javascript;base64,{two}""#)), "{html}");
    assert!(!html.contains("unused"));
    assert!(html.ends_with("A &amp; B &lt;a@b>"));
    Ok(())
}

#[test]
fn a_missing_module_fails_the_build() {
    let error = site(&[("a/start.js", r#"import "./gone.js";"#)]).to_html("").unwrap_err();
    assert_eq!(format!("{error:#}"), "in a/start.js: the page has no file a/gone.js");
}
