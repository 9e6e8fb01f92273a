import { own } from "../inputs.js";
import type { FieldMeta, Meta } from "../meta.js";
import type { SceneMeta } from "../scene/meta.js";
import type { SceneState } from "../scene/state.js";
import type { Value } from "../value.js";

/** A value of a state, with its owners and its description. */
export interface OwnedValue {
  /** No figure for the world, two for a pair, and otherwise one. */
  readonly owners: readonly string[];
  readonly holder: "world" | "stats" | "tracks" | "between";
  readonly field: FieldMeta & { readonly mutual?: boolean; readonly resets?: string };
  /** Undefined where the state is older than the field. */
  readonly value: Value | undefined;
}

/** Each value that today's rules declare, in the order written. */
export function* ownedValues(
  meta: Meta,
  about: SceneMeta,
  { world, figures }: SceneState,
): Generator<OwnedValue> {
  for (const field of about.world)
    yield { owners: [], holder: "world", field, value: own(world, field.key) };
  for (const [name, { kind, stats, tracks, pairs }] of figuresOf({ figures })) {
    const described = own(about.kinds, kind);
    for (const field of own(meta.records, described?.record ?? "")?.fields ?? [])
      yield { owners: [name], holder: "stats", field, value: own(stats, field.key) };
    for (const field of described?.tracks ?? [])
      yield { owners: [name], holder: "tracks", field, value: own(tracks, field.key) };
    for (const [other, pair] of Object.entries(pairs))
      for (const field of about.between)
        yield { owners: [name, other], holder: "between", field, value: own(pair, field.key) };
  }
}

/** The figures as they were written, whatever order a store gave their keys. */
export function figuresOf({
  figures,
}: Pick<SceneState, "figures">): [string, SceneState["figures"][string]][] {
  return Object.entries(figures).toSorted(([, a], [, b]) => a.index - b.index);
}
