import { LIMITS } from "../../../load/limits.js";

const MARK = "#yaml=";

/** The fragment of a link that carries this YAML. A browser sends no fragment to any server. */
export async function fragmentFor(text: string): Promise<string> {
  const packed = new Blob([text]).stream().pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(packed).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return MARK + base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** The YAML in a link's fragment, if it has any. */
export async function textIn(fragment: string): Promise<string | undefined> {
  if (!fragment.startsWith(MARK)) return undefined;
  let size = 0;
  const limited = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, stream) {
      size += chunk.length;
      if (size > LIMITS.fileSize.most) throw new RangeError();
      stream.enqueue(chunk);
    },
  });
  try {
    const binary = atob(fragment.slice(MARK.length).replaceAll("-", "+").replaceAll("_", "/"));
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
