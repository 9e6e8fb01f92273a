import { LIMITS } from "../../../load/limits.js";
import type { DraftFiles } from "./drafts.js";

const MARK = "#yaml=";
const LOCK_MARK = "&lock=";

export function isLink(fragment: string): boolean {
  return fragment.startsWith(MARK);
}

/** The fragment of a link that carries a draft. A browser sends no fragment to any server. */
export async function fragmentFor({ text, lock }: DraftFiles): Promise<string> {
  return MARK + (await pack(text)) + (lock === undefined ? "" : LOCK_MARK + (await pack(lock)));
}

/** The draft in a link's fragment, if it has any. */
export async function filesIn(fragment: string): Promise<DraftFiles | undefined> {
  if (!isLink(fragment)) return undefined;
  const [text = "", lock] = fragment.slice(MARK.length).split(LOCK_MARK);
  return { text: await unpack(text), lock: lock && (await unpack(lock)) };
}

async function pack(text: string): Promise<string> {
  const packed = new Blob([text]).stream().pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(packed).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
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
    const binary = atob(code.replaceAll("-", "+").replaceAll("_", "/"));
    const packed = new Blob([Uint8Array.from(binary, (byte) => byte.charCodeAt(0))]).stream();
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
