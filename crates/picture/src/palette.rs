//! The colours.

/// Red, green, blue and opacity.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Colour(pub(crate) [u8; 4]);

impl Colour {
    const fn hex(rgb: u32) -> Self {
        Self((rgb << 8 | 0xFF).to_be_bytes())
    }

    pub(crate) fn with_opacity(self, opacity: f64) -> Self {
        let [red, green, blue, _] = self.0;
        Self([red, green, blue, (opacity * 255.0) as u8])
    }

    /// A `share` of the way to another.
    pub(crate) fn towards(self, other: Self, share: f64) -> Self {
        Self(std::array::from_fn(|at| (f64::from(self.0[at]) * (1.0 - share) + f64::from(other.0[at]) * share) as u8))
    }
}

pub(crate) const PAPER: Colour = Colour::hex(0xFFFFFF);
pub(crate) const INK: Colour = Colour::hex(0x1D2129);
pub(crate) const FAINT_INK: Colour = Colour::hex(0x6A717D);
pub(crate) const FLOOR: Colour = Colour::hex(0xFBFAF7);
pub(crate) const LOW_FLOOR: Colour = Colour::hex(0xC9C4B8);
pub(crate) const GRID: Colour = Colour::hex(0xE6E4DE);
pub(crate) const OUTSIDE: Colour = Colour::hex(0xE9EAED);
pub(crate) const WALL: Colour = Colour::hex(0x59616E);
/// Walls behind trails, which must not be lost against them.
pub(crate) const PALE_WALL: Colour = Colour::hex(0xC6CAD1);
pub(crate) const MARKER: Colour = Colour::hex(0xC2185B);
pub(crate) const ZONE: Colour = Colour::hex(0xD98200);
pub(crate) const RAIL: Colour = Colour::hex(0x5E35B1);
pub(crate) const OBJECT: Colour = Colour::hex(0x00695C);

/// The largest island's, and then those that the others take in turn.
pub(crate) const ISLANDS: [Colour; 7] = hexes([0x7CC47F, 0x3D9BE9, 0xF2C230, 0xE8705F, 0xB07CD8, 0x2CC5C0, 0xF08FC0]);

/// For the three types that lead: cool colours, warm ones and the rest. Each starts with its calmest.
pub(crate) const TRAILS: [[Colour; 6]; 3] = [
    hexes([0x5AA9F0, 0x14389C, 0x12A150, 0x17D1C8, 0x0B6B63, 0x8FDB8F]),
    hexes([0xF29400, 0xE01B24, 0xD630C4, 0x7A3B12, 0xFF8FA3, 0xE8CE00]),
    hexes([0x7B3FE4, 0x30343B, 0x8FB000, 0xB79CF2, 0x8A7A1E, 0x7C8594]),
];

/// For numerous actors behind the few that matter.
pub(crate) const QUIET_TRAILS: [Colour; 6] = hexes([0xB5AC8C, 0x8FB3A3, 0xB89BB5, 0x93A7C4, 0xC9A08E, 0xA6B57D]);

const fn hexes<const N: usize>(rgb: [u32; N]) -> [Colour; N] {
    let (mut colours, mut at) = ([PAPER; N], 0);
    while at < N {
        colours[at] = Colour::hex(rgb[at]);
        at += 1;
    }
    colours
}
