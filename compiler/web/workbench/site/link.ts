import { fromBase64url, toBase64url } from "@exodus/bytes/base64.js";
import { LIMITS } from "../../../load/limits.js";
import type { DraftFiles } from "./drafts.js";

const MARK = "#yaml=";

export function isLink(fragment: string): boolean {
  return fragment.startsWith(MARK);
}

/** The fragment of a link that carries a draft. A browser sends no fragment to any server. */
export async function fragmentFor({ text, lock, attached }: DraftFiles): Promise<string> {
  const parts = { yaml: text, lock, attached: attached && JSON.stringify(attached) };
  const fields = new URLSearchParams();
  for (const [name, part] of Object.entries(parts))
    if (part !== undefined) fields.set(name, await pack(part));
  return `#${fields}`;
}

/** The draft in a link's fragment, if it has any. */
export async function filesIn(fragment: string): Promise<DraftFiles | undefined> {
  if (!isLink(fragment)) return undefined;
  const parts = new Map<string, string>();
  for (const [name, code] of new URLSearchParams(fragment.slice(1)))
    parts.set(name, await unpack(code));
  const json = parts.get("attached");
  return {
    text: parts.get("yaml") ?? "",
    lock: parts.get("lock"),
    attached: json && JSON.parse(json),
  };
}

async function pack(text: string): Promise<string> {
  const packed = new Blob([text]).stream().pipeThrough(new CompressionStream("deflate"));
  return toBase64url(new Uint8Array(await new Response(packed).arrayBuffer()));
}

async function unpack(code: string): Promise<string> {
  let size = 0;
  const limited = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, stream) {
      size += chunk.length;
      if (size > LIMITS.fileSize.most) throw new RangeError();
      stream.enqueue(chunk);
    },
  });
  try {
    const packed = new Blob([fromBase64url(code)]).stream();
    const unpacked = packed.pipeThrough(new DecompressionStream("deflate")).pipeThrough(limited);
    return await new Response(unpacked).text();
  } catch {
    throw new Error(
      size > LIMITS.fileSize.most
        ? "This link holds more than a ruleset's file may, so it was not opened."
        : "This link is damaged, and may have been cut short. Ask for it again, or for the YAML file.",
    );
  }
}
