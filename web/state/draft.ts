import type { SourceFile } from "../runtimes/runtime.ts";

/** A student's program as it stands in the editor. It is plain data, and is replaced whole at each change. */
export interface Draft {
  /** Text that was typed or pasted has no name. */
  files: SourceFile[];
  input: string;
  /** The one that it took the place of, until it is edited. */
  before?: Draft;
}

export const isBlank = ({ files }: Draft): boolean => files.every(({ text }) => !text.trim());

export function sameFiles(one: SourceFile[], other: SourceFile[]): boolean {
  return (
    one.length === other.length && one.every(({ name, text }, at) => name === other[at].name && text === other[at].text)
  );
}

export const sameDraft = (one: Draft, other: Draft): boolean =>
  one.input === other.input && sameFiles(one.files, other.files);

/** Trying one example after another keeps the way back to the student's own work. */
export function inPlaceOf(old: Draft | undefined, { files, input }: Draft): Draft {
  if (old && sameDraft(old, { files, input })) return old;
  return { files, input, before: old?.before ?? (old && !isBlank(old) ? old : undefined) };
}
