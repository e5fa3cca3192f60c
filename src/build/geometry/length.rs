//! Lengths that the library has worked out, for messages.

use std::fmt;

/// Shows four significant digits, and so hides the rounding error of `f32` inputs.
pub(crate) struct Rounded(pub f64);

impl fmt::Display for Rounded {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let step = leading_place(self.0) / 1000.0;
        write!(f, "{:?}", ((self.0 / step).round() * step) as f32)
    }
}

/// The place value of a number's first digit: 100 for 345. It is 1 for zero and infinity.
pub(crate) fn leading_place(number: f64) -> f64 {
    let mut place = 1.0;
    while number.is_normal() && number.abs() >= 10.0 * place {
        place *= 10.0;
    }
    while number.is_normal() && number.abs() < place {
        place /= 10.0;
    }
    place
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn four_digits_are_shown_at_any_scale() {
        for (number, text) in [
            (f64::from(1.8_f32) / 3.0, "0.6"),
            (0.356_25 + 1e-9, "0.3563"),
            (-129.96, "-130.0"),
            (0.999_999_9, "1.0"),
            (0.0, "0.0"),
            (1.234_56e30, "1.235e30"),
            (f64::INFINITY, "inf"),
        ] {
            assert_eq!(Rounded(number).to_string(), text);
        }
    }
}
