// The set-up scripts on systems that are not at hand. Stand-ins for those systems' programs log what is asked of them.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { onPath } from "../browser/browsers.mjs";
import { folderWith } from "./support.mjs";

const program = (name, body = "") => [`bin/${name}`, `#!/bin/bash\necho "${name} $*" >>"$LOG"\n${body}\n`];
const borrowed = ["dirname", "rm", "mkdir", "touch", "env", "chmod"];

/** Runs commands after the scripts, with no programs but the stand-ins, and gives the log. */
function setUp(t, { system, aptHas, programs = [] }, commands) {
  const apt = [program("apt-get"), program("apt-cache", `[[ " ${aptHas} " == *" $2 "* ]] && echo "Candidate: 1.0"`)];
  const folder = folderWith(t, {
    "scripts/toolchain.sh": readFileSync("scripts/toolchain.sh"),
    "scripts/test-browsers.sh": readFileSync("scripts/test-browsers.sh"),
    ...Object.fromEntries([
      ["bin/uname", `#!/bin/bash\n[[ $1 == -s ]] && echo ${system.split(" ")[0]} || echo ${system}`],
      ["bin/sudo", '#!/bin/bash\n"$@"'],
      ...borrowed.map((name) => [`bin/${name}`, `#!/bin/bash\nexec ${onPath(name)} "$@"`]),
      program("micromamba", 'mkdir -p "$4"'),
      program("cmake"),
      program("playwright"),
      ...(aptHas ? apt : []),
      ...programs,
    ]),
  });
  const script = `source scripts/toolchain.sh; source scripts/test-browsers.sh; ${commands} >>"$LOG"`;
  const env = { PATH: join(folder, "bin"), LOG: join(folder, "log") };
  execFileSync("/bin/bash", ["-c", script], { cwd: folder, env, stdio: "pipe" });
  return readFileSync(env.LOG, "utf8").replaceAll(folder, "");
}

const browsers = `need_chromium; need_firefox; need_webkit; echo "skips: \${MAZEWALK_SKIP_MISSING_BROWSERS:-none}"`;

test("Debian gets its own browsers", (t) => {
  const log = setUp(
    t,
    { system: "Linux x86_64", aptHas: "chromium-headless-shell firefox-esr webkit2gtk-driver" },
    browsers,
  );
  assert.match(log, /install --yes chromium.*install --yes firefox-esr.*install --yes webkit2gtk-driver.*skips: none/s);
  assert.doesNotMatch(log, /micromamba|playwright/);
});

test("Ubuntu is not asked for packages that it lacks, and still gets every browser", (t) => {
  const log = setUp(t, { system: "Linux x86_64", aptHas: "webkit2gtk-driver" }, browsers);
  assert.match(
    log,
    /playwright install --only-shell chromium.*micromamba create .* firefox=.*--yes webkit2gtk-driver.*skips: none/s,
  );
  assert.doesNotMatch(log, /install --yes (chromium|firefox)/);
});

test("a Mac gets Playwright's Chromium, and skips the others", (t) => {
  assert.match(
    setUp(t, { system: "Darwin arm64" }, browsers),
    /^playwright install --only-shell chromium\nskips: 1\n$/,
  );
});

test("ARM Linux takes Emscripten from emsdk, and the rest from conda-forge", (t) => {
  const clone = `to="\${@: -1}"; mkdir -p "$to"; echo 'echo "emsdk $*" >>"$LOG"' >"$to/emsdk"; chmod +x "$to/emsdk"
    echo EMSDK_NODE=/node >"$to/emsdk_env.sh"`;
  const log = setUp(t, { system: "Linux aarch64", programs: [program("git", clone)] }, "need_emscripten");
  assert.match(log, /micromamba create .* clangxx=.* cmake=.*git clone .*emsdk install 4\./s);
  assert.doesNotMatch(log, /emscripten=/);
});

test("Windows finds conda's programs under Library, as batch files", (t) => {
  const system = { system: "MINGW64_NT-10.0 x86_64", programs: [program("emcmake.bat")] };
  const log = setUp(t, system, 'need_emscripten; emscripten emcmake cmake; echo "$EM_BINARYEN_ROOT $PATH"');
  assert.match(log, /emcmake\.bat cmake\n\/\.toolchain\/binaryen\/Library \/\.toolchain\/compilers\/Library\/bin:/);
});
