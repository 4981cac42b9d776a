import { answerFormats, report, type WasmEngine } from "../../wasm/engine/index.ts";
import type { Export } from "./export.ts";

/** One for each of the core's answer formats. */
export function answerExports(engine: WasmEngine): Export[] {
  return answerFormats(engine).map((format) => ({
    ...format,
    onePerSearch: true,
    text: ({ model, plan }) =>
      model.supplied?.report(format.name) ??
      report(engine, model.editor.maze(), { ...plan, base: model.settings.base, format: format.name }),
  }));
}
