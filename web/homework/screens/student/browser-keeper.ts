import { store, stored } from "../../../browser/storage.ts";
import type { Assignment } from "../../class/assignment.ts";
import type { Keeper } from "./keeper.ts";

/** Progress is kept for each ID, since students share computers. The keys are in docs/homework-formats.md. */
export function browserKeeper({ checksum }: Assignment, lacksGradebook: boolean): Keeper {
  const lastStudent = `mazewalk:homework:${checksum}`;
  const keyOf = (student: string): string => `${lastStudent}:${student}`;
  function write(key: string, text: string): void {
    if (!store(key, text)) keeper.warning = "notKept";
  }
  const onStorage = ({ key }: StorageEvent): void => {
    if (key === keyOf(keeper.student ?? "")) keeper.onChange?.(true);
  };
  const keeper: Keeper = {
    student: stored(lastStudent) || undefined,
    warning: lacksGradebook ? "notReported" : undefined,
    load(student) {
      keeper.student = student;
      write(lastStudent, student);
      return stored(keyOf(student));
    },
    save: (student, progress) => write(keyOf(student), progress),
    forgetStudent: () => write(lastStudent, ""),
    close: () => removeEventListener("storage", onStorage),
  };
  addEventListener("storage", onStorage);
  return keeper;
}
