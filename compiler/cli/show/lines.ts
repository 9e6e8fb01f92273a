import { listed } from "../../../runtime/words.js";
import { scalarYaml } from "../../load/edit-tree.js";
import { columns } from "../terminal.js";
import type { Description, Slot } from "./describe.js";
import { sceneParagraphs } from "./scene.js";
import { changeLines } from "./settings.js";

export function descriptionLines(description: Description): string[] {
  const {
    path,
    label,
    text,
    ruling,
    ref,
    inputs,
    gives,
    shares,
    usedBy,
    values,
    command,
    scene,
    settings,
    additions,
    removable,
  } = description;
  const isRecord = path.startsWith("records.");
  const paragraphs = [
    [
      `${label} (${path})`,
      ...[text, ruling && `Ruling: ${ruling}`, ref && `Source: ${ref}`].flatMap(
        (prose) => prose?.split("\n").map((line) => `  ${line}`) ?? [],
      ),
    ],
    inputs?.length
      ? [
          isRecord ? "Fields" : "Inputs",
          ...columns(inputs.map((slot) => [`  ${slot.name}`, slotWords(slot)])),
        ]
      : [],
    ...(scene ? sceneParagraphs(scene) : []),
    values?.length ? [`${isRecord ? "Presets" : "Values, in order"}: ${values.join(", ")}`] : [],
    shares?.length ? [`Shared requirements: ${shares.join(", ")}`] : [],
    usedBy?.length ? [`Used by: ${usedBy.join(", ")}`] : [],
    gives === undefined ? [] : [`Gives: ${gives}`, `Try it: ${command}`],
    settings.length > 0 ? changeLines("To change it, paste a line", settings) : [],
    additions.length > 0
      ? ["To add to it, fill in the capitals:", "add:", ...additions.map((line) => `  ${line}`)]
      : [],
    removable ? ["To do without it:", "remove:", `  - ${scalarYaml(path)}`] : [],
  ];
  return paragraphs
    .filter((lines) => lines.length > 0)
    .flatMap((lines, index) => (index > 0 ? ["", ...lines] : lines));
}

function slotWords({ type, unit, min, max, choices, default: fallback }: Slot): string {
  return [
    `${type}${unit === undefined ? "" : ` (${unit})`}${choices ? `: ${listed(choices, "or")}` : ""}`,
    min !== undefined && `at least ${min}`,
    max !== undefined && `at most ${max}`,
    fallback !== undefined && `${fallback} if not given`,
  ]
    .filter(Boolean)
    .join("; ");
}
