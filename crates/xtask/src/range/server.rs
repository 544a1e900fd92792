//! Showing one page on this machine.

use std::net::{Ipv4Addr, SocketAddr, TcpListener};

use anyhow::{Context, Result, anyhow};
use tiny_http::{Header, Method, Request, Response, ResponseBox};

/// Serves one page from memory on loopback. No request reaches the disk.
pub struct Server {
    listener: TcpListener,
}

impl Server {
    /// Listens on 127.0.0.1. Port 0 is any that is free.
    pub fn bind(port: u16) -> Result<Self> {
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, port))
            .with_context(|| format!("cannot listen on port {port}; choose another with --port"))?;
        Ok(Self { listener })
    }

    /// Where it listens.
    pub fn address(&self) -> Result<SocketAddr> {
        Ok(self.listener.local_addr()?)
    }

    /// Answers requests until the process ends, or the listener fails.
    pub fn run(self, page: &[u8]) -> Result<()> {
        let http = tiny_http::Server::from_listener(self.listener, None)
            .map_err(anyhow::Error::from_boxed)?;
        loop {
            let request = http.recv()?;
            let answer = answer(&request, page)?;
            // A browser may hang up at any time.
            _ = request.respond(answer);
        }
    }
}

fn answer(request: &Request, page: &[u8]) -> Result<ResponseBox> {
    if !matches!(request.method(), Method::Get | Method::Head) {
        return Ok(Response::empty(405).with_header(header("Allow", "GET, HEAD")?).boxed());
    }
    let name = request.url().split_once('?').map_or(request.url(), |(name, _)| name);
    if !matches!(name, "/" | "/index.html") {
        return Ok(Response::from_string("Not found").with_status_code(404).boxed());
    }
    Ok(Response::from_data(page)
        .with_header(header("Content-Type", "text/html; charset=utf-8")?)
        .with_header(header("Cache-Control", "no-store")?)
        .boxed())
}

fn header(name: &str, value: &str) -> Result<Header> {
    Header::from_bytes(name, value).map_err(|()| anyhow!("`{name}: {value}` is not a header"))
}
