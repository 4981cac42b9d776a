import files from "#files/*.py";

/** The text of each of the tracer's modules, by its name. */
export const sources = files;
