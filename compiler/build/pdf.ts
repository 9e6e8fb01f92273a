import { join } from "node:path";
import { NodeCompiler, type NodeTypstDocument } from "@myriaddreamin/typst-ts-node-compiler";
import { listed } from "../../runtime/words.js";
import { codePoint } from "../load/text.js";
import { optionFault } from "../sheets/fault.js";
import { figuresOf } from "../sheets/lines.js";
import type { SheetModel } from "../sheets/model.js";
import { printData } from "../sheets/render/print.js";
import builtInTemplate from "../sheets/templates/sheet.typ?raw";
import { packageRoot } from "./disk.js";
import { bundledFonts, fontsAt, type Fonts } from "./pdf-fonts.js";
import { inOneColumn, pageOf, type Page } from "./pdf-page.js";
import type { SheetOptions } from "./sheet-options.js";

/** In points. */
const SIZES = { smallest: 8, cards: 8, full: 9, largest: 11, step: 0.25 };
/** The width of an average character, as a share of the size. */
const CHARACTER_WIDTH = 0.45;
/** A template can read files only here, and there are none. */
const WORKSPACE = join(packageRoot, "no-files");

/** Sets a diagram's characters as text, since Typst reports no glyph that a picture lacks. */
const GLYPH_PROOF = `#set document(title: "Glyphs", date: none)
#text(font: json(bytes(sys.inputs.fonts)), fallback: false, sys.inputs.characters)`;

type Setter = (size: number, page: Page) => NodeTypstDocument;

/** A function from a sheet to its PDF, which has the same bytes every time. */
export async function typesetter(
  options: SheetOptions,
  template = builtInTemplate,
): Promise<(sheet: SheetModel) => Uint8Array> {
  const typst = new Typst(
    options.font === undefined ? bundledFonts() : await fontsAt(options.font),
  );
  return (sheet) => {
    const setAt: Setter = (size, page) => {
      const width = sheet.kind === "cards" ? page.width / 2 - 2 * page.margin : page.columnWidth;
      const data = printData(sheet, Math.floor(width / (size * CHARACTER_WIDTH)));
      const setup = { ...page, size, fonts: typst.families };
      return typst.compile(
        template,
        { sheet: JSON.stringify(data), setup: JSON.stringify(setup) },
        sheet,
      );
    };
    const page = pageOf(sheet, options);
    const characters = [
      ...new Set(figuresOf(sheet).flatMap(({ alt }) => alt.match(/[^ -~]/gu) ?? [])),
    ].join(" ");
    if (characters !== "")
      typst.pdf(
        typst.compile(GLYPH_PROOF, { characters, fonts: JSON.stringify(typst.families) }, sheet),
      );
    const pdf = typst.pdf(
      sheet.kind === "quick" ? largestThatFits(setAt, page, typst) : setAt(SIZES[sheet.kind], page),
    );
    typst.forget();
    return pdf;
  };
}

/** A quick reference takes as few pages as it can, in the largest type that fills them. */
function largestThatFits(setAt: Setter, page: Page, typst: Typst): NodeTypstDocument {
  const tightest = setAt(SIZES.smallest, page);
  const pages = tightest.numOfPages;
  const end = typst.endOf(tightest);
  if (end === undefined) return tightest;
  const column = Math.floor((end.x / page.width) * page.columns);
  const filled = pages - 1 + (column + end.y / page.height) / page.columns;
  // Type takes room both ways, so the pages that it fills go nearly as the square of its size.
  const guess = Math.min(SIZES.largest, SIZES.smallest * (pages / filled) ** 0.55);
  // So little would leave a column empty, even in the largest type.
  const roomier = filled < 0.35 && page.columns === 2 ? inOneColumn(page) : page;
  for (let size = guess - (guess % SIZES.step); size > SIZES.smallest; size -= 2 * SIZES.step) {
    const larger = setAt(size, roomier);
    if (larger.numOfPages === pages) return larger;
  }
  return tightest;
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

  endOf(document: NodeTypstDocument): { x: number; y: number } | undefined {
    return this.#compiler.query(document, { selector: "<end>", field: "value" })[0];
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
