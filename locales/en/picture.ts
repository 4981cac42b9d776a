export const picture = {
  undecodable: "This picture could not be decoded. Save it as PNG.",
};
