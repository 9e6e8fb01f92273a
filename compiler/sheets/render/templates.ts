import Handlebars from "handlebars";
import { optionFault } from "../fault.js";

/** Text that takes the place of a built-in template, by its file's name. */
export type Templates = Readonly<
  Partial<Record<"sheet.html.hbs" | "sheet.md.hbs" | "sheet.css" | "sheet.typ", string>>
>;

export type Render = (data: object) => string;

/** A template, compiled when it is first used. Only templates are compiled, never prose. */
export function template(
  name: string,
  source: string,
  own: Readonly<Record<string, (...args: never[]) => unknown>>,
): Render {
  const noEscape = name.includes(".md");
  const compiled = Handlebars.compile(source, { strict: true, noEscape });
  const helpers = { is: (a: unknown, b: unknown) => a === b, ...own };
  return (data) => {
    try {
      return compiled(data, { helpers });
    } catch (error) {
      return optionFault("bad-template", {
        name,
        problem: (error instanceof Error ? error.message : String(error)).replace(
          / in \[object Object\] - (\d+):\d+/,
          " (line $1).",
        ),
      });
    }
  };
}
