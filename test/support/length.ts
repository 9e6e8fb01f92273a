/** `npm run fuzz` is the long run. */
export const isLong = import.meta.env.MODE === "long";

/** `FUZZ_SEED` repeats a find. */
export const SEED = Number(process.env.FUZZ_SEED ?? (isLong ? Date.now() % 1e9 : 1));
