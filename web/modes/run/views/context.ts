import type { Words } from "../../../locales/list.ts";
import type { PanelContext } from "../../../panels/context.ts";

export type Context = PanelContext<Words>;
