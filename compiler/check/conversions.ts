import type { Conversion, Measure } from "../model/ruleset.js";
import { unitOf } from "../model/unit.js";
import { fail } from "../source/stop.js";
import { child, entriesOf, scalarAt, type Entry } from "../source/tree.js";
import type { Context } from "./context.js";

const CONVERSION = /^\s*(\d*\.?\d+)\s*([^\d\s.,/].*?)\s*$/;

/** A measure with its `converts`: what one of its unit comes to in each system. */
export function withConversions(measure: Measure, entry: Entry, context: Context): Measure {
  const { reporter, measures } = context;
  const node = child(entry.value, "converts");
  const converts = new Map<string, Conversion>();
  const [[base, power] = [], other] = unitOf(measure.type)?.powers ?? [];
  for (const { key, value } of entriesOf(node)) {
    if (base === undefined || power !== 1 || other)
      fail(reporter, "bad-conversion", key.span, { why: "unit" });
    const [, digits, unit] = CONVERSION.exec(value.kind === "scalar" ? value.text : "") ?? [];
    const factor = Number(digits);
    if (unit === undefined || factor === 0)
      fail(reporter, "bad-conversion", value.span, { why: "form" });
    if (isRenamedSince(value.span.file, entry, context)) continue;
    for (const earlier of measures.sound().values()) {
      const rival = unitOf(earlier.type)?.powers.has(base) && earlier.converts?.get(key.text);
      if (rival && (rival.factor !== factor || rival.unit !== unit))
        fail(reporter, "bad-conversion", value.span, { why: "rival", measure: earlier.name });
    }
    converts.set(key.text, { factor, unit });
  }
  return converts.size === 0 ? measure : Object.assign(measure, { converts });
}

/** A house rule that turns feet into paces leaves the factor for feet behind. */
function isRenamedSince(file: object, { value, was }: Entry, { units }: Context): boolean {
  const unit = scalarAt(value, "unit");
  if (unit === undefined) return false;
  if (unit.span.file === file) return units.printed(unit) !== unit.text.trimEnd();
  const before = scalarAt(was, "unit") ?? (value.kind === "map" && value.entries.get("unit")?.was);
  return (
    before !== undefined &&
    before !== false &&
    before.kind === "scalar" &&
    before.text !== unit.text
  );
}
