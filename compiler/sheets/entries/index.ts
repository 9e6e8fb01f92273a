import type { Section, Shown } from "../../model/presentation.js";
import type { Constant, Guidance, Named, Rule } from "../../model/ruleset.js";
import { diagramBlocks } from "../diagrams/index.js";
import { line } from "../lines.js";
import type { Block, Entry } from "../model.js";
import type { Scribe } from "../scribe.js";
import { constantBlocks, enumBlocks, recordBlocks } from "./declarations.js";
import { foldBlocks } from "./fold.js";
import { ruleContent, runIn, toldContent } from "./rule.js";
import { columnsOf, tableBlocks } from "./table.js";

/** What becomes one entry: a single thing, or neighbours that share a table. */
export interface Group extends Pick<Section, "fold" | "keep" | "inWords"> {
  readonly kind: "single" | "constants" | "fold";
  readonly items: readonly Shown[];
}

export function groupsOf({
  show,
  fold,
  keep,
  inWords,
}: Pick<Section, "show" | "fold" | "keep" | "inWords">): Group[] {
  const groups: (Group & { items: Shown[] })[] = [];
  for (const item of show) {
    const folds =
      fold !== undefined &&
      (item.kind === "guidance" || (item.kind === "rule" && item.body.kind !== "modifiers"));
    const kind = item.kind === "constant" ? "constants" : folds ? "fold" : "single";
    const last = groups.at(-1);
    if (kind !== "single" && last?.kind === kind) last.items.push(item);
    else groups.push({ kind, items: [item], fold, keep, inWords });
  }
  return groups;
}

export function entryOf({ kind, items, fold, keep = [], inWords }: Group, scribe: Scribe): Entry {
  const untitled = (blocks: Block[]): Entry => ({ title: [], ref: "", blocks });
  /** Whether its prose stands in for its working. */
  const isTold = (rule: Rule | Guidance): boolean =>
    rule.kind === "guidance" ||
    (inWords?.has(rule.name) === true && (rule.text ?? rule.summary) !== undefined) ||
    (scribe.quick && rule.summary !== undefined && rule.body.kind !== "modifiers");
  if (kind === "constants") return untitled(constantBlocks(items as Constant[], scribe));
  if (kind === "fold")
    return untitled(foldBlocks(fold!, keep, items as (Rule | Guidance)[], isTold, scribe));
  const item = items[0] as Exclude<Shown, Constant>;
  const isRule = item.kind === "rule" || item.kind === "guidance";
  if (isRule && scribe.quick && isTold(item)) return untitled(runIn(item, keep, scribe));
  const ref =
    scribe.quick || item.ref?.toLowerCase() === item.label.toLowerCase() ? "" : (item.ref ?? "");
  if (item.kind === "rule")
    return { ref, ...(isTold(item) ? toldContent(item, keep, scribe) : ruleContent(item, scribe)) };
  const title = line(item.label, scribe.note(item, partsOf(item)));
  return { ref, title, blocks: [...scribe.blocksAbout(item), ...ownBlocks(item, scribe)] };
}

type Titled = Exclude<Shown, Constant | Rule>;

function partsOf(item: Titled): Named[] {
  if (item.kind === "table") return [...item.inputs.values(), ...columnsOf(item)];
  if (item.kind === "enum") return [...item.values.values()];
  return item.kind === "record" ? [...item.fields.values(), ...item.presets.values()] : [];
}

function ownBlocks(item: Titled, scribe: Scribe): Block[] {
  switch (item.kind) {
    case "table":
      return tableBlocks(item, scribe);
    case "enum":
      return enumBlocks(item, scribe);
    case "record":
      return recordBlocks(item, scribe);
    case "diagram":
      return diagramBlocks(item, scribe);
    case "guidance":
      return [];
  }
}
