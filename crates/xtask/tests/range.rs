//! The range's server gives out the page's files, to this machine, and nothing else.

use std::io::{Read, Write};
use std::net::{SocketAddr, TcpStream};
use std::thread;

use anyhow::Result;
use xtask::cli::{self, Arguments};
use xtask::range::Server;
use xtask::{files, workspace};

fn serve_the_page() -> Result<SocketAddr> {
    let server = Server::bind(0)?.with_files(&workspace::root().join("range/page"))?;
    let address = server.address()?;
    thread::spawn(move || server.run());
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

    let page = files::read_text(&workspace::root().join("range/page/index.html"))?;
    assert!(ask(address, "GET /")?.ends_with(&page));
    assert!(ask(address, "GET /?from=chat")?.ends_with(&page));
    assert!(ask(address, "HEAD /")?.ends_with("\r\n\r\n"));
    assert!(ask(address, "GET /script/main.js")?.contains("Content-Type: text/javascript"));
    Ok(())
}

#[test]
fn nothing_else_is_served() -> Result<()> {
    let address = serve_the_page()?;
    for (request, status) in [
        ("GET /../eslint.config.js", "404"),
        ("GET /%2e%2e/eslint.config.js", "404"),
        ("GET /script/", "404"),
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
