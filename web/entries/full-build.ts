import { loadFullEngine } from "../../wasm/engine/builds/full.ts";
import { badOption, readText } from "../../wasm/engine/index.ts";
import type { Build } from "../element/build.ts";
import tabsCss from "../element/mode-tabs.css";
import { modeTabs } from "../element/mode-tabs.ts";
import { worksheetButtons } from "../export/worksheet/print.ts";
import { decodeText } from "../files/decode.ts";
import { notations } from "../listings/list.ts";
import { languages, type Words } from "../locales/list.ts";
import { modes } from "../modes/list.ts";
import { courseButton, courseForm } from "../panels/forms/course.ts";
import formsCss from "../panels/forms/forms.css";
import { GenerateForm, generateButton } from "../panels/forms/generate.ts";
import { ProgramForm } from "../panels/forms/program.ts";
import { settingsForm } from "../panels/forms/settings.ts";
import { sizeForm } from "../panels/forms/size.ts";

/** Everything, for mazewalk.js and index.html. */
export const fullBuild: Build<Words> = {
  modes,
  notations,
  languages,
  modeTabs,
  css: formsCss + tabsCss,
  makeForms: () => ({
    size: sizeForm(generateButton),
    generate: new GenerateForm(),
    settings: settingsForm(courseButton, worksheetButtons),
    course: courseForm,
    program: new ProgramForm(notations),
  }),
  loadEngine: loadFullEngine,
  decode: decodeText,
  read: readText,
  refuseOther: badOption,
};
