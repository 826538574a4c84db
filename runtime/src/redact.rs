//! Keeps secrets out of text that a cloud wrote.

use std::collections::HashMap;

use base64::prelude::{BASE64_STANDARD, Engine};
use secrecy::{ExposeSecret, SecretSlice};

/// A cloud may cut, quote or escape what it echoes, so any run of this many bytes of a secret is hidden.
const RUN: usize = 8;
const LONGEST_QUOTE: usize = 1000;

/// Knows some secrets, and hides them in text.
#[derive(Default)]
pub struct Redactor {
    secrets: Vec<SecretSlice<u8>>,
}

impl Redactor {
    /// Adds a secret.
    pub fn hide(&mut self, secret: impl AsRef<[u8]>) {
        let secret = secret.as_ref().trim_ascii();
        if !secret.is_empty() {
            self.secrets.push(secret.to_vec().into());
        }
    }

    /// `text` on one line, of bounded length, with every trace of a secret replaced.
    pub fn clean(&self, text: &str) -> String {
        // Looking a little past the cut finds a secret that straddles it.
        let cut = text.floor_char_boundary(LONGEST_QUOTE);
        let bytes = &text.as_bytes()[..text.len().min(cut + RUN)];
        let mut runs: HashMap<&[u8], Vec<usize>> = HashMap::new();
        for (start, run) in bytes.windows(RUN).enumerate() {
            runs.entry(run).or_default().push(start);
        }
        let mut hidden = vec![false; bytes.len()];
        for form in self.secrets.iter().flat_map(|secret| forms(secret.expose_secret())) {
            let length = form.len().min(RUN);
            let starts: Vec<usize> = if length == RUN {
                form.windows(RUN).filter_map(|run| runs.remove(run)).flatten().collect()
            } else {
                bytes.windows(length).enumerate().filter(|(_, run)| *run == form).map(|(at, _)| at).collect()
            };
            starts.into_iter().for_each(|start| hidden[start..start + length].fill(true));
        }

        let mut clean = String::new();
        for (at, character) in text[..cut].char_indices() {
            match hidden[at] {
                true if at > 0 && hidden[at - 1] && clean.ends_with("[redacted]") => {}
                true => clean.push_str("[redacted]"),
                false => clean.push(if character.is_control() { ' ' } else { character }),
            }
        }
        if cut < text.len() {
            clean.push('…');
        }
        clean
    }
}

/// The secret as given, encoded and decoded: a start-up script travels in base64.
fn forms(secret: &[u8]) -> impl Iterator<Item = Vec<u8>> {
    let packed: Vec<u8> = secret.iter().copied().filter(|byte| !byte.is_ascii_whitespace()).collect();
    let decoded = BASE64_STANDARD.decode(packed).ok().filter(|decoded| decoded.len() >= RUN);
    [secret.to_vec(), BASE64_STANDARD.encode(secret).into_bytes()].into_iter().chain(decoded)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn clean(secret: &str, text: &str) -> String {
        let mut redactor = Redactor::default();
        redactor.hide(secret);
        redactor.clean(text)
    }

    #[test]
    fn a_secret_is_hidden_however_it_is_echoed() {
        let script = "#!/bin/sh\nexport KEY=hunter2hunter2\n";
        let encoded = BASE64_STANDARD.encode(script);
        assert_eq!(clean(script, "bad value KEY=hunter2hun..."), "bad value[redacted]...");
        assert_eq!(clean(&encoded, "at <KEY=hunter2hunter2>"), "at <[redacted]>");
        assert_eq!(clean(script, &format!("<{}>", &encoded[..20])), "<[redacted]>");
        assert_eq!(clean("pw1!", "the password pw1! is weak"), "the password [redacted] is weak");
    }

    #[test]
    fn other_text_is_kept_on_one_bounded_line() {
        assert_eq!(clean("hunter2hunter2", "no such\nsubnet 子网"), "no such subnet 子网");
        assert_eq!(clean("hunter2hunter2", &"子".repeat(2000)).chars().count(), 334);
    }
}
