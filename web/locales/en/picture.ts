export const picture = {
  undecodable: "This picture is damaged, or of a kind that this browser cannot show. Save it again as PNG.",
  size: "Rows and columns in the picture:",
  rows: "Rows in the picture",
  cols: "Columns in the picture",
  findSize: "Count them for me",
};
