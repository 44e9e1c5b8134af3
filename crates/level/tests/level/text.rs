use fighttree_level::decode_text;

/// `text` in each encoding that is read.
pub(crate) fn encodings(text: &str) -> Vec<Vec<u8>> {
    let encode = |text: &str| {
        let utf16 = |bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect();
        [text.as_bytes().to_vec(), utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)]
    };
    [encode(text), encode(&format!("\u{FEFF}{text}"))].concat()
}

#[test]
fn every_encoding_gives_the_same_text() {
    for text in ["", "a", "olé\r\n🗝 鍵\n"] {
        for bytes in encodings(text) {
            assert_eq!(decode_text(&bytes).as_deref(), Ok(text), "{bytes:?}");
        }
    }
}

#[test]
fn anything_else_is_refused_at_its_place() {
    let cases: [(&[u8], &str); 6] = [
        (b"one\r\ntwo\rn\xC3\xA9 \xE9!", "line 3, column 4: the byte 0xE9 is not UTF-8"),
        (b"cut \xC3", "line 1, column 5: the byte 0xC3 is not UTF-8"),
        (b"one\n\0", "line 2, column 1: a zero byte is not text"),
        (b"\xFF\xFE\n\0\x00\xD8a\0", "line 2, column 1: half of a UTF-16 character is missing"),
        (b"\xFE\xFF\0a\0", "line 1, column 2: half of a UTF-16 character is missing"),
        (b"\xFF\xFE\0\0a\0\0\0", "line 1, column 1: this is UTF-32 text"),
    ];
    for (bytes, message) in cases {
        assert_eq!(decode_text(bytes).unwrap_err().to_string(), format!("{message}; save the file as UTF-8"));
    }
}
