import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { optionFault } from "../../sheets/fault.js";
import { libraryFile, readInput, readPacked } from "../disk.js";

/** What `--font` names. */
export interface OwnFonts {
  readonly families: readonly string[];
  readonly files: readonly Uint8Array[];
}

export interface Fonts {
  /** In order of choice. */
  readonly families: readonly string[];
  readonly own: readonly Buffer[];
  readonly bundled: readonly Buffer[];
}

let bundled: readonly Buffer[] | undefined;

/** A publisher's fonts, if any, ahead of the bundled one, which supplies what they lack. */
export function fontsWith({ families, files }: OwnFonts = { families: [], files: [] }): Fonts {
  bundled ??= ["Regular", "It", "Bold", "BoldIt"].map((style) =>
    readPacked(libraryFile("fonts", `SourceSans3-${style}.ttf`)),
  );
  const own = files.map((file) => Buffer.from(file));
  return { families: [...new Set([...families, "Source Sans 3"])], own, bundled };
}

/** The fonts in a file or a folder. */
export async function ownFontsAt(path: string): Promise<OwnFonts> {
  const { facesIn } = await import("./faces.js");
  try {
    const paths = statSync(path).isDirectory()
      ? readdirSync(path)
          .toSorted()
          .filter((name) => /\.(ttf|otf|ttc)$/i.test(name))
          .map((name) => join(path, name))
      : [path];
    const own = paths.map((each) => readInput(each));
    // Typst files "Name Light" under "Name", as the typographic family does, and reads no WOFF.
    const families = facesIn(own)
      .filter(({ type }) => type === "TTF")
      .flatMap((face) => [face.getName("preferredFamily", "en"), face.familyName])
      .filter((name) => name !== null);
    if (families.length > 0) return { families, files: own };
  } catch {
    // Whether it is missing, unreadable or not a font, the advice is the same.
  }
  return optionFault("bad-font", { path });
}
