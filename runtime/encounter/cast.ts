import { ruleError } from "../errors.js";
import { own } from "../inputs.js";
import type { CallableMeta, FieldMeta, Meta } from "../meta.js";
import { isFields, isSameJson } from "../saved/json.js";
import { current } from "../scene/state.js";
import { validValue } from "../validate.js";
import type { Fields, Value } from "../value.js";
import { listed } from "../words.js";
import { completed } from "./presets.js";
import { present, type Cast, type EncounterState, type KnownFigure } from "./state.js";

/** Who takes part in one step. */
export interface Casting {
  readonly cast: Cast;
  /** Every figure, with this step's newcomers and edits. */
  readonly figures: EncounterState["figures"];
  /** The figures that this step's might really be, or be mistaken for. */
  readonly doubtful: ReadonlySet<string>;
  /** The roles that must be given again, each with the reason. */
  readonly asked: ReadonlyMap<string, string>;
}

const figureRecords = new WeakMap<Meta, ReadonlySet<string>>();

export function recordOf({ type }: FieldMeta): string | undefined {
  const inner = present(type);
  return inner.kind === "record" ? inner.record : undefined;
}

/** The inputs that take a figure: a kind of some scene or, failing any, the first record that a rule with outcomes needs. */
export function rolesOf(meta: Meta, { inputs }: Pick<CallableMeta, "inputs">): FieldMeta[] {
  let records = figureRecords.get(meta);
  if (records === undefined) {
    const kinds = Object.values(meta.scenes).flatMap((scene) => Object.values(scene.kinds));
    const leads = Object.values(meta.rules).flatMap((rule) => {
      const lead = rule.outcomes && rule.inputs.find(recordOf);
      return lead && lead.default === undefined ? (recordOf(lead) ?? []) : [];
    });
    records = new Set([...kinds.flatMap(({ record }) => record ?? []), ...leads]);
    figureRecords.set(meta, records);
  }
  return inputs.filter((input) => records.has(recordOf(input) ?? ""));
}

/** Works out which figure fills each role. `given` may also change a field of one, as `kite.speed`. */
export function castOf(
  meta: Meta,
  state: EncounterState,
  rule: string,
  callable: CallableMeta,
  given: Fields,
): Casting {
  const roles = rolesOf(meta, callable);
  const figures = new Map(Object.entries(state.figures));
  const cast = new Map<string, string>();
  const doubtful = new Set<string>();
  const asked = new Map<string, string>();
  const isFree = (name: string): boolean => ![...cast.values()].includes(name);
  const edited = (role: FieldMeta, record: Value): Fields => {
    const edits = Object.entries(given)
      .filter(([key]) => key.startsWith(`${role.key}.`))
      .map(([key, value]) => [key.slice(role.key.length + 1), value]);
    const whole = isFields(record) ? { ...record, ...Object.fromEntries(edits) } : record;
    return Object(validValue(meta, rule, role, whole, role.key));
  };

  const named = roles.flatMap((role) => {
    const record = own(given, role.key) ?? null;
    if (record === null) return [];
    const plain: Fields = Object(validValue(meta, rule, role, record, role.key));
    const first = edited(role, plain);
    return [{ role, plain, first, candidates: candidatesFor(meta, state, role, plain, first) }];
  });
  // A record that can be only one figure settles that one first.
  for (const { role, plain, first, candidates } of named.toSorted(
    (a, b) => Number(b.candidates.length === 1) - Number(a.candidates.length === 1),
  )) {
    const free = candidates.filter(isFree);
    const known = free.find((name) => name === own(state.seats, role.key)) ?? free[0];
    const name = known ?? newName(meta, role, plain, figures);
    if (free.length > 1) refuseTwins(callable, role, free, state);
    if (free.length > 1) for (const twin of free) doubtful.add(twin);
    if (known === undefined)
      figures.set(name, { record: recordOf(role) ?? "", named: plain, first, stats: first });
    cast.set(role.key, name);
  }

  const seated = roles.filter(
    ({ key }) => !Object.hasOwn(given, key) && Object.hasOwn(state.seats, key),
  );
  const optional = seated.filter((role) => role.default !== undefined);
  const isRepeat = state.last?.rule === rule;
  for (const role of seated) {
    const name = state.seats[role.key] ?? "";
    if (figures.get(name)?.record !== recordOf(role)) continue;
    if (role.default !== undefined) {
      // A role that may be empty is filled only for a rule that is otherwise about nobody.
      if (named.length > 0 || roles.some((each) => each.default === undefined)) continue;
      if (isRepeat && own(state.last?.cast ?? {}, role.key) !== name) continue;
      if (!isRepeat && optional.length > 1) asked.set(role.key, `It may or may not be ${name}`);
    }
    if (!isFree(name)) asked.set(role.key, `It was ${name}, who now has another part`);
    if (!asked.has(role.key)) cast.set(role.key, name);
  }

  for (const role of roles) {
    const name = cast.get(role.key) ?? "";
    const figure = figures.get(name);
    if (figure === undefined) continue;
    const displaced = own(state.seats, role.key);
    const isStranger = !Object.hasOwn(state.figures, name) && !presetOf(meta, role, figure.named);
    const mayBe =
      figure.mayBe ?? (isStranger && displaced && isFree(displaced) ? displaced : undefined);
    if (mayBe !== undefined) doubtful.add(mayBe);
    const saved = { ...Object(completed(meta, role.type, figure.first)), ...figure.stats };
    const stats = edited(role, current(meta, role.type, saved));
    figures.set(name, { ...figure, stats, ...(mayBe !== undefined && { mayBe }) });
  }
  return { cast: Object.fromEntries(cast), figures: Object.fromEntries(figures), doubtful, asked };
}

/** The figures that a record could mean: those that it is or first was, or else those of the same preset. */
function candidatesFor(
  meta: Meta,
  { figures }: EncounterState,
  role: FieldMeta,
  plain: Fields,
  first: Fields,
): string[] {
  const matching = (test: (figure: KnownFigure) => boolean): string[] =>
    Object.entries(figures).flatMap(([name, figure]) =>
      figure.record === recordOf(role) && test(figure) ? [name] : [],
    );
  const is = (saved: Fields, record: Fields): boolean =>
    isSameJson(completed(meta, role.type, saved), record);
  const exact = matching((figure) => is(figure.stats, first) || is(figure.first, first));
  return exact.length > 0 ? exact : matching((figure) => is(figure.named, plain));
}

function refuseTwins(
  callable: CallableMeta,
  role: FieldMeta,
  twins: readonly string[],
  { figures }: EncounterState,
): void {
  const [first, ...others] = twins.map((name) => own(figures, name)?.stats);
  if (others.every((stats) => isSameJson(stats, first))) return;
  throw ruleError(
    "bad-figure",
    `${callable.name}: ${role.name} could be ${listed(twins, "or")}, which began alike and now differ. Leave it out to keep the same figure, or play a scene, where each has a name.`,
  );
}

function presetOf(meta: Meta, role: FieldMeta, record: Fields): string | undefined {
  const presets = own(meta.records, recordOf(role) ?? "")?.presets;
  return presets?.find(({ value }) => isSameJson(value, record))?.name;
}

function newName(
  meta: Meta,
  role: FieldMeta,
  record: Fields,
  taken: ReadonlyMap<string, unknown>,
): string {
  const stem = presetOf(meta, role, record) ?? recordOf(role) ?? role.key;
  let count = 1;
  while (taken.has(count === 1 ? stem : `${stem} ${count}`)) count++;
  return count === 1 ? stem : `${stem} ${count}`;
}
