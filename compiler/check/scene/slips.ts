import type { Field } from "../../model/ruleset.js";
import { reworded } from "../../source/hint.js";
import { fail } from "../../source/stop.js";
import { closest, didYouMean } from "../../source/suggest.js";
import { child, entriesOf, shortOrLong } from "../../source/tree.js";
import type { Entry, Node, Scalar } from "../../source/tree.js";
import { plainMarks } from "../../syntax/typography.js";
import { visitSyntax } from "../../syntax/walk.js";
import type { Span } from "../../source/span.js";
import type { Context } from "../context.js";
import { syntaxOf } from "./reading.js";
import { formulasOfEntry } from "./shared.js";

// The usual mistakes in a scene, each of which would otherwise show only in its effects, or not at all.

/** A kind that is a slip for a record's name would have no statistics, and none of its presets. */
export function refuseMisspeltKind({ text, span }: Scalar, scene: Node, context: Context): void {
  const records = [...context.types.sound().values()].filter(
    (type) => type.kind === "record" && !child(child(scene, "figures"), type.name),
  );
  const likely = closest(
    text,
    records.map(({ name }) => name),
  );
  const record = records.find(({ name }) => name === likely);
  if (record) context.journal?.read(`presets.${record.name}`);
  const isWanted = entriesOf(child(scene, "setups"))
    .flatMap(({ value }) => entriesOf(child(value, "figures")))
    .some(
      ({ value }) =>
        record?.kind === "record" && record.presets.has(shortOrLong(value, "is")?.text ?? ""),
    );
  if (!record || !isWanted) return;
  const hint = reworded(
    didYouMean(record.name, text),
    (meant) => `${meant} A kind of figure is named for the record that holds its statistics.`,
  );
  fail(context.reporter, "unknown-name", span, { what: "record", name: text, hint });
}

/** An action has a `result` only if it runs a rule, and only once that has run. */
export function refuseMissingResult(
  { key, value }: Entry,
  hasRule: boolean,
  context: Context,
): void {
  const { reporter, constants, choices, callables } = context;
  if (constants.has("result") || choices.has("result")) return;
  const within = (name: string, formulasOf: (node: Node) => Node[]): Node[] =>
    entriesOf(child(value, name)).flatMap((entry) => formulasOf(entry.value));
  const own = (...names: string[]): Node[] => names.flatMap((name) => child(value, name) ?? []);
  const early = [
    ...own("when"),
    ...["requires", "before"].flatMap((name) => within(name, formulasOfEntry)),
    ...["spends", "given"].flatMap((name) => within(name, (node) => [node])),
  ];
  const late = [
    ...own("ends_turn"),
    ...within("then", (node) => [node]),
    ...within("after", formulasOfEntry),
  ];
  let read: Span | undefined;
  for (const formula of hasRule ? early : [...early, ...late]) {
    if (formula.kind !== "scalar" || !formula.text.includes("result")) continue;
    visitSyntax(syntaxOf(formula, reporter), (part) => {
      if (part.kind === "name" && part.name === "result") read ??= part.span;
    });
  }
  if (read === undefined) return;
  if (hasRule) {
    const hint =
      "The rule has not run yet. Read its result in `then`, `after`, `again` or `ends_turn`.";
    fail(reporter, "unknown-name", read, {
      what: "value so early in an action",
      name: "result",
      hint,
    });
  }
  const likely = closest(key.text, callables.names());
  const hint = `This action reads a \`result\`, so it must run one. ${likely ? `Did you mean \`${likely}\`?` : "Name it with `rule:`."}`;
  fail(reporter, "unknown-name", key.span, { what: "rule", name: key.text, hint });
}

/** `hp: -1` sets the value, though it reads as taking 1 from it. */
export function warnOfBareChange(
  { key, value }: Entry,
  field: Field,
  { reporter, ownFiles }: Context,
): void {
  const isOrdinary = field.signed === true || (field.min ?? 0) < 0;
  if (value.kind !== "scalar" || isOrdinary || !ownFiles.has(value.span.file)) return;
  const [, sign, amount] = /^([+-]) *(\d*d?\d+)$/.exec(plainMarks(value.text)) ?? [];
  if (sign && amount)
    reporter.report("sets-not-changes", value.span, { name: key.text, sign, amount });
}
