import { toBase64 } from "@exodus/bytes/base64.js";
import type { Logo, Style } from "../model/presentation.js";
import { liesInside, type Files } from "../source/files.js";
import { attempt, fail } from "../source/stop.js";
import { scalarAt, type Node, type Scalar } from "../source/tree.js";
import type { Context } from "./context.js";

const LARGEST_LOGO = 2_000_000;

export function checkStyle(node: Node | undefined, context: Context, files: Files): Style {
  const [accent, logo] = [scalarAt(node, "accent"), scalarAt(node, "logo")];
  return {
    accent: accent && attempt(() => checkColour(accent, context)),
    logo: logo && attempt(() => checkLogo(logo, context, files)),
  };
}

function checkColour({ text, span }: Scalar, { reporter }: Context): string {
  const digits = /^#?([\da-f]{6}|[\da-f]{3})$/.exec(text.toLowerCase())?.[1];
  if (digits === undefined) return fail(reporter, "bad-colour", span, { text });
  return `#${digits.length === 3 ? digits.replaceAll(/./g, "$&$&") : digits}`;
}

function checkLogo(
  { text, span }: Scalar,
  { reporter, ownFiles }: Context,
  files: Files,
): Logo | undefined {
  const refuse = (problem: string): never =>
    fail(reporter, "bad-logo", span, { path: text, problem });
  const folder = files.join(span.file.path, "..");
  const path = files.join(folder, text);
  const info = liesInside(files, folder, path) ? files.stat(path) : undefined;
  // A built package carries its YAML but not its logo, which stays its publisher's.
  if (info === undefined && !ownFiles.has(span.file)) return undefined;
  if (info?.kind !== "file") return refuse("is not a file in the ruleset's folder");
  if (info.size > LARGEST_LOGO) return refuse("is too large");
  let bytes: Uint8Array;
  try {
    bytes = files.bytes(path);
  } catch {
    return refuse("cannot be read");
  }
  return { mediaType: mediaTypeOf(bytes) ?? refuse("is not a picture"), base64: toBase64(bytes) };
}

function mediaTypeOf(bytes: Uint8Array): string | undefined {
  const opening = String.fromCharCode(...bytes.subarray(0, 2000));
  if (opening.startsWith("\u0089PNG")) return "image/png";
  if (opening.startsWith("\u00FF\u00D8")) return "image/jpeg";
  return opening.includes("<svg") ? "image/svg+xml" : undefined;
}
