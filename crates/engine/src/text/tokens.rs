//! CSS text as a flat list of tokens that remember where they were.

use cssparser::{Parser, Token as CssToken};

use crate::limits::{MAX_CALC_DEPTH, MAX_EASING_BYTES};
use crate::{ParseError, ParseErrorKind};

/// The largest magnitude of any number in an easing. Browsers clamp to the same.
pub(crate) const LARGEST: f64 = f32::MAX as f64;
/// How many characters of a token an error quotes.
pub(crate) const QUOTED_CHARACTERS: usize = 40;

/// Names are in lower case.
#[derive(Clone, PartialEq)]
pub(crate) enum Token {
    Word(String),
    /// A function's name with its opening parenthesis. A bare parenthesis has an empty name.
    Open(String),
    Close,
    Integer(f64),
    Real(f64),
    /// In hundredths, as written.
    Percentage(f64),
    /// A comma, semicolon or operator.
    Sign(char),
    Other,
    End,
}

struct Located {
    token: Token,
    start: usize,
    end: usize,
    follows_space: bool,
}

/// A cursor over the tokens of one text.
pub(crate) struct Tokens<'a> {
    subject: &'static str,
    text: &'a str,
    /// Ends with [`Token::End`], which the cursor never leaves.
    list: Vec<Located>,
    next: usize,
}

impl<'a> Tokens<'a> {
    pub(crate) fn new(subject: &'static str, text: &'a str) -> Result<Self, ParseError> {
        let mut tokens = Self {
            subject,
            text,
            list: Vec::new(),
            next: 0,
        };
        if text.len() > MAX_EASING_BYTES {
            let reason = format!("the text is longer than the limit of {MAX_EASING_BYTES} bytes");
            return Err(tokens.fault(MAX_EASING_BYTES, ParseErrorKind::TooLarge, reason));
        }
        tokens.read_block(&mut Parser::new(&with_plain_spaces(text)), 0)?;
        tokens.push(Token::End, text.len(), text.len(), false);
        Ok(tokens)
    }

    fn read_block(&mut self, parser: &mut Parser<'_>, depth: usize) -> Result<(), ParseError> {
        let mut follows_space = false;
        loop {
            let start = parser.position().byte_index();
            let Ok(token) = parser.next_including_whitespace_and_comments().cloned() else {
                return Ok(());
            };
            let end = parser.position().byte_index();
            let source = self.text.get(start..end).unwrap_or_default();
            if matches!(token, CssToken::WhiteSpace(_)) {
                follows_space = true;
            } else if !matches!(token, CssToken::Comment(_)) {
                let token = convert(&token, source);
                let opens = matches!(token, Token::Open(_));
                self.push(token, start, end, std::mem::take(&mut follows_space));
                if opens {
                    self.read_arguments(parser, start, depth)?;
                }
            }
        }
    }

    /// As in CSS, the end of the text closes any parenthesis that is still open.
    fn read_arguments(
        &mut self,
        parser: &mut Parser<'_>,
        start: usize,
        depth: usize,
    ) -> Result<(), ParseError> {
        if depth > MAX_CALC_DEPTH {
            let reason = format!("parentheses nest deeper than the limit of {MAX_CALC_DEPTH}");
            return Err(self.fault(start, ParseErrorKind::TooLarge, reason));
        }
        let (mut outcome, mut close) = (Ok(()), start);
        // The outcome leaves by the side, since it is not one of the parser's own errors.
        let _ = parser.parse_nested_block::<_, (), ()>(|inner| {
            outcome = self.read_block(inner, depth + 1);
            close = inner.position().byte_index();
            Ok(())
        });
        self.push(Token::Close, close, parser.position().byte_index(), false);
        outcome
    }

    fn push(&mut self, token: Token, start: usize, end: usize, follows_space: bool) {
        self.list.push(Located {
            token,
            start,
            end,
            follows_space,
        });
    }

    pub(crate) fn peek(&self) -> &Token {
        &self.list[self.next].token
    }

    pub(crate) fn advance(&mut self) {
        self.next = (self.next + 1).min(self.list.len() - 1);
    }

    /// Steps over `token` if it comes next.
    pub(crate) fn take(&mut self, token: &Token) -> bool {
        let is_next = self.peek() == token;
        if is_next {
            self.advance();
        }
        is_next
    }

    pub(crate) fn expect(&mut self, token: &Token, name: &str) -> Result<(), ParseError> {
        if self.take(token) {
            Ok(())
        } else {
            Err(self.expected(name))
        }
    }

