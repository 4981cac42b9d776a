// The calls of SCORM 1.2, by which a page speaks to the gradebook around it.

/** Each answers "true" or "false", except for a value that is asked for. */
interface Api {
  LMSInitialize(nothing: ""): unknown;
  LMSGetValue(name: string): unknown;
  LMSSetValue(name: string, value: string): unknown;
  LMSCommit(nothing: ""): unknown;
  LMSFinish(nothing: ""): unknown;
}

function apiAbove(frame: Window | null): Api | undefined {
  if (!frame) return undefined;
  try {
    const { API } = frame as { API?: Api };
    if (API?.LMSInitialize) return API;
  } catch {
    // A frame from another site cannot be read, but the one above it may be.
  }
  return frame.parent === frame ? undefined : apiAbove(frame.parent);
}

export class Scorm {
  readonly #api: Api;
  #wasRefused = false;
  /** The time for which the page has been in sight, up to when it last came into sight. */
  #seen = { milliseconds: 0, since: performance.now() };

  /** Nothing if there is no gradebook around the page. */
  static find(): Scorm | undefined {
    const api = apiAbove(window) ?? apiAbove(opener) ?? apiAbove(top?.opener);
    return api && new Scorm(api);
  }

  private constructor(api: Api) {
    this.#api = api;
    // It refuses if the page has been reloaded within one visit, and then works all the same.
    api.LMSInitialize("");
    document.addEventListener("visibilitychange", () => {
      const { milliseconds, since } = this.#seen;
      this.#seen = {
        milliseconds: milliseconds + (document.hidden ? performance.now() - since : 0),
        since: performance.now(),
      };
    });
  }

  get(name: string): string {
    return String(this.#api.LMSGetValue(`cmi.${name}`) ?? "");
  }

  set(name: string, value: string): void {
    if (String(this.#api.LMSSetValue(`cmi.${name}`, value)) === "false") this.#wasRefused = true;
  }

  /** False if this, or a value since the last, was refused. True does not mean that anything has arrived. */
  commit(): boolean {
    const { milliseconds, since } = this.#seen;
    const seconds = Math.ceil((milliseconds + (document.hidden ? 0 : performance.now() - since)) / 1000);
    const time = [seconds / 3600, (seconds / 60) % 60, seconds % 60].map((part) =>
      String(Math.floor(part)).padStart(2, "0"),
    );
    this.set("core.session_time", time.join(":"));
    const isTaken = String(this.#api.LMSCommit("")) !== "false" && !this.#wasRefused;
    this.#wasRefused = false;
    return isTaken;
  }

  finish(): void {
    this.#api.LMSFinish("");
  }
}
