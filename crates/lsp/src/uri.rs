//! Between an editor's URIs and paths.

use std::path::{Path, PathBuf};

use lsp_types::Uri;
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, percent_encode};

const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'/').remove(b'-').remove(b'.').remove(b'_').remove(b'~');

/// A text that is no file, such as a new one or an old version, gets a made-up path at which it is a game alone.
pub(crate) fn to_path(uri: &Uri) -> PathBuf {
    let Some(rest) = uri.as_str().strip_prefix("file:") else {
        return format!("{}.fight", percent_encode(uri.as_str().as_bytes(), NON_ALPHANUMERIC)).into();
    };
    let rest = percent_decode_str(rest).decode_utf8_lossy();
    let local = rest.strip_prefix("//localhost").or(rest.strip_prefix("//")).filter(|path| path.starts_with('/'));
    let path = local.unwrap_or(&rest);
    let has_drive = cfg!(windows) && path.starts_with('/') && path.get(2..3) == Some(":");
    Path::new(&path[usize::from(has_drive)..]).components().collect()
}

/// Only a whole path has one.
pub(crate) fn of_path(path: &Path) -> Option<Uri> {
    let path = path.is_absolute().then(|| path.to_string_lossy().replace(std::path::MAIN_SEPARATOR, "/"))?;
    let start = match path.bytes().take_while(|&byte| byte == b'/').count() {
        0 => "file:///",
        1 => "file://",
        _ => "file:",
    };
    format!("{start}{}", percent_encode(path.as_bytes(), ESCAPED)).parse().ok()
}
