// The script of the sandboxed frame. It starts a worker and hands it the page's port, and has no other part.
self.onmessage = ({ source, data: script, ports: [toWorker, toFrame] }) => {
  if (source !== parent) return;
  try {
    const worker = new Worker(URL.createObjectURL(new Blob([script], { type: "text/javascript" })));
    worker.onerror = ({ message }) => toFrame.postMessage(message ?? "Its worker was refused.");
    worker.postMessage(null, [toWorker]);
    self.onpagehide = () => worker.terminate();
  } catch (error) {
    toFrame.postMessage(String(error));
  }
};
parent.postMessage("ready", "*");
