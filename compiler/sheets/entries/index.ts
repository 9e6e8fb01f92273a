import type { Fold, Section, Shown } from "../../model/presentation.js";
import type { Constant, Guidance, Named, Rule } from "../../model/ruleset.js";
import { diagramBlocks } from "../diagrams/index.js";
import { line } from "../lines.js";
import type { Block, Entry } from "../model.js";
import type { Scribe } from "../scribe.js";
import { constantBlocks, enumBlocks, recordBlocks } from "./declarations.js";
import { foldBlocks } from "./fold.js";
import { ruleContent, runIn } from "./rule.js";
import { columnsOf, tableBlocks } from "./table.js";

/** What becomes one entry: a single thing, or neighbours that share a table. */
export type Group =
  | { readonly kind: "single"; readonly items: readonly Shown[] }
  | { readonly kind: "constants"; readonly items: readonly Shown[] }
  | { readonly kind: "fold"; readonly items: readonly Shown[]; readonly fold: Fold };

export function groupsOf({ show, fold }: Pick<Section, "show" | "fold">): Group[] {
  const groups: (Group & { items: Shown[] })[] = [];
  for (const item of show) {
    const folds = fold !== undefined && (item.kind === "rule" || item.kind === "guidance");
    const kind = item.kind === "constant" ? "constants" : folds ? "fold" : "single";
    const last = groups.at(-1);
    if (kind !== "single" && last?.kind === kind) last.items.push(item);
    else
      groups.push(kind === "fold" ? { kind, items: [item], fold: fold! } : { kind, items: [item] });
  }
  return groups;
}

export function entryOf(group: Group, scribe: Scribe): Entry {
  const untitled = (blocks: Block[]): Entry => ({ title: [], ref: "", blocks });
  if (group.kind === "constants")
    return untitled(constantBlocks(group.items as Constant[], scribe));
  if (group.kind === "fold") {
    return untitled(foldBlocks(group.fold, group.items as (Rule | Guidance)[], scribe));
  }
  const item = group.items[0] as Exclude<Shown, Constant>;
  const ref = scribe.quick ? "" : (item.ref ?? "");
  if (scribe.quick && item.kind === "guidance" && item.summary)
    return untitled(runIn(item, scribe.lineAbout(item)));
  if (item.kind === "rule") return { ref, ...ruleContent(item, scribe) };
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
