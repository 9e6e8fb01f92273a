import type { Loaded } from "../../load/loaded.js";
import type { Reporter } from "../../source/diagnostic.js";
import type { Files } from "../../source/files.js";
import { copiesCounted, MOST_COPIED } from "../copies.js";
import { check, type Checked } from "../index.js";
import { spellingsIn } from "../unit-names.js";
import { declarationsOf } from "./declarations.js";
import { Journal, Notes } from "./journal.js";
import { planFor } from "./plan.js";
import type { Facts, Proof } from "./proof.js";
import { Slice, type Wishes } from "./slice.js";

export interface Recheck extends Wishes {
  /** What is known of an earlier version, or of a ruleset that this one extends. */
  readonly proof?: Proof;
  /** Whether `proofOf` will be asked for. */
  readonly proves: boolean;
}

/**
 * Checks what the edits since a proof have reached, and reports just what a whole check would.
 * A slice may prove too small, so each try has its own copy of `before`.
 */
export function recheck(
  loaded: Loaded,
  before: Reporter,
  files: Files,
  { proof, proves, ...wishes }: Recheck,
): { checked: Checked; reporter: Reporter } {
  const told = new Set<string>();
  for (let plan = proof && planFor(loaded, proof); ;) {
    const [slice, reporter] = [new Slice(loaded, plan, wishes, told), before.copy()];
    const journal = plan || proves ? new Journal(slice, reporter) : undefined;
    const checked = check(loaded, reporter, files, slice, journal);
    if (plan === undefined || journal === undefined) return { checked, reporter };
    const mayBeTooLarge = plan.proof.copies + copiesCounted(reporter) > MOST_COPIED;
    if (journal.isPlanRefuted || mayBeTooLarge) plan = undefined;
    else if (journal.missing.size === 0) return { checked, reporter };
    for (const key of journal.missing) told.add(key);
  }
}

/** What a compile that had no error has proved. Undefined where a slice could not rely on it. */
export function proofOf(
  { root }: Loaded,
  { slice, journal }: Checked,
  reporter: Reporter,
  ranExamples: boolean,
): Proof | undefined {
  if (journal === undefined || journal.isEntangled) return undefined;
  const facts: Record<string, Facts> = {};
  for (const key of declarationsOf(root).keys()) {
    const notes = journal.notes.get(key);
    const known = slice.factsOf(key) ?? factsFrom(notes ?? new Notes());
    const recheck = known.recheck === true || notes?.recheck === true;
    const unproved = !ranExamples && slice.isUnproved(key);
    const isSame = recheck === (known.recheck === true) && unproved === (known.unproved === true);
    facts[key] = isSame ? known : { ...known, recheck, unproved };
  }
  const earlier = slice.plan?.proof;
  return {
    root,
    facts,
    spellings: earlier?.spellings ?? [...spellingsIn(root)],
    copies: (slice.isWhole ? 0 : (earlier?.copies ?? 0)) + copiesCounted(reporter),
  };
}

function factsFrom({ reads, quotes, tells, calls, uses, wiring, casting }: Notes): Facts {
  return {
    reads: [...reads],
    quotes: [...quotes],
    tells: [...tells],
    calls,
    uses,
    wiring,
    casting,
  };
}
