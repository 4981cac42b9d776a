// Enters the receipts that a file holds.
import { type FoundReceipt, isBetter, plainId, problemOf } from "../../../../wasm/engine/index.ts";
import { rowsWithoutReceipt } from "./form-rows.ts";
import { isDocument } from "./outputs.ts";
import type { Owner } from "./owners/owners.ts";
import type { Register } from "./register.ts";
import type { Submission } from "./unpack.ts";

interface Source {
  file: Submission;
  place: string;
  owners: Owner[];
}

/** Gives the student that it is taken to be from. */
function enter(
  register: Register,
  { file, place, owners }: Source,
  { student: named, receipt }: FoundReceipt,
): string | undefined {
  const { assignment, roster, lines } = register;
  const student = register.owners.knownAs(named) ?? named;
  // The page writes an ID in its plain form only. Any other would be another student's mazes under this name.
  const isMisnamed = receipt.value && (!named || named !== plainId(named));
  const { value: marked, problem } = receipt.problem ? receipt : assignment.mark(receipt.value);
  if (problem || isMisnamed) {
    const cause = problem ?? problemOf("receipt_damaged");
    const isKnown = lines.has(student) || (problem?.code === "receipt_damaged" && student && !roster);
    if (!isKnown) return register.putAsideByName(file, cause, owners, place);
    register.putAside(file, cause, student, place);
    return student;
  }
  const line = register.lineOf(student);
  const [taken, earlier] = [{ file, place, text: receipt.value as string, student: named, marked }, line.receipt];
  line.receipt = !earlier || isBetter(assignment.engine, marked, earlier.marked) ? taken : earlier;
  const worse = line.receipt === taken ? earlier : taken;
  if (worse) register.putAside(worse.file, problemOf("duplicate", line.id), student, worse.place);
  return student;
}

/** Yields after each, since a spreadsheet may hold thousands. */
export function* enterReceipts(
  register: Register,
  file: Submission,
  text: string,
  found: FoundReceipt[],
): Generator<void> {
  const owners = register.owners.of(file.name);
  const hasLines = found.length > 1 && !isDocument(file.name);
  const students: string[] = [];
  for (const receipt of found) {
    const place = hasLines ? `${file.name}:${receipt.line}` : file.name;
    students.push(enter(register, { file, place, owners }, receipt) ?? "");
    yield;
  }
  register.trace(file, owners, problemOf("others_work", students[0]), students);
  if (!register.roster || !text.trim().includes("\n")) return;
  for (const { line, cells } of rowsWithoutReceipt(text, found)) {
    register.trace(file, register.owners.inRow(cells), { ...problemOf("receipt_damaged"), line });
  }
}
