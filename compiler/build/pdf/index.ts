import { join } from "node:path";
import { NodeCompiler, type NodeTypstDocument } from "@myriaddreamin/typst-ts-node-compiler";
import { listed } from "../../../runtime/words.js";
import { codePoint } from "../../load/text.js";
import { optionFault } from "../../sheets/fault.js";
import { figuresOf } from "../../sheets/lines.js";
import type { SheetModel } from "../../sheets/model.js";
import { printData } from "../../sheets/render/print.js";
import builtInTemplate from "../../sheets/templates/sheet.typ?raw";
import { packageRoot } from "../disk.js";
import { bundledFonts, fontsAt, type Fonts } from "./fonts.js";
import { bestFit, type Setting } from "./fit.js";
import { pageOf, type Page } from "./page.js";
import type { SheetOptions } from "../sheet-options.js";

/** The width of an average character, as a share of the size. */
const CHARACTER_WIDTH = 0.45;
/** A template can read files only here, and there are none. */
const WORKSPACE = join(packageRoot, "no-files");

/** Sets a diagram's characters as text, since Typst reports no glyph that a picture lacks. */
const GLYPH_PROOF = `#set document(title: "Glyphs", date: none)
#text(font: json(bytes(sys.inputs.fonts)), fallback: false, sys.inputs.characters)`;

/** A function from a sheet to its PDF, which has the same bytes every time. */
export async function typesetter(
  options: SheetOptions,
  template = builtInTemplate,
): Promise<(sheet: SheetModel) => Uint8Array> {
  const typst = new Typst(
    options.font === undefined ? bundledFonts() : await fontsAt(options.font),
  );
  return (sheet) => {
    const setAt = (size: number, page: Page): Setting & { document: NodeTypstDocument } => {
      const width = sheet.kind === "cards" ? page.width / 2 - 2 * page.margin : page.columnWidth;
      const data = printData(sheet, Math.floor(width / (size * CHARACTER_WIDTH)));
      const setup = { ...page, size, fonts: typst.families };
      const document = typst.compile(
        template,
        { sheet: JSON.stringify(data), setup: JSON.stringify(setup) },
        sheet,
      );
      return { document, end: typst.endOf(document) };
    };
    const characters = [
      ...new Set(figuresOf(sheet).flatMap(({ alt }) => alt.match(/[^ -~]/gu) ?? [])),
    ].join(" ");
    if (characters !== "")
      typst.pdf(
        typst.compile(GLYPH_PROOF, { characters, fonts: JSON.stringify(typst.families) }, sheet),
      );
    const pdf = typst.pdf(bestFit(sheet.kind, pageOf(sheet, options), setAt).document);
    typst.forget();
    return pdf;
  };
}

class Typst {
  readonly families: readonly string[];
  readonly #compiler: NodeCompiler;

  constructor({ families, files }: Fonts) {
    this.families = families;
    this.#compiler = NodeCompiler.create({
      workspace: WORKSPACE,
      fontArgs: [{ fontBlobs: [...files] }],
    });
  }

  compile(source: string, inputs: Record<string, string>, { logo }: SheetModel): NodeTypstDocument {
    if (logo) this.#compiler.mapShadow(join(WORKSPACE, "logo"), Buffer.from(logo.base64, "base64"));
    const compiled = this.#compiler.compile({ mainFileContent: source, inputs });
    const { result } = compiled;
    if (result) return result;
    const [first] = compiled.takeError()!.shortDiagnostics as { message: string }[];
    return failed(first!.message);
  }

  endOf(document: NodeTypstDocument): Setting["end"] {
    const [end] = this.#compiler.query(document, { selector: "<end>", field: "value" });
    return end && { page: document.numOfPages, ...end };
  }

  /** PDF/UA insists on tags, and makes a missing glyph an error. */
  pdf(document: NodeTypstDocument): Uint8Array {
    try {
      return this.#compiler.pdf(document, { pdfStandard: "ua-1" });
    } catch (error) {
      const { message } = error as Error;
      const lacking = new Set(
        Array.from(
          message.matchAll(/the text `\\"(.+?)\\"` could not be displayed/g),
          (match) => match[1]!,
        ),
      );
      if (lacking.size === 0)
        return failed(/message: "(.*?)", trace/.exec(message)?.[1] ?? message);
      const characters = listed([...lacking].map(glyphName), "or");
      return optionFault("missing-glyph", { characters, fonts: listed(this.families, "or") });
    }
  }

  /** Typst keeps every layout that it has made until it is told not to. */
  forget(): void {
    this.#compiler.evictCache(0);
  }
}

function failed(message: string): never {
  if (/failed to (decode|parse) (image|SVG)|unknown image format/.test(message)) {
    return optionFault("bad-logo", { path: "style.logo", problem: "cannot be read as a picture" });
  }
  return optionFault("bad-template", { name: "sheet.typ", problem: `${message}.` });
}

/** Typst writes a character that cannot be seen as `\u{200d}`. */
function glyphName(written: string): string {
  const text = written.replaceAll(/\\+u\{(\w+)\}/g, (_, hex: string) =>
    String.fromCodePoint(Number.parseInt(hex, 16)),
  );
  return `${text.replaceAll(/\p{C}/gu, "")} (${codePoint(text)})`.trim();
}
