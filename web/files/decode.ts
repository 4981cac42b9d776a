// The one place where a user's bytes become text.
import { legacyHookDecode } from "@exodus/bytes/encoding-browser.js";

export type Decode = (bytes: Uint8Array) => string | Promise<string>;

/** The detector is slow, and this much tells it enough. */
const sampleBytes = 2 ** 18;

/** Firefox's detector. `country` is as in a web address, and settles it where a few bytes would fit several encodings. */
async function likeliestEncoding(bytes: Uint8Array, country: string): Promise<string> {
  const { EncodingDetector, started } = await import("#chardetng");
  await started;
  const detector = EncodingDetector.new();
  detector.feed(bytes.subarray(0, sampleBytes), bytes.length <= sampleBytes);
  const encoding = detector.guess(country, true);
  detector.free();
  return encoding;
}

/** A byte order mark overrules `encoding`. A maze of ■ or a short name tells too little, so GBK is favoured. */
export async function decodeText(bytes: Uint8Array, encoding?: string, country = "cn"): Promise<string> {
  return legacyHookDecode(bytes, encoding ?? (await likeliestEncoding(bytes, country)));
}

/** For the small script. Its drawings are ASCII, and the detector is larger than all of it. */
export const decodeUnicode: Decode = legacyHookDecode;
