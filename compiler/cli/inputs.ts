import type { Fields } from "../../runtime/value.js";
import { readFields } from "../check/literal.js";
import { readFragment } from "../load/fragment.js";
import type { Callable, Ruleset } from "../model/ruleset.js";
import { Reporter } from "../source/diagnostic.js";
import { hintText } from "../source/hint.js";
import type { SourceFile } from "../source/span.js";
import { attempt, checkEach, fail, stop } from "../source/stop.js";
import { suggest } from "../source/suggest.js";
import { entriesOf, looseScalar, type Entry, type Scalar } from "../source/tree.js";
import { Failure, WrongCall } from "./failure.js";

const COMMAND_LINE = "command line";

/** Runs a check of what was typed, and ends the command with any mistakes that it reports. */
export function checked<T>(check: (reporter: Reporter) => T): T {
  const reporter = new Reporter();
  const done = attempt(() => ({ result: check(reporter) }));
  if (reporter.failed || done === undefined) throw new Failure(reporter);
  return done.result;
}

export function findCallable(
  { rules, tables, guidance, scenes, id }: Ruleset,
  name: string,
): Callable {
  const hint = (): string =>
    guidance.has(name)
      ? `It is guidance, with nothing to run. Read it with \`skywright show ${id} ${name}\`.`
      : scenes.has(name)
        ? `It is a scene, which goes by its name and a setup's, as in \`${name}.${[...(scenes.get(name)?.setups.keys() ?? [])][0] ?? "SETUP"}\`. Play it with \`skywright scene start\`.`
        : hintText(suggest(name, [...rules.keys(), ...tables.keys()]));
  return (
    rules.get(name) ??
    tables.get(name) ??
    checked((reporter) =>
      fail(reporter, "unknown-name", looseScalar(name, COMMAND_LINE).span, {
        what: "rule or table",
        name,
        hint: hint(),
      }),
    )
  );
}

/** The inputs that a command was given, as they were typed. Where a name is given twice, the last stands. */
export function typedInputs(pairs: readonly string[], json: string | undefined): Entry[] {
  const file: SourceFile = { path: COMMAND_LINE, text: pairs.join(" ") };
  let offset = 0;
  const scalar = (text: string): Scalar => {
    const span = { file, start: offset, end: offset + text.length };
    offset = span.end + 1;
    return { kind: "scalar", style: "plain", text, span };
  };
  return checked((reporter) => [
    ...(json === undefined ? [] : jsonEntries(json, reporter)),
    ...checkEach(pairs, (pair): Entry => {
      const [, name, text] = /^([^=]+)=(.+)$/s.exec(pair) ?? [];
      if (name === undefined || text === undefined)
        throw new WrongCall(`Write each input as name=value; \`${pair}\` is not.`);
      const [key, value] = [scalar(name), scalar(text)];
      return {
        key,
        value: /^[[{]/.test(text)
          ? (readFragment({ path: name, text }, reporter) ?? stop())
          : value,
      };
    }),
  ]);
}

function jsonEntries(json: string, reporter: Reporter): Entry[] {
  let value: unknown;
  try {
    value = JSON.parse(json);
  } catch (error) {
    throw new WrongCall(
      `--input is not JSON: ${error instanceof Error ? error.message : String(error)}`,
    );
  }
  if (typeof value !== "object" || value === null || Array.isArray(value))
    throw new WrongCall("--input must be a JSON object, with a key for each input.");
  const text = JSON.stringify(value, (_, each: unknown) => each ?? "none", 1);
  return entriesOf(readFragment({ path: "--input", text }, reporter) ?? stop());
}

/** Reads typed inputs by the rule's types. `start` holds values that need not be typed again. */
export function readInputs(callable: Callable, entries: readonly Entry[], start?: Fields): Fields {
  const last = [...new Map(entries.map((entry) => [entry.key.text, entry])).values()];
  const { span } = looseScalar("", COMMAND_LINE);
  return checked((reporter) =>
    readFields(last, callable.inputs, `\`${callable.name}\``, span, reporter, start),
  );
}
