import { create, type Font } from "fontkit";

/** The faces in some font files. Import this only when it is needed, since fontkit is slow to load. */
export function facesIn(files: readonly Buffer[]): Font[] {
  return files.map((file) => create(file)).flatMap((font) => ("fonts" in font ? font.fonts : font));
}
