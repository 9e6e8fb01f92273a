import { itemsOf } from "../load/edit-tree.js";
import type { SharedRequirement } from "../model/ruleset.js";
import { suggest } from "../source/suggest.js";
import {
  child,
  entriesOf,
  scalarAt,
  type Entry,
  type Mapping,
  type Scalar,
} from "../source/tree.js";
import type { Context } from "./context.js";
import { checkNamed } from "./named.js";
import { checkProse } from "./prose.js";

/** A requirement as one rule gets it: its own, or one from the top-level `requires`. */
export interface RequirementEntry extends Entry {
  readonly shared?: {
    readonly declaration: SharedRequirement;
    /** The rule's name, where the requirement lists it. */
    readonly listing: Scalar;
    /** The inputs and steps of every rule. A name among these is not a misspelling. */
    readonly locals: ReadonlySet<string>;
  };
}

/** Reads the top-level `requires`, and gives each rule's requirements: its own, then the shared. */
export function declareRequirements(
  root: Mapping,
  context: Context,
): (rule: Entry) => RequirementEntry[] {
  const { reporter } = context;
  const rules = child(root, "rules");
  const entries = entriesOf(child(root, "requires"));
  const locals = new Set(
    (entries.length > 0 ? entriesOf(rules) : [])
      .flatMap(({ value }) => ["inputs", "steps"].flatMap((part) => entriesOf(child(value, part))))
      .map(({ key }) => key.text),
  );
  const byRule = new Map<string, RequirementEntry[]>();

  const applies = (requirement: string, { text: rule, span }: Scalar): boolean => {
    const node = child(rules, rule);
    context.refer(["rules"], rule, span);
    context.journal?.read(`rules.${rule}`, "outline");
    if (["outcomes", "formula", "modifiers"].some((body) => child(node, body)))
      return !child(child(node, "requires"), requirement);
    if (node ?? child(child(root, "tables"), rule))
      reporter.report("requirement-does-not-fit", span, { requirement, rule });
    else {
      const names = entriesOf(rules).map(({ key }) => key.text);
      reporter.report("unknown-name", span, () => ({
        what: "rule",
        name: rule,
        hint: suggest(rule, names),
      }));
    }
    return false;
  };

  const declare = ({ key, value }: Entry): void => {
    // A rule that is listed twice has the requirement once.
    const listings = new Map(
      itemsOf(child(value, "rules"))
        .filter((item) => item.kind === "scalar")
        .filter((item) => applies(key.text, item))
        .map((item) => [item.text, item]),
    );
    const declaration: SharedRequirement = {
      kind: "requirement",
      ...checkNamed(key, value, context),
      toldApart: child(value, "summary") !== undefined,
      reason: checkProse(scalarAt(value, "else"), context),
      rules: [...listings.keys()],
    };
    context.requires.set(key.text, declaration);
    for (const [rule, listing] of listings) {
      const entry = { key, value, shared: { declaration, listing, locals } };
      byRule.set(rule, [...(byRule.get(rule) ?? []), entry]);
    }
    if (context.journal && context.slice.isDue(`requires.${key.text}`)) {
      // Its prose tells of its `when`, as the first of its rules holds that.
      const first = entriesOf(rules).find((rule) => listings.has(rule.key.text));
      if (first) context.journal.tell(`rules.${first.key.text}`);
    }
  };
  for (const entry of entries) context.checking(`requires.${entry.key.text}`, () => declare(entry));
  return ({ key, value }) => [
    ...entriesOf(child(value, "requires")),
    ...(byRule.get(key.text) ?? []),
  ];
}
