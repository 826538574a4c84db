//! Amounts as Go programs and Kubernetes write them, in billionths of their unit.

pub const ONE: i128 = 1_000_000_000;

/// Such as `1m30s`. Go knows no days, and no spaces.
pub fn go_duration(text: &str) -> Option<i128> {
    // The library reads an empty text as zero, which Go refuses.
    if text.is_empty() {
        return None;
    }
    let parsed: kube::core::Duration = text.parse().ok()?;
    let nanoseconds = i64::try_from(std::time::Duration::from(parsed).as_nanos()).ok()?;
    (!parsed.is_negative()).then_some(nanoseconds.into())
}

/// Such as `500m`, `1.5Gi` or `1e3`.
pub fn quantity(text: &str) -> Option<i128> {
    let (number, suffix) = leading_number(text.strip_prefix('+').unwrap_or(text))?;
    if let Some(step) = ["Ki", "Mi", "Gi", "Ti", "Pi", "Ei"].iter().position(|one| *one == suffix) {
        return number.checked_mul(1 << (10 * (step + 1)));
    }
    let power: i32 =
        match ["n", "u", "m", "", "k", "M", "G", "T", "P", "E"].iter().position(|one| *one == suffix) {
            Some(step) => 3 * step as i32 - 9,
            None => suffix.strip_prefix(['e', 'E'])?.parse().ok()?,
        };
    let factor = 10_i128.checked_pow(power.unsigned_abs())?;
    if power < 0 { Some(number / factor) } else { number.checked_mul(factor) }
}

fn leading_number(text: &str) -> Option<(i128, &str)> {
    let (number, rest) =
        text.split_at(text.find(|one: char| !one.is_ascii_digit() && one != '.').unwrap_or(text.len()));
    let (whole, fraction) = number.split_once('.').unwrap_or((number, ""));
    let has_digits = !(whole.is_empty() && fraction.is_empty() || fraction.contains('.'));
    Some((format!("{whole}{fraction:0<9.9}").parse().ok().filter(|_| has_digits)?, rest))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn equal_amounts_are_equal_however_they_are_written() {
        for (one, other) in
            [("1024Mi", "1Gi"), ("0.5", "500m"), ("1e3", "1k"), ("1.5Gi", "1536Mi"), ("1E", "1e18")]
        {
            assert_eq!(quantity(one).expect(one), quantity(other).expect(other), "{one}");
        }
        assert_ne!(quantity("1G"), quantity("1Gi"));
        assert_eq!([go_duration("1m30s"), go_duration("1.5m"), go_duration("90000ms")], [Some(90 * ONE); 3]);
    }

    #[test]
    fn other_text_is_no_amount() {
        for text in
            ["", ".", "s", "1d", "1 s", "-1s", "1.2.3s", "1e99999", "99999999999999999999999999999999h"]
        {
            assert_eq!((go_duration(text), quantity(text)), (None, None), "{text}");
        }
        assert_eq!(go_duration("10"), None);
    }
}
