//! Just enough HTTP to show one page on this machine.

use std::collections::HashMap;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::{Ipv4Addr, SocketAddr, TcpListener, TcpStream};
use std::path::Path;
use std::thread;
use std::time::Duration;

use anyhow::{Context, Result};

use crate::files;

const MAX_REQUEST_BYTES: u64 = 64 * 1024;
const PATIENCE: Duration = Duration::from_secs(10);
const PLAIN_TEXT: &str = "text/plain; charset=utf-8";
const MEDIA_TYPES: &[(&str, &str)] = &[
    ("css", "text/css; charset=utf-8"),
    ("html", "text/html; charset=utf-8"),
    ("js", "text/javascript; charset=utf-8"),
    ("json", "application/json"),
    ("svg", "image/svg+xml"),
    ("txt", PLAIN_TEXT),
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

    /// Answers requests until the process ends.
    pub fn run(&self) -> ! {
        thread::scope(|scope| {
            loop {
                // Browsers open spare connections and drop others: neither may hold up the rest.
                if let Ok((stream, _)) = self.listener.accept() {
                    scope.spawn(move || self.answer(&stream).ok());
                }
            }
        })
    }

    fn answer(&self, mut stream: &TcpStream) -> io::Result<()> {
        stream.set_read_timeout(Some(PATIENCE))?;
        stream.set_write_timeout(Some(PATIENCE))?;
        let request = request_line(stream)?;
        let (status, media_type, body) = match self.find(&request) {
            Ok(file) => ("200 OK", file.media_type, &file.bytes[..]),
            Err(status) => (status, PLAIN_TEXT, status.as_bytes()),
        };
        let head = format!(
            "HTTP/1.1 {status}\r\nContent-Type: {media_type}\r\nContent-Length: {}\r\n\
             Allow: GET, HEAD\r\nCache-Control: no-store\r\nX-Content-Type-Options: nosniff\r\n\
             Connection: close\r\n\r\n",
            body.len()
        );
        let body = if request.starts_with("HEAD ") { &[] } else { body };
        stream.write_all(&[head.as_bytes(), body].concat())
    }

    fn find(&self, request: &str) -> Result<&File, &'static str> {
        match request.split(' ').collect::<Vec<_>>()[..] {
            ["GET" | "HEAD", target, _] => {
                let name = target.split_once('?').map_or(target, |(name, _)| name);
                let name = if name == "/" { "/index.html" } else { name };
                self.files.get(name).ok_or("404 Not Found")
            }
            [_, _, _] => Err("405 Method Not Allowed"),
            _ => Err("400 Bad Request"),
        }
    }
}

/// Reads the headers too, since closing a connection with unread data can lose the answer.
fn request_line(stream: &TcpStream) -> io::Result<String> {
    let mut lines = BufReader::new(stream.take(MAX_REQUEST_BYTES)).split(b'\n');
    let request = lines.next().transpose()?.unwrap_or_default();
    for line in lines {
        if line?.trim_ascii().is_empty() {
            break;
        }
    }
    Ok(String::from_utf8_lossy(&request).into_owned())
}
