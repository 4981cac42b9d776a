/** Leaves most of a frame for drawing. */
export const sliceMilliseconds = 3;
export const stepsBetweenClockChecks = 50_000;

/** Runs a job without holding up the page. Gives `undefined` if it is cancelled. */
export async function runInSlices<Piece, End>(
  job: Generator<Piece, End>,
  signal: AbortSignal,
  onPiece: (piece: Piece) => void,
): Promise<End | undefined> {
  try {
    let deadline = performance.now() + sliceMilliseconds;
    while (!signal.aborted) {
      const slice = job.next();
      if (slice.done) return slice.value;
      onPiece(slice.value);
      if (performance.now() < deadline) continue;
      await new Promise((resume) => setTimeout(resume));
      deadline = performance.now() + 4 * sliceMilliseconds;
    }
    return undefined;
  } finally {
    job.return(undefined as End);
  }
}
