//! Showing one folder of web files on this machine.

use std::collections::HashMap;
use std::io::{self, Write};
use std::net::{Ipv4Addr, SocketAddr, TcpListener};
use std::path::Path;

use anyhow::{Context, Result, anyhow};
use tiny_http::{Header, Method, Request, Response, ResponseBox};

use crate::files;

const MEDIA_TYPES: &[(&str, &str)] = &[
    ("css", "text/css; charset=utf-8"),
    ("html", "text/html; charset=utf-8"),
    ("js", "text/javascript; charset=utf-8"),
    ("json", "application/json"),
    ("svg", "image/svg+xml"),
    ("txt", "text/plain; charset=utf-8"),
    ("wasm", "application/wasm"),
];

/// Serves files from memory on loopback. A request only ever names a key, never a path on disk.
pub struct Server {
    listener: TcpListener,
    files: HashMap<String, File>,
}

struct File {
    media_type: &'static str,
    bytes: Vec<u8>,
}

impl Server {
    /// Listens on 127.0.0.1. Port 0 is any that is free.
    pub fn bind(port: u16) -> Result<Self> {
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, port))
            .with_context(|| format!("cannot listen on port {port}; choose another with --port"))?;
        Ok(Self { listener, files: HashMap::new() })
    }

    /// Reads the web files in a folder and below it.
    pub fn with_files(mut self, folder: &Path) -> Result<Self> {
        for path in files::walk(folder)? {
            let kind = MEDIA_TYPES.iter().find(|kind| path.extension() == Some(kind.0.as_ref()));
            if let Some(&(_, media_type)) = kind {
                let parts = path.strip_prefix(folder)?.iter();
                let name = parts.map(|part| format!("/{}", part.display())).collect();
                self.files.insert(name, File { media_type, bytes: files::read(&path)? });
            }
        }
        Ok(self)
    }

    /// Where it listens.
    pub fn address(&self) -> Result<SocketAddr> {
        Ok(self.listener.local_addr()?)
    }

    /// Answers requests until the process ends, or the listener fails.
    pub fn run(self) -> Result<()> {
        let http = tiny_http::Server::from_listener(self.listener.try_clone()?, None)
            .map_err(anyhow::Error::from_boxed)?;
        loop {
            let request = http.recv()?;
            let answer = self.answer(&request)?;
            // A browser may hang up at any time.
            _ = send(answer, request);
        }
    }

    fn answer(&self, request: &Request) -> Result<ResponseBox> {
        if !matches!(request.method(), Method::Get | Method::Head) {
            return Ok(Response::empty(405).with_header(header("Allow", "GET, HEAD")?).boxed());
        }
        let name = request.url().split_once('?').map_or(request.url(), |(name, _)| name);
        let Some(file) = self.files.get(if name == "/" { "/index.html" } else { name }) else {
            return Ok(Response::from_string("Not found").with_status_code(404).boxed());
        };
        Ok(Response::from_data(file.bytes.clone())
            .with_header(header("Content-Type", file.media_type)?)
            .with_header(header("Cache-Control", "no-store")?)
            .with_header(header("X-Content-Type-Options", "nosniff")?)
            .boxed())
    }
}

/// In one write. `Request::respond` makes two, and the second waits 40 ms for an acknowledgement.
fn send(answer: ResponseBox, request: Request) -> io::Result<()> {
    let (version, is_head) = (request.http_version().clone(), *request.method() == Method::Head);
    let mut bytes = Vec::new();
    answer.raw_print(&mut bytes, version, request.headers(), is_head, None)?;
    let mut stream = request.into_writer();
    stream.write_all(&bytes).and_then(|()| stream.flush())
}

fn header(name: &str, value: &str) -> Result<Header> {
    Header::from_bytes(name, value).map_err(|()| anyhow!("`{name}: {value}` is not a header"))
}
