import { canvas } from "./canvas.ts";
import type { GradebookFormat } from "./format.ts";
import { moodle } from "./moodle.ts";
import { table } from "./table.ts";

/** The first is the default. */
export const gradebookFormats: GradebookFormat[] = [table, canvas, moodle];
