// Runs a language in a worker, which cannot freeze the page, inside a frame that can reach nothing.
import frameScript from "#script/frame";
import workerScript from "#script/worker";
import type { Language } from "../list.ts";
import { filesIn } from "../pack.ts";
import type { Sandbox } from "../runtime.ts";
import { gunzip } from "../sandbox/gunzip.ts";
import type { Connect } from "../sandbox/messages.ts";
import { supervise } from "../sandbox/supervisor.ts";

/** No network and no `eval`. A worker from a blob has its frame's policy. */
const policy = "default-src 'none'; script-src 'unsafe-inline' 'wasm-unsafe-eval'; worker-src blob:";
/** A frame that has loaded and is silent for this long was not allowed to run its script. */
const silentSeconds = 10;

function newFrame(): HTMLIFrameElement {
  const frame = document.createElement("iframe");
  // Without allow-same-origin it has no storage, and no way into the page.
  frame.sandbox.add("allow-scripts");
  frame.style.display = "none";
  frame.srcdoc = `<meta http-equiv="Content-Security-Policy" content="${policy}"><script>${frameScript}</script>`;
  return frame;
}

/** `languageScript` is the one in a pack. */
export function connectTo(languageScript: string): Connect {
  const script = `${languageScript};${workerScript}`;
  return (onMessage, onDeath) => {
    const frame = newFrame();
    const [toWorker, toFrame] = [new MessageChannel(), new MessageChannel()];
    toWorker.port1.onmessage = ({ data }) => onMessage(data);
    toFrame.port1.onmessage = ({ data }) => onDeath(String(data).slice(0, 200));

    let isReady = false;
    const onReady = ({ source }: MessageEvent) => {
      if (source !== frame.contentWindow || isReady) return;
      isReady = true;
      source?.postMessage(script, { targetOrigin: "*", transfer: [toWorker.port2, toFrame.port2] });
    };
    addEventListener("message", onReady);
    frame.onload = () =>
      setTimeout(() => isReady || onDeath("This page's security policy forbids it."), 1000 * silentSeconds);
    document.documentElement.append(frame);

    return {
      send: (request) => toWorker.port1.postMessage(request),
      kill() {
        removeEventListener("message", onReady);
        for (const { port1 } of [toWorker, toFrame]) port1.close();
        // That ends the worker. WebKit cannot end one in a loop of pure wasm, which then spins unheard.
        frame.remove();
      },
    };
  };
}

/** `pack` is from `loadPack` or `acceptPack`. It fails where the browser, or the page's own policy, refuses. */
export async function startSandbox(language: Language, pack: Blob): Promise<Sandbox> {
  const { "script.js": script, ...gzipped } = filesIn(language, new Uint8Array(await pack.arrayBuffer()));
  return supervise(connectTo(new TextDecoder().decode(await gunzip(script))), gzipped, language.canStick);
}
