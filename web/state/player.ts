import type { Milestone, Step, WalkHandle } from "../../wasm/engine/index.ts";
import { sliceMilliseconds, stepsBetweenClockChecks } from "../browser/slices.ts";

export interface PlayerEvents {
  redraw(): void;
  stepped(): void;
  finished(): void;
}

const end: Milestone = { of: "steps", count: Infinity };
const mostSingleStepsInAFrame = 100;
const loopPauseMilliseconds = 2000;
const longestAnimationMilliseconds = 280;

/** Moves one or two walks through time together. Nothing it does takes more than a slice of a frame. */
export class Player {
  walks: WalkHandle[] = [];
  /** Steps in the longest walk. The survey, a first run to the end, finds it. */
  length: number | undefined;
  playing = false;
  speed = 4;
  loop = false;
  /** A step, and play, pass over looks that are blocked. */
  skipsBlocked = false;

  readonly #events: PlayerEvents;
  #surveyThen: number | undefined;
  #milestone: Milestone | undefined;
  #settledAt = 0;
  #stepsOwed = 0;
  #restUntil = 0;
  #animation = { start: 0, duration: 0 };
  #hidden = false;
  #frame = 0;
  #lastTick = 0;
  /** Since the last frame. Work that an event has done comes out of the frame's slice. */
  #millisecondsWorked = 0;

  constructor(events: PlayerEvents) {
    this.#events = events;
  }

  get position(): number {
    return this.surveying ? 0 : this.reached;
  }

  /** How far the walks really are, even during the survey. */
  get reached(): number {
    return Math.max(0, ...this.walks.map((walk) => walk.position));
  }

  /** Where the walks are, or are on their way to. */
  get target(): number {
    const wanted = this.#surveyThen ?? (this.#milestone?.of === "steps" ? this.#milestone.count : this.position);
    return Math.min(wanted, this.length ?? Infinity);
  }

  get surveying(): boolean {
    return this.#surveyThen !== undefined;
  }

  get atEnd(): boolean {
    return this.target > 0 && this.target === (this.length ?? Infinity);
  }

  /** Too fast for a screen reader to keep up with. */
  get hurrying(): boolean {
    return this.playing && this.speed > 2 && !this.atEnd;
  }

  /** How far the last step's animation has come, from 0 to 1. */
  get phase(): number {
    const { start, duration } = this.#animation;
    return duration ? Math.min(1, (performance.now() - start) / duration) : 1;
  }

  get lastStep(): Step | undefined {
    return this.surveying ? undefined : this.walks[0]?.last();
  }

  /** Takes over the walks. With a position, surveys them and then goes there. */
  load(walks: WalkHandle[], position?: number): void {
    this.unload();
    this.walks = walks;
    this.#surveyThen = position;
    this.#settledAt = position ?? 0;
    this.#work(sliceMilliseconds / 3);
  }

  unload(): void {
    for (const walk of this.walks) walk.dispose();
    this.walks = [];
    this.playing = false;
    this.length = this.#surveyThen = this.#milestone = undefined;
    this.#animation.duration = 0;
  }

  cancelSurvey(): void {
    this.#surveyThen = undefined;
    this.#settledAt = 0;
    this.goTo(0);
  }

  play(): void {
    if (this.playing) return;
    if (this.atEnd) this.goTo(0);
    this.playing = true;
    this.#stepsOwed = 1;
    this.#restUntil = 0;
    this.#wake();
  }

  pause(): void {
    this.playing = false;
    this.#events.redraw();
  }

  toggle(): void {
    if (this.playing) this.pause();
    else this.play();
  }

  /** Off screen, playing waits. */
  setHidden(hidden: boolean): void {
    this.#hidden = hidden;
    if (!hidden) this.#wake();
  }

  goTo(position: number): void {
    this.playing = false;
    this.#head({ of: "steps", count: Math.max(0, position) });
  }

  /** Like `goTo`, but it is there on return, and playing goes on. */
  seekNow(position: number): void {
    this.#head({ of: "steps", count: Math.max(0, Math.floor(position)) });
    this.#work(Infinity);
  }

  step(way: 1 | -1): void {
    this.playing = false;
    this.#step(way);
  }

  goToDeadEnd(way: 1 | -1): void {
    if (this.surveying) return;
    const { deadEnds, atDeadEnd } = this.walks[0].status();
    this.playing = false;
    this.#head({ of: "deadEnds", count: way > 0 ? deadEnds + 1 : deadEnds - Number(atDeadEnd) });
  }

