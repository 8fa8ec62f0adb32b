//! Source lines for "How it works", cut out at compile time so that they cannot go stale.

/// The lines of a file between `// excerpt-start` and `// excerpt-end`. The path is relative to
/// the calling file. Only those lines are kept in the binary.
macro_rules! excerpt {
    ($path:literal) => {{
        const LINES: &[u8] = $crate::scenes::excerpt::between_marks(include_bytes!($path));
        const COPY: [u8; LINES.len()] = *LINES.first_chunk().unwrap();
        match str::from_utf8(&COPY) {
            Ok(text) => text,
            Err(_) => panic!("source files are UTF-8"),
        }
    }};
}
pub(crate) use excerpt;

pub const fn between_marks(file: &[u8]) -> &[u8] {
    const START: &[u8] = b"// excerpt-start";
    let rest = file.split_at(position(file, START) + START.len()).1;
    rest.split_at(position(rest, b"// excerpt-end")).0
}

const fn position(text: &[u8], mark: &[u8]) -> usize {
    let (mut start, mut matched) = (0, 0);
    while matched < mark.len() {
        assert!(
            start + mark.len() <= text.len(),
            "the file lacks an excerpt mark"
        );
        if text[start + matched] == mark[matched] {
            matched += 1;
        } else {
            (start, matched) = (start + 1, 0);
        }
    }
    start
}
