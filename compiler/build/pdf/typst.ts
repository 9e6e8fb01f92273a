import { optionFault } from "../../sheets/fault.js";

/** What a template is given, and the label of the `metadata` to read back from it. */
export interface Job {
  readonly inputs: Readonly<Record<string, string>>;
  /** The content of the file `logo`. */
  readonly logo: Uint8Array | undefined;
  readonly label: string;
}

/** A Typst compiler, with its template and fonts. */
export interface Typst {
  compile<Metadata>(job: Job): Promise<TypstDocument<Metadata>>;
  /** Frees every document and layout so far, which Typst would otherwise keep. */
  release(): Promise<void>;
}

export interface TypstDocument<Metadata> {
  /** Absent where a publisher's template has no such label. */
  readonly metadata: Metadata | undefined;
  pdf(): Promise<Uint8Array>;
}

/** Reports an error of Typst's against the file that its author can mend. */
export function typstFault(message: string): never {
  if (/failed to (decode|parse) (image|SVG)|unknown image format/.test(message)) {
    return optionFault("bad-logo", { path: "style.logo", problem: "cannot be read as a picture" });
  }
  return optionFault("bad-template", { name: "sheet.typ", problem: `${message}.` });
}
