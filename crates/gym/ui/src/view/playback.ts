/** Frames come when they come. This plays them back evenly, a little behind the latest. */

import { MathUtils, Quaternion } from "three";
import type { Body, Frame, Shot } from "../protocol/view";
import type { Point } from "./view";

/** Real seconds between two frames beyond which the second is gone to at once. */
const LONGEST_GAP = 0.5;

export interface Instant {
  frame: Frame;
  ghosts: Body[];
}

export class Playback {
  /** Oldest first. */
  private instants: Instant[] = [];
  /** Seconds of game time. */
  private time = 0;
  private speed = 0;
  /** The game time that lately lies between two frames. */
  private gap = 1 / 60;

  get latest(): Instant | undefined {
    return this.instants.at(-1);
  }

  /** `speed` is 0 for a game that stands still. Says whether it has jumped to the frame. */
  add(frame: Frame, speed: number): boolean {
    const { latest } = this;
    const gap = frame.time - (latest?.frame.time ?? -Infinity);
    const jumps = gap < 0 || gap > LONGEST_GAP * Math.max(speed, 1);
    if (jumps || speed === 0) {
      this.instants = [];
      this.time = frame.time;
    } else if (gap === 0) {
      this.instants.pop();
    } else {
      this.gap = MathUtils.lerp(this.gap, gap, 0.1);
    }
    this.speed = speed;
    this.instants = [...this.instants.slice(-15), { frame, ghosts: latest?.ghosts ?? [] }];
    return jumps;
  }

  get isMoving(): boolean {
    return this.time < (this.latest?.frame.time ?? 0);
  }

  /** The game as it is to be seen, so many real seconds after the last call. */
  advance(seconds: number): Instant | undefined {
    const { latest, instants } = this;
    if (!latest) return undefined;
    const onward = this.time + seconds * this.speed;
    const wanted = latest.frame.time - 1.5 * this.gap;
    // It makes up a difference over ten frames, so that their steps do not show.
    const pull = this.speed / (10 * this.gap);
    this.time = MathUtils.clamp(MathUtils.damp(onward, wanted, pull, seconds), this.time, latest.frame.time);
    const place = instants.findIndex(({ frame }) => frame.time >= this.time);
    const [from, to] = [instants[place - 1], instants[place] ?? latest];
    if (!from) return to;
    const share = MathUtils.inverseLerp(from.frame.time, to.frame.time, this.time);
    const early = to.frame.time - this.time;
    const bodies = between(from.frame.bodies, to.frame.bodies, share);
    const shots = to.frame.shots.map((shot) => earlier(shot, early));
    return { frame: { ...to.frame, time: this.time, bodies, shots }, ghosts: between(from.ghosts, to.ghosts, share) };
  }
}

function between(from: Body[], to: Body[], share: number): Body[] {
  const before = new Map(from.map((body) => [body.id, body]));
  return to.map((body) => {
    const old = before.get(body.id);
    if (!old || body.placed) return body;
    const centre = body.centre.map((value, axis) => MathUtils.lerp(old.centre[axis] ?? value, value, share)) as Point;
    const { x, y, z, w } = new Quaternion(...old.rotation).slerp(new Quaternion(...body.rotation), share);
    const [was, is] = [old.animation, body.animation];
    const goesOn = is && was?.name === is.name && was.time <= is.time;
    const animation = goesOn ? { ...is, time: MathUtils.lerp(was.time, is.time, share) } : is;
    return { ...body, centre, rotation: [x, y, z, w], animation };
  });
}

function earlier(shot: Shot, seconds: number): Shot {
  return {
    ...shot,
    position: shot.position.map((value, axis) => value - (shot.velocity[axis] ?? 0) * seconds) as Point,
  };
}
