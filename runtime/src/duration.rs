//! Durations as Go programs write them.

use std::time::Duration;

/// Long enough for any use, and short enough to add to any instant.
const LONGEST: Duration = Duration::from_secs(366 * 24 * 3600);

/// Reads a positive duration such as `90s`, `1.5m` or `1h30m`.
pub fn parse_duration(text: &str) -> Result<Duration, String> {
    match text.trim().parse::<kube::core::Duration>() {
        Ok(parsed) if parsed > Duration::ZERO && parsed <= LONGEST => Ok(parsed.into()),
        _ => Err(format!("{text:?} is not a duration between zero and a year, such as 30s, 10m or 1h30m")),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reads_what_go_writes() {
        for (text, millis) in [("300ms", 300), ("1.5s", 1500), ("10m0s", 600_000), ("1h30m", 5_400_000)] {
            assert_eq!(parse_duration(text), Ok(Duration::from_millis(millis)), "{text}");
        }
    }

    #[test]
    fn refuses_what_cannot_be_an_interval() {
        for text in ["", "10", "0s", "-5m", "1d", "soon", "99999999h"] {
            assert!(parse_duration(text).is_err(), "{text}");
        }
    }
}
