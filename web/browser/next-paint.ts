/** Lets the browser show what has been drawn, before work that will hold up the page. */
export function nextPaint(): Promise<void> {
  return new Promise((resume) => {
    // A frame's callbacks run just before it is painted. A hidden page has no frames.
    if (document.hidden) setTimeout(resume);
    else requestAnimationFrame(() => setTimeout(resume));
  });
}
