//! The arithmetic of the language. The compiler folds constants with the same functions that the runtime calls, and
//! they give the same bits on every platform.

use serde::{Deserialize, Serialize};

/// A built-in function of one number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[allow(missing_docs, reason = "each is the built-in of its name")]
pub enum Unary {
    Abs,
    Floor,
    Ceil,
    Round,
    Sqrt,
    Sin,
    Cos,
    /// The number, or 1 in place of 0: what `normalize` divides by.
    Divisor,
}

impl Unary {
    /// Its value at `x`.
    #[inline]
    pub fn apply(self, x: f64) -> f64 {
        match self {
            Self::Abs => x.abs(),
            Self::Floor => floor(x),
            Self::Ceil => -floor(-x),
            Self::Round => libm::round(x),
            Self::Sqrt => x.sqrt(),
            Self::Sin => circular(libm::sin, x),
            Self::Cos => circular(libm::cos, x),
            Self::Divisor if x == 0.0 => 1.0,
            Self::Divisor => x,
        }
    }
}

/// An operator, or a built-in function of two numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[allow(missing_docs, reason = "each is the operator or built-in of its name")]
pub enum Binary {
    Add,
    Subtract,
    Multiply,
    Divide,
    Remainder,
    Min,
    Max,
    Pow,
    Atan2,
}

impl Binary {
    /// Its value at `a` and `b`.
    #[inline]
    pub fn apply(self, a: f64, b: f64) -> f64 {
        match self {
            Self::Add => a + b,
            Self::Subtract => a - b,
            Self::Multiply => a * b,
            Self::Divide => a / b,
            Self::Remainder => a - b * floor(a / b),
            Self::Min if b < a || b.is_nan() => b,
            Self::Max if b > a || b.is_nan() => b,
            Self::Min | Self::Max => a,
            Self::Pow => libm::pow(a, b),
            Self::Atan2 => libm::atan2(a, b) * (180.0 / std::f64::consts::PI),
        }
    }
}

/// `f64::floor` without the library call that it costs on targets that have no instruction for it.
#[inline]
fn floor(x: f64) -> f64 {
    // From here on every float is whole, so adding this rounds to the nearest whole number.
    const WHOLE: f64 = (1u64 << 52) as f64;
    let nearest = if x.abs() < WHOLE { ((x.abs() + WHOLE) - WHOLE).copysign(x) } else { x };
    nearest - f64::from(u8::from(nearest > x))
}

/// Sine or cosine of an angle in degrees, exact at multiples of 90°.
fn circular(function: fn(f64) -> f64, degrees: f64) -> f64 {
    let result = function(degrees.rem_euclid(360.0) * (std::f64::consts::PI / 180.0));
    if degrees % 90.0 == 0.0 { libm::round(result) + 0.0 } else { result }
}

/// A count of ticks that no game reaches, and to which one can still add.
const FAR: u64 = 1 << 60;

/// A time as whole ticks: to the nearest, halves up, never below 0. `None` if it is infinite or NaN.
#[inline]
pub fn ticks(seconds: f64, tick_rate: u32) -> Option<u64> {
    let exact = seconds * f64::from(tick_rate);
    exact.is_finite().then(|| ((exact + 0.5) as u64).min(FAR))
}

/// The end of a window that has none.
pub const NEVER: u64 = u64::MAX;

/// The first open tick of `at opens..closes`, and the first tick after it. Rounding never empties a window.
pub fn window(opens: f64, closes: Option<f64>, tick_rate: u32) -> Option<(u64, u64)> {
    let start = ticks(opens, tick_rate)?;
    let end = match closes {
        None => NEVER,
        Some(closes) if closes > opens => ticks(closes, tick_rate)?.max(start + 1),
        Some(closes) => ticks(closes, tick_rate)?,
    };
    Some((start, end))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn floor_has_the_bits_of_the_standard_one() {
        let edge = (1u64 << 52) as f64;
        let sizes = [0.0, 1e-300, 0.3, 0.5, 0.7, 1.0, 1.5, 2.5, 1e9 + 0.5, edge - 0.5, edge, edge + 1.0, 1e300];
        for x in sizes.into_iter().chain([f64::INFINITY]).flat_map(|x| [x, -x]) {
            assert_eq!(floor(x).to_bits(), x.floor().to_bits(), "floor({x})");
        }
        assert!(floor(f64::NAN).is_nan());
    }

    #[test]
    fn nan_spreads_through_min_and_max_from_either_side() {
        for function in [Binary::Min, Binary::Max] {
            assert!(function.apply(f64::NAN, 1.0).is_nan());
            assert!(function.apply(1.0, f64::NAN).is_nan());
        }
    }

    #[test]
    fn a_window_shorter_than_a_tick_opens_for_one() {
        assert_eq!(window(0.050, Some(0.052), 60), Some((3, 4)));
        assert_eq!(window(0.050, Some(0.050), 60), Some((3, 3)));
        assert_eq!(window(-1.0, None, 60), Some((0, NEVER)));
        assert_eq!(window(0.0, Some(f64::INFINITY), 60), None);
    }
}