    /// Allows the semicolon that comes along when a value is copied from a style sheet.
    pub(crate) fn finish(&mut self) -> Result<(), ParseError> {
        while self.take(&Token::Sign(';')) {}
        self.expect(&Token::End, "nothing more")
    }

    pub(crate) fn follows_space(&self) -> bool {
        self.list[self.next].follows_space
    }

    /// The byte at which the next token starts.
    pub(crate) fn position(&self) -> usize {
        self.list[self.next].start
    }

    /// The start of the next token, as it was written.
    pub(crate) fn quote(&self) -> String {
        let Located { start, end, .. } = self.list[self.next];
        let source = self.text.get(start..end).unwrap_or_default();
        source.chars().take(QUOTED_CHARACTERS).collect()
    }

    /// What was written from byte `start` up to the next token.
    pub(crate) fn written_since(&self, start: usize) -> &'a str {
        let end = self.list[self.next.saturating_sub(1)].end;
        self.text.get(start..end).unwrap_or_default()
    }

    pub(crate) fn expected(&self, name: &str) -> ParseError {
        let reason = match self.quote().as_str() {
            "" => format!("expected {name}, but the text ends"),
            found => format!("expected {name}, but found \"{found}\""),
        };
        match self.peek() {
            // Decimal commas make too many numbers, never too few.
            Token::Close | Token::End => self.refuse(self.position(), reason),
            _ => self.invalid(self.position(), reason),
        }
    }

    /// A fault at byte `at`, with a hint if a decimal comma may be the cause.
    pub(crate) fn invalid(&self, at: usize, mut reason: String) -> ParseError {
        if self.decimal_commas().next().is_some() {
            reason.push_str(" (write decimals with a point: 0.5, not 0,5)");
        }
        self.refuse(at, reason)
    }

    /// A fault at byte `at` that no decimal comma explains, such as a number out of range.
    pub(crate) fn refuse(&self, at: usize, reason: String) -> ParseError {
        self.fault(at, ParseErrorKind::Invalid, reason)
    }

    pub(crate) fn fault(&self, at: usize, kind: ParseErrorKind, reason: String) -> ParseError {
        ParseError::new(self.subject, self.text, at, kind, reason)
    }

    /// The bytes at which a comma may be a decimal comma: it sits tight between digits, in a text
    /// that has no decimal point or that puts a space after its other commas.
    pub(crate) fn decimal_commas(&self) -> impl Iterator<Item = usize> {
        let bytes = self.text.as_bytes();
        let is_likely = !bytes.contains(&b'.') || bytes.windows(2).any(|two| two == b", ");
        (1..bytes.len()).filter(move |at| {
            is_likely && matches!(bytes[at - 1..], [b'0'..=b'9', b',', b'0'..=b'9', ..])
        })
    }
}

/// Replaces the no-break and zero-width spaces of text copied from a page, byte for byte.
pub(crate) fn with_plain_spaces(text: &str) -> String {
    let mut plain = String::with_capacity(text.len());
    for character in text.chars() {
        if matches!(
            character,
            '\u{a0}' | '\u{2000}'..='\u{200b}' | '\u{202f}' | '\u{3000}' | '\u{feff}'
        ) {
            (0..character.len_utf8()).for_each(|_| plain.push(' '));
        } else {
            plain.push(character);
        }
    }
    plain
}

fn convert(token: &CssToken<'_>, source: &str) -> Token {
    // The parser's own numbers are f32, which would move a jump at 10% away from 0.1.
    let number = || {
        let written = source.trim_end_matches('%').parse();
        written.map_or(0.0, |number: f64| number.clamp(-LARGEST, LARGEST))
    };
    match token {
        CssToken::Ident(word) => Token::Word(word.to_ascii_lowercase()),
        CssToken::Function(function) => Token::Open(function.to_ascii_lowercase()),
        CssToken::ParenthesisBlock => Token::Open(String::new()),
        CssToken::Number {
            int_value: None, ..
        } => Token::Real(number()),
        CssToken::Number { .. } => Token::Integer(number()),
        CssToken::Percentage { .. } => Token::Percentage(number()),
        CssToken::Comma => Token::Sign(','),
        CssToken::Semicolon => Token::Sign(';'),
        CssToken::Delim(sign) => Token::Sign(*sign),
        _ => Token::Other,
    }
}
