import type { Reporter } from "../source/diagnostic.js";
import type { Files } from "../source/files.js";
import { looseScalar } from "../source/tree.js";
import type { LoadCache } from "./cache.js";
import { OverLimit } from "./limits.js";
import { Lineage } from "./lineage.js";
import type { Loaded } from "./loaded.js";
import { startReading, type NameResolver } from "./reading.js";

export { LoadCache } from "./cache.js";

export interface LoadOptions {
  /** Changes to try without writing a house rule, each as `path=value`. */
  readonly set?: readonly string[];
}

interface Loading extends LoadOptions {
  readonly resolveNames: NameResolver;
  readonly cache?: LoadCache;
}

/**
 * Reads the ruleset that `target` names: a path, a bundled id or an installed package. After a
 * mistake it gives what is sound, and has `reporter` drop whatever may follow from the rest.
 */
export function load(
  target: string,
  files: Files,
  reporter: Reporter,
  { set = [], resolveNames, cache }: Loading,
): Loaded | undefined {
  const reading = startReading(files, reporter, cache);
  const { damage } = reading;
  try {
    const loaded = new Lineage(reading, resolveNames).load(
      looseScalar(target, "command line"),
      set,
    );
    if (loaded === undefined || (damage.extent === 0 && !damage.unheard.failed)) return loaded;
    reporter.mute((span) => !loaded.ownFiles.has(span.file) || damage.mayExplain(span));
    return { ...loaded, isPartial: true };
  } catch (error) {
    if (!(error instanceof OverLimit)) throw error;
    return error.report(reporter);
  }
}
