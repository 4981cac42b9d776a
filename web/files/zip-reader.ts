// Loaded when the first zip is opened, so that the page and the command do not start later for it.
export { BlobReader, Uint8ArrayReader, ZipReader } from "@zip.js/zip.js/lib/zip-core-native.js";
