import { fromBase64, toBase64 } from "@exodus/bytes/base64.js";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { LIMITS } from "../../../load/limits.js";
import { PROSE_LOCK } from "../../../load/prose-lock.js";
import { decodeText } from "../../../load/text.js";
import { download } from "../../shared/browser.js";
import { Button } from "../../shared/controls.js";
import type { DraftFiles } from "./drafts.js";

const ATTACHABLE = [".csv", ".tsv", ".xlsx", ".png", ".jpg", ".jpeg", ".svg"];

interface ChooserProps {
  readonly label: string;
  /** False offers only what can lie beside a draft. */
  readonly withYaml: boolean;
  readonly onFiles: (files: readonly File[]) => unknown;
}

export function FileChooser({ label, withYaml, onFiles }: ChooserProps): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button
        label={label}
        icon={withYaml ? "folder" : "list"}
        look={withYaml ? undefined : "snug"}
        onClick={() => input.current?.click()}
      />
      <input
        ref={input}
        type="file"
        hidden
        multiple
        accept={[...(withYaml ? [".yaml", ".yml", ".lock"] : []), ...ATTACHABLE].join()}
        onChange={({ currentTarget }) => {
          onFiles([...(currentTarget.files ?? [])]);
          // So that the same file can be opened again.
          currentTarget.value = "";
        }}
      />
    </>
  );
}

/** The draft that some chosen files make, or that they make of `draft` by being put beside it. */
export async function withFiles(files: readonly File[], draft?: DraftFiles): Promise<DraftFiles> {
  let { text, lock, attached } = draft ?? {};
  for (const file of files) {
    const { name, size } = file;
    const { most, limit } = LIMITS.fileSize;
    if (size > most) throw new Error(`${name} was not opened: it is over ${limit}.`);
    const bytes = new Uint8Array(await file.arrayBuffer());
    if (name.endsWith(PROSE_LOCK)) lock = decodeText(bytes);
    else if (ATTACHABLE.some((ending) => name.toLowerCase().endsWith(ending)))
      attached = { ...attached, [name]: toBase64(bytes) };
    else if (text === undefined) text = decodeText(bytes);
    else
      throw new Error(
        `${name} was not opened: a draft is one YAML file, with any spreadsheets and images.`,
      );
  }
  if (text === undefined) throw new Error("Choose a YAML file, along with any that it reads.");
  return { text, lock, attached };
}

export function downloadDraft(name: string, { text, lock, attached = {} }: DraftFiles): void {
  download(`${name}.yaml`, text);
  if (lock !== undefined) download(`${name}.${PROSE_LOCK}`, lock);
  for (const [file, base64] of Object.entries(attached))
    download(file, new Blob([fromBase64(base64)]));
}
