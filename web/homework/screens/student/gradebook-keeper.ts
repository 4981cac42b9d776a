// A gradebook that speaks SCORM 1.2.
import type { Keeper } from "./keeper.ts";

/** Each answers "true" or "false", except for a value that is asked for. */
interface Scorm {
  LMSInitialize(nothing: ""): unknown;
  LMSGetValue(name: string): unknown;
  LMSSetValue(name: string, value: string): unknown;
  LMSCommit(nothing: ""): unknown;
  LMSFinish(nothing: ""): unknown;
}

const longestProgress = 4096;
/** A commit may wait for the server, so moves that come fast share one. */
const millisecondsBetweenCommits = 1000;

function scormAbove(frame: Window | null): Scorm | undefined {
  if (!frame) return undefined;
  try {
    const { API } = frame as { API?: Scorm };
    if (API?.LMSInitialize) return API;
  } catch {
    // A frame from another site cannot be read, but the one above it may be.
  }
  return frame.parent === frame ? undefined : scormAbove(frame.parent);
}

/** Nothing if there is no gradebook around the page. */
export function gradebookKeeper(): Keeper | undefined {
  const scorm = scormAbove(window) ?? scormAbove(opener) ?? scormAbove(top?.opener);
  if (!scorm) return undefined;
  // It refuses if the page has been reloaded within one visit, and then works all the same.
  scorm.LMSInitialize("");
  const get = (name: string): string => String(scorm.LMSGetValue(`cmi.${name}`) ?? "");
  const student = get("core.student_id").trim();
  if (!student) return undefined;

  let timer: ReturnType<typeof setTimeout> | undefined;
  let hasFailed = false;
  function set(name: string, value: string): void {
    if (String(scorm?.LMSSetValue(`cmi.${name}`, value)) === "false") hasFailed = true;
  }
  function commit(): void {
    clearTimeout(timer);
    timer = undefined;
    keeper.warning = String(scorm?.LMSCommit("")) === "false" || hasFailed ? "notReported" : undefined;
    hasFailed = false;
    keeper.onChange?.(false);
  }
  const keeper: Keeper = {
    student,
    isGradebook: true,
    load: () => get("suspend_data"),
    save(_, progress) {
      // The best receipt goes first: its score is in the gradebook already.
      const fitting = [progress, progress.split(" ")[0]].find(({ length }) => length <= longestProgress);
      if (fitting === undefined) hasFailed = true;
      else set("suspend_data", fitting);
      timer ??= setTimeout(commit, millisecondsBetweenCommits);
    },
    report(percent, isFinished) {
      // Open edX takes the score as the status is set, so the score goes first.
      set("core.score.min", "0");
      set("core.score.max", "100");
      set("core.score.raw", String(Math.max(percent, Number(get("core.score.raw")) || 0)));
      if (isFinished) set("core.lesson_status", "completed");
      commit();
    },
  };

  // Moodle would turn "not attempted" into "completed" at the end, and resumes only what was suspended.
  if (["", "not attempted"].includes(get("core.lesson_status"))) set("core.lesson_status", "incomplete");
  set("core.exit", "suspend");
  commit();
  addEventListener("visibilitychange", () => timer && commit());
  addEventListener("pagehide", () => scorm.LMSFinish(""), { once: true });
  return keeper;
}
