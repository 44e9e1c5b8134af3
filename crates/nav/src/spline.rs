//! Smooth lines to ride along.

use glam::{DQuat, DVec3};

/// The stretches into which the curve between two points is cut, to measure it.
const STRETCHES: usize = 32;
/// Points that are nearer to each other than this, in metres, are one.
const SAME_POINT: f64 = 1e-6;
/// How far from the origin a point may be, in metres, so that lengths stay finite.
const FURTHEST: f64 = 1e12;

/// A place on a [`Spline`], with three directions of length 1 at right angles.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Frame {
    /// The point on the spline.
    pub position: DVec3,
    /// The way the spline runs.
    pub forward: DVec3,
    /// `forward × up`: +x when forward is -z, and +z when forward is +x.
    pub right: DVec3,
    /// As near to +y as it can be without a sudden roll: it goes over the top of a loop upside down.
    pub up: DVec3,
}

/// A smooth line through points (centripetal Catmull-Rom), measured in metres along it. It runs straight on past both
/// ends, so every distance has a place.
#[derive(Clone, Debug, PartialEq)]
pub struct Spline {
    curves: Vec<Curve>,
    /// The start of each stretch, and the end of the last.
    stations: Vec<Station>,
}

/// A cubic's coefficients, lowest power first, for t from 0 to 1.
#[derive(Clone, Debug, PartialEq)]
struct Curve([DVec3; 4]);

#[derive(Clone, Debug, PartialEq)]
struct Station {
    distance: f64,
    frame: Frame,
}

impl Curve {
    /// The curve between the middle two of four points.
    fn new([before, from, to, after]: [DVec3; 4]) -> Self {
        let knot = |a: DVec3, b: DVec3| a.distance(b).sqrt();
        let slope = |a: DVec3, b: DVec3, c: DVec3| {
            let (first, second) = (knot(a, b), knot(b, c));
            ((b - a) / first - (c - a) / (first + second) + (c - b) / second) * knot(from, to)
        };
        let (start, end, chord) = (slope(before, from, to), slope(from, to, after), to - from);
        Self([from, start, 3.0 * chord - 2.0 * start - end, start + end - 2.0 * chord])
    }

    fn point(&self, t: f64) -> DVec3 {
        self.0[0] + (self.0[1] + (self.0[2] + self.0[3] * t) * t) * t
    }

    fn velocity(&self, t: f64) -> DVec3 {
        self.0[1] + (2.0 * self.0[2] + 3.0 * self.0[3] * t) * t
    }

    /// By two-point Gauss quadrature, which is ample within a stretch.
    fn length(&self, from: f64, to: f64) -> f64 {
        let (middle, half) = ((from + to) / 2.0, (to - from) / 2.0);
        let aside = half / 3.0_f64.sqrt();
        half * (self.velocity(middle - aside).length() + self.velocity(middle + aside).length())
    }
}

impl Frame {
    /// This frame, turned no more than it must be to face along a curve.
    fn carried_to(&self, curve: &Curve, t: f64) -> Self {
        let forward = curve.velocity(t).normalize_or(self.forward);
        let turned = if forward.dot(self.forward) < -0.999 {
            -self.right
        } else {
            DQuat::from_rotation_arc(self.forward, forward) * self.right
        };
        Self::new(curve.point(t), forward, turned)
    }

    /// This frame, rolled towards a level `right` by at most an angle in radians.
    fn levelled(&self, most: f64) -> Self {
        let level = self.forward.cross(DVec3::Y).normalize_or(self.right);
        let level = if level.dot(self.right) < 0.0 { -level } else { level };
        Self::new(self.position, self.forward, self.right.move_towards(level, most))
    }

    fn new(position: DVec3, forward: DVec3, right: DVec3) -> Self {
        let right = right.reject_from_normalized(forward).normalize_or(forward.any_orthonormal_vector());
        Self { position, forward, right, up: right.cross(forward) }
    }
}

