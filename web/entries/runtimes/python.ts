// The script in the pack for Python.
export { startPython as start } from "../../runtimes/python/runtime.ts";
