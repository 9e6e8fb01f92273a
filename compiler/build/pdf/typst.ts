import { optionFault } from "../../sheets/fault.js";

/** What a template is given. */
export interface Job {
  readonly inputs: Readonly<Record<string, string>>;
  /** The content of the file `logo`. */
  readonly logo: Uint8Array | undefined;
}

/** A Typst compiler, with its template and fonts. To compile a job again costs little. */
export interface Typst {
  /** The value of the `metadata` with this label, which a publisher's template may lack. */
  query<Metadata>(job: Job, label: string): Promise<Metadata | undefined>;
  pdf(job: Job): Promise<Uint8Array>;
  /** Frees every layout so far, which Typst would otherwise keep. */
  release(): Promise<void>;
}

/** The message of an error that Typst throws, without the rest of its record. */
export function messageOf(error: unknown): string {
  return /message: "(.*?)", trace/.exec(String(error))?.[1] ?? String(error);
}

/** Reports an error of Typst's against the file that its author can mend. */
export function typstFault(message: string): never {
  if (/failed to (decode|parse) (image|SVG)|unknown image format/.test(message)) {
    return optionFault("bad-logo", { path: "style.logo", problem: "cannot be read as a picture" });
  }
  return optionFault("bad-template", { name: "sheet.typ", problem: `${message}.` });
}
