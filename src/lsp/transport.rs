//! The frames around messages. `lsp_server` stops at the first bad one, and allocates whatever length it claims.

use std::io::{self, BufRead, Read, Write};

use bstr::ByteSlice;
use gen_lsp_types::Notification;
use lsp_server::{ErrorCode, Message, ResponseError};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::Refusal;
use super::inbox::Incoming;
use crate::source::MAX_FILE_SIZE;

const LENGTH_HEADER: &[u8] = b"content-length:";
const LONGEST_HEADER: u64 = 1 << 16;

pub fn read(input: &mut impl BufRead) -> Incoming {
    let Ok(Some(mut body)) = frame(input) else { return Incoming::Closed };
    replace_lone_surrogates(&mut body);
    let malformed = |id, code, message| Incoming::Malformed(id, Refusal(code, message));
    match serde_json::from_str::<Value>(&body.to_str_lossy()) {
        Err(error) => malformed(Value::Null, ErrorCode::ParseError, format!("the message is not JSON: {error}")),
        Ok(value) => match Message::deserialize(&value) {
            Ok(message) if value["id"].is_null() || !matches!(message, Message::Notification(_)) => {
                Incoming::Message(message)
            }
            _ => malformed(value["id"].clone(), ErrorCode::InvalidRequest, "this is no JSON-RPC message".to_owned()),
        },
    }
}

/// An editor's buffer may hold half a character, which `serde_json` refuses. Dropping that edit would put every later
/// one in the wrong place, and U+FFFD is as wide.
fn replace_lone_surrogates(json: &mut [u8]) {
    let unit = |json: &[u8], at: usize| {
        u16::from_str_radix(str::from_utf8(json.get(at..at + 6)?.strip_prefix(b"\\u")?).ok()?, 16).ok()
    };
    let mut next = 0;
    while let Some(at) = json.get(next..).and_then(|rest| rest.find_byte(b'\\')).map(|skipped| next + skipped) {
        next = at + 2;
        match (unit(json, at), unit(json, at + 6)) {
            (Some(0xd800..0xdc00), Some(0xdc00..0xe000)) => next = at + 12,
            (Some(0xd800..0xe000), _) => json[at + 2..at + 6].copy_from_slice(b"fffd"),
            _ => {}
        }
    }
}

/// The next body. Anything before a length header is passed over, so that reading recovers from a wrong length.
fn frame(input: &mut impl BufRead) -> io::Result<Option<Vec<u8>>> {
    let mut length = None;
    loop {
        let mut line = Vec::new();
        if input.take(LONGEST_HEADER).read_until(b'\n', &mut line)? == 0 {
            return Ok(None);
        }
        if let Some((_, number)) = line.to_ascii_lowercase().rsplit_once_str(LENGTH_HEADER) {
            length = number.to_str_lossy().trim().parse().ok().filter(|&length| length <= MAX_FILE_SIZE);
        } else if let Some(length) = length.filter(|_| line.trim_ascii().is_empty()) {
            let mut body = Vec::new();
            input.take(length).read_to_end(&mut body)?;
            return Ok(Some(body));
        }
    }
}

/// A message, as JSON.
pub struct Outgoing(String);

#[derive(Serialize)]
#[serde(untagged)]
enum Content<'a, T> {
    Result { id: &'a Value, result: T },
    Error { id: &'a Value, error: ResponseError },
    Notification { method: &'a str, params: T },
    Request { id: u64, method: &'a str },
}

impl Outgoing {
    pub fn result(id: &Value, result: impl Serialize) -> Self {
        Self::new(Content::Result { id, result })
    }

    pub fn error(id: &Value, Refusal(code, message): Refusal) -> Self {
        Self::new(Content::<()>::Error { id, error: ResponseError { code: code as i32, message, data: None } })
    }

    pub fn notification<N: Notification>(params: N::Params) -> Self {
        Self::new(Content::Notification { method: N::METHOD.as_str(), params })
    }

    /// One without parameters.
    pub fn request(id: u64, method: &str) -> Self {
        Self::new(Content::<()>::Request { id, method })
    }

    fn new<T: Serialize>(content: Content<T>) -> Self {
        #[derive(Serialize)]
        struct Envelope<'a, T> {
            jsonrpc: &'a str,
            #[serde(flatten)]
            content: Content<'a, T>,
        }
        Self(serde_json::to_string(&Envelope { jsonrpc: "2.0", content }).expect("the protocol's types are JSON"))
    }

    pub fn write(self, out: &mut impl Write) -> io::Result<()> {
        write!(out, "Content-Length: {}\r\n\r\n", self.0.len())?;
        out.write_all(self.0.as_bytes())?;
        out.flush()
    }
}
