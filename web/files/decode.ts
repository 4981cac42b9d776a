// The one place where a user's bytes become text.
import { legacyHookDecode } from "@exodus/bytes/encoding-browser.js";

export type Decode = (bytes: Uint8Array) => string | Promise<string>;

/** The detector is slow, and this much tells it enough. */
const sampleBytes = 2 ** 18;

/** Firefox's detector, told to lean to GBK where a few bytes would fit several encodings. */
async function likeliestEncoding(bytes: Uint8Array): Promise<string> {
  const { EncodingDetector, started } = await import("#chardetng");
  await started;
  const detector = EncodingDetector.new();
  detector.feed(bytes.subarray(0, sampleBytes), bytes.length <= sampleBytes);
  const encoding = detector.guess("cn", true);
  detector.free();
  return encoding;
}

/** A byte order mark overrules `encoding`. */
export async function decodeText(bytes: Uint8Array, encoding?: string): Promise<string> {
  return legacyHookDecode(bytes, encoding ?? (await likeliestEncoding(bytes)));
}

/** For the small script. Its drawings are ASCII, and the detector is larger than all of it. */
export const decodeUnicode: Decode = legacyHookDecode;
