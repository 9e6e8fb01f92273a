import { own } from "../inputs.js";
import { callableOf, type FieldMeta, type Meta } from "../meta.js";
import { isSameJson } from "../saved/json.js";
import { current } from "../scene/state.js";
import { fitsField } from "../validate.js";
import type { Fields, Value } from "../value.js";
import { inWords, listed } from "../words.js";
import { castOf, recordOf, rolesOf, type Casting } from "./cast.js";
import { Owners } from "./owners.js";
import { typeName, type Cast, type EncounterState, type HeldValue } from "./state.js";

/** What an encounter has for one rule. */
export interface Carrying extends Casting {
  readonly owners: Owners;
  /** The record of each figure in the cast, and each other input that is carried. */
  readonly inputs: Fields;
  /** The id of the value that each input has, or would have had if it were not given. */
  readonly sources: ReadonlyMap<string, string>;
  /** The values that go into a field of a record, such as a bonus that its owner has been lent. */
  readonly parts: readonly {
    readonly key: string;
    readonly field: FieldMeta;
    readonly value: Value;
  }[];
}

type Verdict = "same" | "other" | "unclear";

type Found = { readonly id: string; readonly held: HeldValue; readonly isSure: boolean };

export function carry(meta: Meta, state: EncounterState, rule: string, given: Fields): Carrying {
  const callable = callableOf(meta, rule);
  const casting = castOf(meta, state, rule, callable, given);
  const { cast, figures } = casting;
  const owners = new Owners(meta, rule, cast);
  const roles = rolesOf(meta, callable);
  const inputs = new Map(
    Object.entries(cast).map(([role, name]): [string, Value] => [
      role,
      own(figures, name)?.stats ?? null,
    ]),
  );
  const [sources, asked] = [new Map<string, string>(), new Map(casting.asked)];
  for (const input of callable.inputs) {
    const { key } = input;
    if (roles.includes(input) || owners.isChoice(key)) continue;
    const slot = owners.ofInput(key);
    const found = find(meta, state, input, casting, slot?.id, owners.isStray(key));
    if (found?.isSure) sources.set(key, found.id);
    if (Object.hasOwn(given, key)) continue;
    const [owner = "", other] = slot?.owners ?? [];
    const statistic = slot && !other ? own(own(figures, owner)?.stats ?? {}, slot.key) : undefined;
    const value = found?.isSure ? found.held.value : statistic;
    const hasPlayedSince = found && found.held.step < (own(figures, owner)?.step ?? 0);
    if (
      hasPlayedSince &&
      owners.binding.expiring?.includes(key) &&
      !isSameJson(value, input.default)
    )
      asked.set(key, "It lasts only for a turn or so, and one may have passed");
    else if (value !== undefined) inputs.set(key, current(meta, input.type, value));
    else if (found) asked.set(key, doubtAbout(found.held));
  }
  // A scene may fill one field of a record from a value of its own.
  const parts = Object.keys(owners.binding.inputs).flatMap((path) => {
    const [key = "", inner] = path.split(".");
    const input = callable.inputs.find((each) => each.key === key);
    const field = own(meta.records, (input && recordOf(input)) ?? "")?.fields.find(
      (each) => each.key === inner,
    );
    const slot = owners.ofInput(path);
    if (field === undefined || slot === undefined || Object.hasOwn(cast, key)) return [];
    const found = find(meta, state, { ...field, key: slot.key }, casting, slot.id);
    if (!found?.isSure || found.held.value === undefined) return [];
    sources.set(slot.key, found.id);
    return [{ key, field, value: found.held.value }];
  });
  return { ...casting, owners, inputs: Object.fromEntries(inputs), sources, asked, parts };
}

function doubtAbout({ value, cast, owners = Object.values(cast) }: HeldValue): string {
  if (value === undefined) return "It may have changed since it was last given";
  const was = typeof value === "object" && value !== null ? "given" : inWords(value);
  return `It was ${was} for ${listed(owners) || "an earlier step"}, which may not hold here`;
}

/** The latest value that is, or may be, the one that an input wants. */
function find(
  meta: Meta,
  state: EncounterState,
  input: FieldMeta,
  { cast, doubtful }: Casting,
  slot: string | undefined,
  isStray = false,
): Found | undefined {
  const candidates = Object.entries(state.values)
    .filter(([id, held]) => id === slot || (held.key === input.key && suits(meta, input, held)))
    .toSorted(([, a], [, b]) => b.step - a.step);
  const verdictOn = (id: string, held: HeldValue): Verdict => {
    const whose = held.owners ?? Object.values(held.cast);
    if (whose.some((name) => doubtful.has(name))) return "unclear";
    if (id === slot || (slot === undefined && held.owners?.length === 0)) return "same";
    if (slot !== undefined && held.owners) return "other";
    if (isStray === (held.stray ?? false)) return compare(held.cast, cast, state.seats);
    // One of the two is an absent target's, so it is not that of a figure who took part in both.
    const isShared = whose.some((name) => Object.values(cast).includes(name));
    return isShared && (held.stray || held.owners) ? "other" : "unclear";
  };
  let doubt: Found | undefined;
  for (const [id, held] of candidates) {
    const verdict = verdictOn(id, held);
    if (verdict === "other") continue;
    const isDefault = held.value !== undefined && isSameJson(held.value, input.default);
    if (verdict === "same")
      return doubt && !isDefault ? doubt : { id, held, isSure: held.value !== undefined };
    // Whoever's it is, a value that equals the default needs no asking, unless an earlier one differs.
    doubt ??= { id, held, isSure: false };
    if (!isDefault) return { id, held, isSure: false };
  }
  return undefined;
}

/** A value that the rules no longer allow suits too, so that it is refused and not passed over for a default. */
function suits(meta: Meta, input: FieldMeta, { value, type, how }: HeldValue): boolean {
  if (how === "given" && input.default !== undefined) return false;
  if (value !== null && type === typeName(input.type)) return true;
  return value !== undefined && fitsField(meta, input, value);
}

/** Whether a value that no scene gives an owner was for the figures of this step. */
function compare(then: Cast, now: Cast, seats: Cast): Verdict {
  const roles = Object.keys(then);
  const playing = Object.keys(now).length > 0 ? now : seats;
  const isShared = roles.some((role) => Object.hasOwn(playing, role));
  const isUnchanged = roles.every((role) => (own(now, role) ?? own(seats, role)) === then[role]);
  if (roles.length === 0 || (isShared && isUnchanged)) return "same";
  const anyStays = Object.values(then).some((name) => Object.values(playing).includes(name));
  return isShared && !anyStays ? "other" : "unclear";
}
