import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import type { Font } from "fontkit";
import { optionFault } from "../../sheets/fault.js";
import { libraryFile, readInput } from "../disk.js";

export interface Fonts {
  /** In order of choice. */
  readonly families: readonly string[];
  /** The files that `--font` names. */
  readonly own: readonly Buffer[];
  readonly bundled: readonly Buffer[];
}

export function bundledFonts(): Fonts {
  const bundled = ["Regular", "It", "Bold", "BoldIt"].map((style) =>
    readFileSync(libraryFile("fonts", `SourceSans3-${style}.ttf`)),
  );
  return { families: ["Source Sans 3"], own: [], bundled };
}

export async function facesIn(files: readonly Buffer[]): Promise<Font[]> {
  const { create } = await import("fontkit");
  return files.map((file) => create(file)).flatMap((font) => ("fonts" in font ? font.fonts : font));
}

/** The fonts in a file or a folder, ahead of the bundled one, which supplies what they lack. */
export async function fontsAt(path: string): Promise<Fonts> {
  const fallback = bundledFonts();
  try {
    const paths = statSync(path).isDirectory()
      ? readdirSync(path)
          .toSorted()
          .filter((name) => /\.(ttf|otf|ttc)$/i.test(name))
          .map((name) => join(path, name))
      : [path];
    const own = paths.map((each) => readInput(each));
    // Typst files "Name Light" under "Name", as the typographic family does, and reads no WOFF.
    const families = (await facesIn(own))
      .filter(({ type }) => type === "TTF")
      .flatMap((face) => [face.getName("preferredFamily", "en"), face.familyName])
      .filter((name) => name !== null);
    if (families.length > 0)
      return { ...fallback, own, families: [...new Set([...families, ...fallback.families])] };
  } catch {
    // Whether it is missing, unreadable or not a font, the advice is the same.
  }
  return optionFault("bad-font", { path });
}
