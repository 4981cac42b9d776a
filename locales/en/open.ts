export const open = {
  text: "The maze as text",
  placeholder: "Paste an array, a table or a drawing, or drop a file or a black and white picture.",
  choose: "Choose a file",
  preview: "Preview",
  summary: (rows: number, cols: number): string => `${rows} rows × ${cols} columns`,
  symbols: "Click a symbol to change what it means:",
  ends: "Click the preview to move:",
  blank: "space",
};
