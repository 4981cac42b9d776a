import type { Words } from "../locales/list.ts";
import { c } from "./c/notation.ts";
import { cpp } from "./cpp/notation.ts";
import { java } from "./java/notation.ts";
import type { Notation } from "./listing.ts";
import { pseudocode } from "./pseudocode/notation.ts";
import { python } from "./python/notation.ts";

/** In the order of the code panel's menu. The first is the default. */
export const notations: Notation<Words>[] = [pseudocode, c, cpp, java, python];
