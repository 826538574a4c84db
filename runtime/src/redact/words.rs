//! Tells the ordinary words of an error from what could be a secret.
//!
//! Nothing in a script marks its secrets, and a password can be all letters. So only a known word is ordinary.

use std::collections::HashSet;
use std::ops::Range;

const ORDINARY: &str = "
    a about access account action add address after again against all allow already also an and another any
    api application apply are argument arn as at attach attribute authorize availability available aws bad
    balancer base bash be because been before begin being belong between bin block boot bootstrap both
    bucket but by call can cannot capacity certificate change character check class cloud cluster code
    command complete config configuration configure connect connection contain container could count cpu
    create current data default define delete denied deny describe description device did different
    directory disable disk do does done driver duplicate during each ebs ec2 echo eks empty enable encode
    end endpoint environment error exceed exception execute executor exist exit expect expire export fail
    failure false field file filter find first for format found from get given group had has have host iam
    id if image in incorrect information input install instance insufficient interface internal into invalid
    is it its job key kubelet kubernetes label large later launch least length less limit list load log long
    malformed manage mapping match maximum may memory message metadata minimum miss more most mount must
    name namespace need network new no node none not number object ocean of on one only operation option or
    other out output parameter path perform permission please pod policy pool port process profile progress
    property provide provider range read ready reason refuse region reject remove request require resource
    response restart retry role roll rule run running same schedule script security server service set
    setting should size snapshot some source spark spec specification specified specify spot start state
    status stop storage subnet success successful such support system tag taint target template than that
    the their then there these this time timeout to too true try type unable unauthorized unavailable
    unexpected unknown unsupported until up update use user valid validation value version volume vpc wait
    was were when where which while will with within without worker would write you your zone
";
const ENDINGS: [&str; 6] = ["", "s", "es", "d", "ed", "ing"];
const PUNCTUATION: &[u8] = b".,:;'\"()-_/";

/// Words in lower case.
pub(super) struct Vocabulary(HashSet<Vec<u8>>);

impl Vocabulary {
    /// The words that errors are made of, and those of these texts.
    pub fn with(public: &[String]) -> Self {
        let texts = public.iter().map(String::as_bytes).chain([ORDINARY.as_bytes()]);
        Self(texts.flat_map(|text| text.chunk_by(is_one_word)).map(<[u8]>::to_ascii_lowercase).collect())
    }

    /// Of each stretch of suspect bytes, the part from its first unusual word to its last. It reaches to the spaces
    /// around those, since `my-key-x9` is one secret.
    pub fn unusual_parts(&self, text: &[u8], suspect: &[bool]) -> Vec<Range<usize>> {
        let mut is_unusual = Vec::with_capacity(text.len());
        for word in text.chunk_by(is_one_word) {
            is_unusual.extend(std::iter::repeat_n(!self.is_ordinary(word), word.len()));
        }
        let is_space = |at: &usize| text[*at].is_ascii_whitespace();
        let mut parts = Vec::new();
        let mut end = 0;
        for stretch in suspect.chunk_by(PartialEq::eq) {
            let start = end;
            end += stretch.len();
            let mut unusual = (start..end).filter(|at| suspect[*at] && is_unusual[*at]);
            let Some(first) = unusual.next() else { continue };
            let last = unusual.next_back().unwrap_or(first);
            let from = (start..first).rfind(is_space).map_or(start, |space| space + 1);
            parts.push(from..(last..end).find(is_space).unwrap_or(end));
        }
        parts
    }

    fn is_ordinary(&self, word: &[u8]) -> bool {
        match word {
            [sign] if !sign.is_ascii_alphanumeric() => {
                sign.is_ascii_whitespace() || PUNCTUATION.contains(sign)
            }
            _ => {
                let word = word.to_ascii_lowercase();
                let mut stems = ENDINGS.iter().filter_map(|ending| word.strip_suffix(ending.as_bytes()));
                stems.any(|stem| self.0.contains(stem))
            }
        }
    }
}

/// Words are letters and digits, and a capital starts a new one, as in `InvalidParameter`. Any other byte stands alone.
fn is_one_word(before: &u8, after: &u8) -> bool {
    let starts_anew = before.is_ascii_lowercase() && after.is_ascii_uppercase();
    before.is_ascii_alphanumeric() && after.is_ascii_alphanumeric() && !starts_anew
}
