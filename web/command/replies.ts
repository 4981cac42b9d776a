// How a sandbox's process answers. Node's own channel holds messages back while their sender is busy, so the last
// beats of a program that is stuck would never arrive. It also reads a message of any size.
import { Buffer } from "node:buffer";
import { deserialize, serialize } from "node:v8";
import type { Reply } from "../runtimes/sandbox/messages.ts";

/** The child's file descriptor. */
export const replyPipe = 3;
const lengthBytes = 4;
/** More than the largest trace that the limits allow. */
const mostBytes = 2 ** 27;

/** Its length, and then itself. */
export function framed(reply: Reply): Buffer {
  const frame = Buffer.concat([Buffer.alloc(lengthBytes), serialize(reply)]);
  frame.writeUInt32LE(frame.length);
  return frame;
}

/** Fails at the first reply that is too large or cannot be read. */
export async function readReplies(pipe: AsyncIterable<Buffer>, onReply: (reply: unknown) => void): Promise<void> {
  let chunks: Buffer[] = [];
  let held = 0;
  let wanted = lengthBytes;
  for await (const chunk of pipe) {
    chunks.push(chunk);
    held += chunk.length;
    while (held >= wanted) {
      const bytes = chunks.length > 1 ? Buffer.concat(chunks) : chunks[0];
      wanted = bytes.readUInt32LE();
      if (wanted > mostBytes) throw new Error("Its answer needs too much memory.");
      if (held < wanted) break;
      onReply(deserialize(bytes.subarray(lengthBytes, wanted)));
      chunks = [bytes.subarray(wanted)];
      held -= wanted;
      wanted = lengthBytes;
    }
  }
}
