/** How the view moves, with the times given by hand. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { Box3, Vector2, Vector3 } from "three";
import type { Body, Camera, Frame } from "../src/protocol/view";
import { Playback } from "../src/view/playback";
import { Rig } from "../src/view/rig";

/** One body that faces +x, and goes that way at a speed. */
function frameAt(time: number, speed: number, view: Camera["view"] = "Chase", riding = false): Frame {
  const [centre, rotation] = [new Vector3(speed * time, 1, 0).toArray(), [0, Math.SQRT1_2, 0, Math.SQRT1_2]];
  const body = { id: 1, centre, rotation, height: 2, riding, animation: null } as Body;
  const camera = { view, target: 1, distance: 12, field_of_view: 60 };
  return { tick: 0, time, bodies: [body], shots: [], lights: [], camera, hud: [], seated: 1, outcome: null };
}

/** Metres a second on each of a 144 Hz screen's frames in the third second, of a body that goes at 1. */
function speedsSeen(tickRate: number, speed: number): number[] {
  const playback = new Playback();
  const places: number[] = [];
  for (let drawn = 0, tick = 0; drawn < 3 * 144; drawn++) {
    // Every third frame is 8 ms late.
    while (tick / tickRate / speed + (tick % 3 ? 0 : 0.008) <= drawn / 144)
      playback.add(frameAt(tick++ / tickRate, 1), speed);
    places.push(playback.advance(1 / 144)?.frame.bodies[0]?.centre[0] ?? 0);
  }
  return places.map((place, at) => (place - (places[at - 1] ?? 0)) * 144).slice(2 * 144);
}

test("a body moves evenly between frames that come unevenly, at any rate and speed", () => {
  for (const [tickRate, speed] of [
    [60, 1],
    [20, 1],
    [60, 0.25],
  ] as const) {
    const seen = speedsSeen(tickRate, speed).map((seen) => seen / speed);
    assert.ok(
      Math.min(...seen) > 0.8 && Math.max(...seen) < 1.2,
      `${tickRate} ${speed}: ${Math.min(...seen)} to ${Math.max(...seen)}`,
    );
  }
});

test("a paused or wound game is shown exactly, and then not drawn again", () => {
  const playback = new Playback();
  for (const [time, speed] of [
    [1, 1],
    [1.02, 1],
    [1.04, 0],
    [0.5, 1],
  ] as const) {
    playback.add(frameAt(time, 1), speed);
    if (time !== 1.02) assert.deepEqual([playback.advance(0.001)?.frame.time, playback.isMoving], [time, false]);
  }
});

test("each camera keeps a fast body in sight, and comes to rest with it", () => {
  for (const view of ["Chase", "Overhead", "Top"] as const) {
    for (const riding of [false, true]) {
      const rig = new Rig({} as HTMLElement);
      rig.size.set(800, 600);
      const speed = riding ? 60 : 20;
      const moves = Array.from({ length: 1200 }, (_, tick) => {
        const frame = frameAt(Math.min(tick / 60, 2), speed, view, riding);
        const isMoving = rig.follow(frame, new Box3(), 1 / 60);
        rig.aim(new Vector2());
        assert.ok(rig.project(new Vector3(...(frame.bodies[0]?.centre ?? []))), `${view} ${riding} at ${tick}`);
        return isMoving;
      });
      assert.deepEqual([moves[60], moves.at(-1)], [true, false]);
      const looksAlong = view === "Chase" || (view === "Top" && riding) ? [1, 0, 0] : [0, 0, -1];
      assert.ok(rig.ahead().distanceTo(new Vector3(...looksAlong)) < 0.01, `${view} ${riding}`);
    }
  }
});