  animate(): void {
    const calm = matchMedia("(prefers-reduced-motion: reduce)").matches;
    const duration = Math.min(longestAnimationMilliseconds, this.playing ? 900 / this.speed : Infinity);
    this.#animation = { start: performance.now(), duration: calm || duration < 30 ? 0 : duration };
    this.#wake();
  }

  #step(way: 1 | -1): void {
    const isBlocked = (walk: WalkHandle): boolean => walk.position < this.position || walk.last()?.kind === "blocked";
    this.#head({ of: "steps", count: Math.max(0, this.target + way) });
    // A cell has at most eight looks. Without a bound, a listener that seeks back could keep this going for ever.
    for (let looks = 0; looks < 8 && this.skipsBlocked && !this.surveying; looks++) {
      this.#work(Infinity);
      if (this.walks.every(isBlocked)) this.seekNow(this.target + way);
    }
  }

  #head(milestone: Milestone): void {
    if (this.surveying) this.#surveyThen = milestone.count;
    else this.#milestone = milestone;
    this.#work(this.#slice);
  }

  // A seek is short anyway, and comes in every frame of a drag, each of which must be drawn too.
  get #slice(): number {
    return this.surveying ? sliceMilliseconds : sliceMilliseconds / 2;
  }

  #work(milliseconds: number): void {
    const start = performance.now();
    const deadline = start + milliseconds;
    const reach = (milestone: Milestone, walks = this.walks): boolean =>
      walks.every((walk) => {
        while (!walk.approach(milestone, stepsBetweenClockChecks)) if (performance.now() > deadline) return false;
        return true;
      });

    if (this.#surveyThen !== undefined && reach(end)) {
      this.length = this.reached;
      this.#milestone = { of: "steps", count: this.#surveyThen };
      this.#settledAt = Math.min(this.#settledAt, this.length);
      this.#surveyThen = undefined;
    }
    if (this.#milestone?.of === "deadEnds" && reach(this.#milestone, this.walks.slice(0, 1))) {
      // The second walk keeps step with the first, unless that has no dead end left to go to.
      const { finished, steps } = this.walks[0].status();
      this.#milestone = finished ? end : { of: "steps", count: steps };
    }
    if (this.#milestone?.of === "steps" && reach(this.#milestone)) this.#settle();
    this.#millisecondsWorked += performance.now() - start;
    this.#wake();
  }

  #settle(): void {
    this.#milestone = undefined;
    const moved = this.position - this.#settledAt;
    this.#settledAt = this.position;
    const finished = this.walks.every((walk) => walk.status().finished);
    if (finished) {
      this.length = this.position;
      this.#restUntil = performance.now() + loopPauseMilliseconds;
      this.playing &&= this.loop;
    }
    if (moved === 0) return;
    if (moved === 1) this.animate();
    else this.#animation.duration = 0;
    this.#events.stepped();
    if (finished) this.#events.finished();
  }

  #wake(): void {
    this.#events.redraw();
    const busy = this.surveying || this.#milestone || (this.playing && !this.#hidden) || this.phase < 1;
    if (!busy || this.#frame) return;
    this.#lastTick = performance.now();
    this.#frame = requestAnimationFrame(() => this.#tick());
  }

  #tick(): void {
    const now = performance.now();
    // A tab that was in the background does not catch up.
    const seconds = Math.min(now - this.#lastTick, 250) / 1000;
    if (this.surveying || this.#milestone) this.#work(this.#slice - this.#millisecondsWorked);
    else if (this.playing && !this.#hidden && now >= this.#restUntil) this.#playFor(seconds);
    this.#frame = this.#millisecondsWorked = 0;
    this.#wake();
    this.#lastTick = now;
  }

  #playFor(seconds: number): void {
    if (this.atEnd) {
      this.#head({ of: "steps", count: 0 });
      return;
    }
    const owed = this.speed === Infinity ? Infinity : this.#stepsOwed + seconds * this.speed;
    const steps = Math.floor(owed);
    this.#stepsOwed = owed % 1 || 0;
    if (steps > mostSingleStepsInAFrame) this.#head({ of: "steps", count: this.position + steps });
    // One at a time, so that listeners hear of each.
    else for (let i = 0; i < steps && this.playing && !this.atEnd; i++) this.#step(1);
  }
}
