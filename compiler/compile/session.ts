import type { Proof } from "../check/incremental/proof.js";
import { rememberingResolver } from "../check/lender.js";
import type { Compilation } from "../execute/compilation.js";
import type { Program } from "../execute/program.js";
import { inlineYaml } from "../load/edit-tree.js";
import { namingsIn } from "../load/house/reword.js";
import { LoadCache } from "../load/index.js";
import type { Loaded } from "../load/loaded.js";
import type { Files } from "../source/files.js";
import { child } from "../source/tree.js";
import type { Finished, Proofs } from "./finish.js";
import { compileWith, type CompileOptions } from "./index.js";
import { areEqual, digestsOf, shippedProof } from "./shipped.js";

/**
 * Compiles rulesets again and again as they are edited. Each result equals that of `compile`, but
 * its diagnostics come of checking and running only what has been reached since the last compile
 * that had no error. The rest of the model is checked when it is first read.
 */
export class Session {
  readonly #cache = new LoadCache();
  readonly #resolver = rememberingResolver();
  /** By the path of each ruleset. */
  readonly #proved = new Map<string, { proof: Proof; setting: readonly string[] }>();

  #baseline?: { readonly setting: readonly string[]; readonly program: Program | undefined };

  compile(target: string, files: Files, options: CompileOptions = {}): Compilation {
    const slice = this.slice([], target, files, options);
    return slice.isWhole ? slice : completed(slice);
  }

  /**
   * The same, but its model need hold only the declarations whose keys are in `focus`.
   * @internal
   */
  slice(focus: readonly string[], target: string, files: Files, options: CompileOptions): Finished {
    const find = (loaded: Loaded): Proof | undefined => {
      const known = this.#proved.get(pathOf(loaded));
      const holds = known && areEqual(known.setting, settingOf(loaded));
      return holds ? known.proof : shippedProof(loaded, files);
    };
    const proofs: Proofs = {
      find,
      keep: (loaded, proof) =>
        this.#proved.set(pathOf(loaded), { proof, setting: settingOf(loaded) }),
    };
    const slice = compileWith(
      { cache: this.#cache, resolver: this.#resolver, proofs, focus: () => focus },
      target,
      files,
      options,
    );
    const isReworded = options.translator !== undefined || options.units !== undefined;
    return isReworded ? slice : { ...slice, baseline: () => this.#baselineOf(slice) };
  }

  /** Most edits to a house rule leave what it is marked against as it was. */
  #baselineOf(slice: Finished): Program | undefined {
    const { loaded, prose } = slice;
    if (loaded?.base === undefined) return undefined;
    const namings = namingsIn(loaded).map(
      ({ path, value }) => `${path.join()} ${value && inlineYaml(value)}`,
    );
    const dropped = [...(prose?.stale ?? []), ...(prose?.inherited ?? [])];
    const setting = [...settingOf(loaded), ...namings, ...dropped];
    if (!this.#baseline || !areEqual(this.#baseline.setting, setting))
      this.#baseline = { setting, program: slice.baseline() };
    return this.#baseline.program;
  }
}

/** A slice as a whole compilation. */
export function completed(slice: Finished): Compilation {
  const { diagnostics, omitted, loaded, prose } = slice;
  let whole: Finished | undefined;
  const all = (): Finished => (whole ??= slice.refocus());
  return {
    diagnostics,
    omitted,
    loaded,
    prose,
    get ruleset() {
      return slice.ruleset && all().ruleset;
    },
    get program() {
      return slice.program && all().program;
    },
    get analysis() {
      return all().analysis;
    },
    base: () => slice.base(),
    baseline: () => slice.baseline(),
  };
}

/** Changes given as arguments, and several parents merged, have no file of their own. */
function pathOf({ written, parents }: Loaded): string {
  return written?.files[0]?.path ?? `(${parents.map(pathOf).join()})`;
}

/**
 * All beside its tree that a ruleset's messages rest on: its record of prose, and each ruleset that
 * it extends or imports from, as its author wrote it.
 */
function settingOf(loaded: Loaded): string[] {
  const all = new Set([loaded]);
  for (const { parents, imports } of all)
    for (const other of [...parents, ...imports.map(({ lender }) => lender)]) all.add(other);
  return [...all].flatMap((each) => {
    if (each !== loaded) return [pathOf(each), ...digestsOf(each)];
    const imports = child(loaded.written?.root, "import");
    const lock = loaded.written?.lock.file;
    return [imports ? inlineYaml(imports) : "", String(lock !== undefined), lock?.text ?? ""];
  });
}
