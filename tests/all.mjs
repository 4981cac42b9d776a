/** Whether this is `scripts/test all`, which adds what is slow and rarely breaks. */
export const isAll = Boolean(process.env.MAZEWALK_TEST_ALL);

/** As the value of `skip`, it leaves a test to that run. */
export const unlessAll = !isAll && "runs in scripts/test all";
