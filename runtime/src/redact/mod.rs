//! Keeps secrets out of text that a cloud wrote.

mod words;

use std::collections::HashMap;

use base64::prelude::{BASE64_STANDARD, Engine};
use secrecy::{ExposeSecret, SecretSlice};

use self::words::Vocabulary;

/// A cloud may cut, quote or escape what it echoes, so any run of this many bytes of a secret is hidden.
const RUN: usize = 8;
const LONGEST_QUOTE: usize = 1000;

/// Knows some secrets, and hides them in text.
#[derive(Default)]
pub struct Redactor {
    secrets: Vec<SecretSlice<u8>>,
    scripts: Vec<SecretSlice<u8>>,
    public: Vec<String>,
}

impl Redactor {
    /// Adds a secret.
    pub fn hide(&mut self, secret: impl AsRef<[u8]>) {
        self.secrets.extend(kept(secret.as_ref()));
    }

    /// Adds text that may hold secrets among its words, such as a script. An error can share ordinary words with
    /// it by chance, and those stay readable. Text of one word counts as a secret.
    pub fn hide_script(&mut self, script: impl AsRef<[u8]>) {
        self.scripts.extend(kept(script.as_ref()));
    }

    /// Adds text that is shown anyway, so that its words count as ordinary.
    pub(crate) fn allow(&mut self, public: String) {
        self.public.push(public);
    }

    /// `text` on one line, of bounded length, with every trace of a secret replaced.
    pub fn clean(&self, text: &str) -> String {
        // Looking a little past the cut finds a secret that straddles it.
        let cut = text.floor_char_boundary(LONGEST_QUOTE);
        let hidden = self.hidden(&text.as_bytes()[..text.len().min(cut + RUN)]);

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

    /// Says of each byte whether it must be hidden.
    fn hidden(&self, text: &[u8]) -> Vec<bool> {
        let has_words = |form: &Vec<u8>| form.trim_ascii().iter().any(u8::is_ascii_whitespace);
        let is_quoted_whole = |form: &Vec<u8>| text.windows(form.len()).any(|run| run == form);
        let (wordy, mut exact): (Vec<_>, Vec<_>) =
            self.scripts.iter().flat_map(forms).partition(|form| has_words(form) && !is_quoted_whole(form));
        exact.extend(self.secrets.iter().flat_map(forms));

        let mut hidden = shared(text, &exact);
        let suspect = shared(text, &wordy);
        if suspect.contains(&true) {
            for range in Vocabulary::with(&self.public).unusual_parts(text, &suspect) {
                hidden[range].fill(true);
            }
        }
        hidden
    }
}

fn kept(secret: &[u8]) -> Option<SecretSlice<u8>> {
    let secret = secret.trim_ascii();
    (!secret.is_empty()).then(|| secret.to_vec().into())
}

/// Says of each byte of `text` whether it lies in a run that one of the forms has too.
fn shared(text: &[u8], forms: &[Vec<u8>]) -> Vec<bool> {
    let mut runs: HashMap<&[u8], Vec<usize>> = HashMap::new();
    for (start, run) in text.windows(RUN).enumerate() {
        runs.entry(run).or_default().push(start);
    }
    let mut shared = vec![false; text.len()];
    for form in forms {
        let length = form.len().min(RUN);
        let starts: Vec<usize> = if length == RUN {
            form.windows(RUN).filter_map(|run| runs.remove(run)).flatten().collect()
        } else {
            text.windows(length).enumerate().filter(|(_, run)| run == form).map(|(at, _)| at).collect()
        };
        starts.into_iter().for_each(|start| shared[start..start + length].fill(true));
    }
    shared
}

/// The secret as given, encoded and decoded: a start-up script travels in base64.
fn forms(secret: &SecretSlice<u8>) -> impl Iterator<Item = Vec<u8>> {
    let secret = secret.expose_secret();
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

    const SCRIPT: &str = "#!/bin/bash\n\
        # Fails if the security group does not exist in the VPC, or sg-0a1b2c3d lacks a quorum rule.\n\
        aws ssm get-parameter --name instance-profile\n\
        export PASS=swordfish PIN=86753091 SIGNS='!@#$%^&*+'\n\
        echo correct horse battery staple | cryptsetup open /dev/xvdb my-service-key-x9\n";

    fn clean_of_script(script: &str, text: &str) -> String {
        let mut redactor = Redactor::default();
        redactor.hide_script(script);
        redactor.allow(r#"{"securityGroups":["sg-0a1b2c3d"]}"#.to_owned());
        redactor.clean(text)
    }

    #[test]
    fn ordinary_words_that_an_error_shares_with_a_script_stay_readable() {
        for script in [SCRIPT, &BASE64_STANDARD.encode(SCRIPT)] {
            for error in [
                "The security group 'sg-123' does not exist in the VPC",
                "InvalidParameterValue: no such instance-profile",
                "sg-0a1b2c3d belongs to another network",
            ] {
                assert_eq!(clean_of_script(script, error), error);
            }
            assert_eq!(clean_of_script(script, "It lacks a quorum rule"), "It [redacted] rule");
        }
    }

    #[test]
    fn any_other_part_of_a_script_is_hidden() {
        for part in
            ["swordfish", "86753091", "!@#$%^&*+", "correct horse battery staple", "my-service-key-x9"]
        {
            assert_eq!(clean_of_script(SCRIPT, &format!("bad <{part}>")), "bad <[redacted]>");
        }
        assert_eq!(clean_of_script(SCRIPT, &format!("<{}>", SCRIPT.trim())), "<[redacted]>");
        assert_eq!(clean_of_script(SCRIPT, &BASE64_STANDARD.encode(SCRIPT)[..40]), "[redacted]");
    }

    #[test]
    fn a_secret_is_hidden_although_its_words_are_ordinary() {
        assert_eq!(clean("start the cluster now", "<start the cluster"), "<[redacted]");
        assert_eq!(clean_of_script("start the cluster", "<start the cluster>"), "<[redacted]>");
        assert_eq!(clean_of_script("cluster-access-key", "<cluster-access"), "<[redacted]");
    }

    #[test]
    fn other_text_is_kept_on_one_bounded_line() {
        assert_eq!(clean("hunter2hunter2", "no such\nsubnet 子网"), "no such subnet 子网");
        assert_eq!(clean("hunter2hunter2", &"子".repeat(2000)).chars().count(), 334);
    }
}
