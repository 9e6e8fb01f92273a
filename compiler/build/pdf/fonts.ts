import { readdirSync, readFileSync, statSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { optionFault } from "../../sheets/fault.js";

export interface Fonts {
  /** In order of choice. */
  readonly families: readonly string[];
  readonly files: readonly Buffer[];
}

export function bundledFonts(): Fonts {
  const { resolve } = createRequire(import.meta.url);
  const files = ["Regular", "It", "Bold", "BoldIt"].map((style) =>
    readFileSync(resolve(`source-sans/TTF/SourceSans3-${style}.ttf`)),
  );
  return { families: ["Source Sans 3"], files };
}

/** The fonts in a file or a folder, ahead of the bundled one, which supplies what they lack. */
export async function fontsAt(path: string): Promise<Fonts> {
  const { create } = await import("fontkit");
  const bundled = bundledFonts();
  try {
    const paths = statSync(path).isDirectory()
      ? readdirSync(path)
          .toSorted()
          .filter((name) => /\.(ttf|otf|ttc)$/i.test(name))
          .map((name) => join(path, name))
      : [path];
    const files = paths.map((each) => readFileSync(each));
    const faces = files
      .map((file) => create(file))
      .flatMap((font) => ("fonts" in font ? font.fonts : font));
    // Typst files "Name Light" under "Name", as the typographic family does, and reads no WOFF.
    const families = faces
      .filter(({ type }) => type === "TTF")
      .flatMap((face) => [face.getName("preferredFamily", "en"), face.familyName])
      .filter((name) => name !== null);
    if (families.length > 0) {
      return {
        families: [...new Set([...families, ...bundled.families])],
        files: [...files, ...bundled.files],
      };
    }
  } catch {
    // Whether it is missing, unreadable or not a font, the advice is the same.
  }
  return optionFault("bad-font", { path });
}
