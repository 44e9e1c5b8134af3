//! Who is let in: a page of the Gym's own, on this computer, that knows the token.

use std::io;
use std::net::SocketAddr;

use axum::http::header::{HOST, ORIGIN};
use axum::http::{HeaderMap, HeaderName};

/// The secrets of one Gym, and the names by which it may be called.
pub(crate) struct Guard {
    /// Where it listens.
    socket: SocketAddr,
    /// The first part of every path. So each relative address in the page carries it, and no cookie is needed, which
    /// every other port of this computer would be sent.
    token: String,
    /// Lets the text editor add its style sheet.
    pub(crate) style_nonce: String,
}

impl Guard {
    pub(crate) fn new(socket: SocketAddr) -> io::Result<Self> {
        Ok(Self { socket, token: secret()?, style_nonce: secret()? })
    }

    pub(crate) fn address(&self) -> String {
        format!("http://{}/{}/", self.socket, self.token)
    }

    /// Lets a request in, or says why not. A browser leaves `Origin` out when it only reads from the page's own server.
    pub(crate) fn admit(&self, path: &str, headers: &HeaderMap) -> Result<(), &'static str> {
        let host = only(headers, HOST).filter(|host| self.is_own(host));
        let host = host.ok_or("The Gym answers only to 127.0.0.1 and localhost.")?;
        if headers.contains_key(ORIGIN) && only(headers, ORIGIN) != Some(&format!("http://{host}")) {
            return Err("The Gym answers only to its own page.");
        }
        if !is_same(path.split('/').nth(1).unwrap_or_default(), &self.token) {
            return Err("The token is wrong or missing. Open the whole address that was printed.");
        }
        Ok(())
    }

    /// Any other name may be a stranger's that has been pointed at this computer.
    fn is_own(&self, host: &str) -> bool {
        let (name, port) = host.split_once(':').unwrap_or((host, "80"));
        matches!(name, "127.0.0.1" | "localhost") && port == self.socket.port().to_string()
    }

    /// The page runs its own scripts alone, makes no markup from strings, and talks to no one else.
    pub(crate) fn content_policy(&self) -> String {
        format!(
            "default-src 'none'; script-src 'self'; style-src 'self' 'nonce-{}'; img-src 'self' blob: data:; \
             connect-src 'self' blob: data:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; \
             font-src 'self'; frame-src 'self'; require-trusted-types-for 'script'",
            self.style_nonce
        )
    }
}

fn only(headers: &HeaderMap, name: HeaderName) -> Option<&str> {
    let mut values = headers.get_all(name).into_iter();
    values.next().filter(|_| values.next().is_none())?.to_str().ok()
}

/// Takes as long wherever the two differ.
fn is_same(given: &str, secret: &str) -> bool {
    let difference = given.bytes().zip(secret.bytes()).fold(0, |bits, (a, b)| std::hint::black_box(bits | (a ^ b)));
    given.len() == secret.len() && difference == 0
}

/// 128 bits from the system, in hexadecimal.
fn secret() -> io::Result<String> {
    let mut bytes = [0; 16];
    getrandom::fill(&mut bytes)
        .map_err(|error| io::Error::other(format!("there is no randomness for a token: {error}")))?;
    Ok(format!("{:032x}", u128::from_le_bytes(bytes)))
}
