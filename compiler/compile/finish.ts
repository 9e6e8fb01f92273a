import { analysisOf } from "../analysis/index.js";
import { dropProse, dropStaleProse } from "../check/freshness.js";
import { proofOf, recheck } from "../check/incremental/index.js";
import type { Proof } from "../check/incremental/proof.js";
import { chooseBranches } from "../execute/branches.js";
import { fillCells } from "../execute/cells.js";
import type { Compilation, Reword } from "../execute/compilation.js";
import { verify } from "../execute/examples.js";
import { Program } from "../execute/program.js";
import { blamed } from "../load/house/blame.js";
import { rewordedBase } from "../load/house/reword.js";
import type { Loaded } from "../load/loaded.js";
import { Reporter } from "../source/diagnostic.js";
import type { Files } from "../source/files.js";

/** Where what earlier compiles proved is kept. */
export interface Proofs {
  find(loaded: Loaded): Proof | undefined;
  /** Absent where nothing is compiled twice. */
  keep?(loaded: Loaded, proof: Proof): void;
}

export interface Finishing {
  readonly files: Files;
  readonly proofs: Proofs;
  readonly examples: boolean;
  /**
   * The keys of the declarations that the caller will use. The model then need hold no others,
   * though the diagnostics are those of the whole ruleset.
   */
  readonly focus?: readonly string[];
  /** The paths of prose to leave out. */
  readonly unprinted?: ReadonlySet<string>;
  readonly reword?: Reword;
}

export interface Finished extends Compilation {
  /** False where its model, program and index hold only a slice of the ruleset. */
  readonly isWhole: boolean;
  /** Checks it again for another focus, or for all of it. No example is run. */
  refocus(focus?: readonly string[]): Finished;
  /** The same slice of what it extends. */
  slicedBase(): Compilation | undefined;
}

/** All that follows loading. `loading` holds what that reported. */
export function finish(loaded: Loaded, loading: Reporter, finishing: Finishing): Finished {
  const { files, proofs, examples, focus, unprinted, reword } = finishing;
  const { checked, reporter } = recheck(loaded, loading, files, {
    proof: proofs.find(loaded),
    proves: proofs.keep !== undefined,
    focus,
    examples,
  });
  const ruleset = reporter.failed ? undefined : checked.model;
  const prose = ruleset && dropStaleProse(loaded, checked, reporter, files);
  if (unprinted) dropProse(checked.passages, ({ path }) => unprinted.has(path));
  if (ruleset) reword?.(loaded, checked, reporter);
  const program = ruleset && new Program(ruleset);
  if (program) fillCells(program, reporter);
  if (program && !reporter.failed) chooseBranches(program, checked, reporter);
  if (program && examples && !reporter.failed) verify(program, checked.slice, reporter);

  const { diagnostics, omitted, failed } = reporter;
  const proof = proofs.keep && !failed && proofOf(loaded, checked, reporter, examples);
  if (proof) proofs.keep?.(loaded, proof);
  const finishBase = (more: Partial<Finishing>): Finished | undefined =>
    loaded.base &&
    finish(loaded.base, new Reporter(), { files, proofs, examples: failed, reword, ...more });
  const inherited = failed && !loaded.isPartial ? finishBase({ focus: [] }) : undefined;
  let compiledBase = inherited?.isWhole ? inherited : undefined;
  const base = (): Compilation | undefined => (compiledBase ??= finishBase({}));
  return {
    diagnostics: inherited ? blamed(diagnostics, loaded, inherited) : diagnostics,
    omitted,
    ...(!failed && { ruleset, program, prose }),
    analysis: analysisOf(loaded, checked),
    loaded,
    isWhole: checked.slice.isWhole,
    refocus: (other) =>
      finish(loaded, loading, {
        ...finishing,
        proofs: readOnly(proofs),
        examples: false,
        focus: other,
      }),
    base,
    slicedBase: () =>
      checked.slice.keys ? finishBase({ focus: [...checked.slice.keys] }) : base(),
    baseline() {
      const reworded = rewordedBase(loaded);
      const dropped = new Set([...(prose?.stale ?? []), ...(prose?.inherited ?? [])]);
      const once = { files, proofs: NO_PROOFS, examples: false, unprinted: dropped, reword };
      // A new unit may not fit the base's own formulas.
      return (reworded && finish(reworded, new Reporter(), once).program) ?? base()?.program;
    },
  };
}

export function readOnly(proofs: Proofs): Proofs {
  return { find: (loaded) => proofs.find(loaded) };
}

const NO_PROOFS: Proofs = { find: () => undefined };

/** The result where the files could not be read. */
export function unloaded(reporter: Reporter): Finished {
  const { diagnostics, omitted } = reporter;
  const refocus = (): Finished => unloaded(reporter);
  return {
    diagnostics,
    omitted,
    isWhole: true,
    refocus,
    base: () => undefined,
    slicedBase: () => undefined,
    baseline: () => undefined,
  };
}