impl Spline {
    /// The spline through some points. There is none unless they are finite and at least two are apart.
    pub fn new(points: &[DVec3]) -> Option<Self> {
        let mut points = points.to_vec();
        points.dedup_by(|a, b| a.distance(*b) < SAME_POINT);
        let last = points.len().checked_sub(1).filter(|&last| last > 0)?;
        if !points.iter().all(|point| point.length() < FURTHEST) {
            return None;
        }
        points.push(2.0 * points[last] - points[last - 1]);
        points.insert(0, 2.0 * points[0] - points[1]);
        let curves: Vec<Curve> =
            points.windows(4).map(|four| Curve::new([four[0], four[1], four[2], four[3]])).collect();

        let forward = (points[2] - points[1]).normalize();
        let mut frame = Frame::new(points[1], forward, forward.cross(DVec3::Y).normalize_or(DVec3::X));
        let mut distance = 0.0;
        let mut stations = vec![Station { distance, frame }];
        for curve in &curves {
            for stretch in 0..STRETCHES {
                let (from, to) = (stretch as f64 / STRETCHES as f64, (stretch + 1) as f64 / STRETCHES as f64);
                distance += curve.length(from, to);
                let carried = frame.carried_to(curve, to);
                // Staying level takes less roll than this on all but the steepest climbs, where it would take a spin.
                frame = carried.levelled(3.0 * carried.forward.distance(frame.forward));
                stations.push(Station { distance, frame });
            }
        }
        Some(Self { curves, stations })
    }

    /// Metres from the first point to the last.
    pub fn length(&self) -> f64 {
        self.stations[self.stations.len() - 1].distance
    }

    /// The point a distance along.
    pub fn point(&self, distance: f64) -> DVec3 {
        self.frame(distance).position
    }

    /// The point a distance along, with its directions.
    pub fn frame(&self, distance: f64) -> Frame {
        let next = self.stations.partition_point(|station| station.distance <= distance);
        let station = &self.stations[next.saturating_sub(1)];
        let past = distance - station.distance;
        let Some(end) = self.stations.get(next).filter(|_| next > 0) else {
            return Frame { position: station.frame.position + station.frame.forward * past, ..station.frame };
        };
        let (curve, span) = (&self.curves[(next - 1) / STRETCHES], 1.0 / STRETCHES as f64);
        let (start, share) = (((next - 1) % STRETCHES) as f64 * span, past / (end.distance - station.distance));
        let mut t = start + share * span;
        for _ in 0..2 {
            let error = curve.length(start, t) - past;
            t = (t - error / curve.velocity(t).length().max(SAME_POINT)).clamp(start, start + span);
        }
        let right = station.frame.right.lerp(end.frame.right, share);
        Frame::new(curve.point(t), curve.velocity(t).normalize_or(end.frame.forward), right)
    }

    /// The distance along, from 0 to the length, at which the spline comes nearest to a point; or a distance outside
    /// that range, if an end is nearest and the point lies beyond it.
    pub fn nearest(&self, point: DVec3) -> f64 {
        let on_chord = |pair: &[Station]| {
            let (from, chord) = (pair[0].frame.position, pair[1].frame.position - pair[0].frame.position);
            let share = (chord.dot(point - from) / chord.length_squared().max(f64::MIN_POSITIVE)).clamp(0.0, 1.0);
            let span = pair[1].distance - pair[0].distance;
            (point.distance_squared(from + chord * share), pair[0].distance + span * share, span)
        };
        let nearest = self.stations.windows(2).map(on_chord).min_by(|a, b| a.0.total_cmp(&b.0));
        let (_, rough, span) = nearest.unwrap_or_default();
        let lead = |distance: f64| {
            let frame = self.frame(distance);
            frame.forward.dot(point - frame.position)
        };
        let (mut low, mut high) = ((rough - span).max(0.0), (rough + span).min(self.length()));
        if low == 0.0 && lead(low) <= 0.0 {
            return lead(low);
        }
        if high == self.length() && lead(high) >= 0.0 {
            return high + lead(high);
        }
        for _ in 0..32 {
            let middle = (low + high) / 2.0;
            *(if lead(middle) > 0.0 { &mut low } else { &mut high }) = middle;
        }
        (low + high) / 2.0
    }
}
