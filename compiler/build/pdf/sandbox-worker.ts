import { readFileSync, realpathSync } from "node:fs";
import { join, sep } from "node:path";
import { parentPort, workerData } from "node:worker_threads";
import {
  get_font_info as fontInfo,
  initSync,
  TypstCompilerBuilder,
} from "@myriaddreamin/typst-ts-web-compiler";
import type { SandboxAnswer, SandboxRequest, SandboxSetup } from "./sandbox.js";
import { messageOf } from "./typst.js";

interface FontInfo {
  readonly family: string;
  readonly variant: { readonly style: string; readonly weight: number };
}

/** The numbers by which the compiler's methods take their options. */
const [PAGED, PDF, FULL_DIAGNOSTICS] = [0, 1, 3];
const MAIN = "/sheet.typ";

const { module, template, folder, ownFonts, bundledFonts }: SandboxSetup = workerData;

/** Why the template was last refused a file or a package. Typst's own message does not say. */
let refusal: string | undefined;

function refuse(reason: string): never {
  refusal = reason;
  throw new Error(reason);
}

/** A file of the template's folder. A link that leads out of the folder is not one. */
function readOwnFile(path: string): Uint8Array {
  try {
    if (folder !== undefined) {
      const real = realpathSync(join(folder, path));
      if (real.startsWith(join(realpathSync(folder), sep))) return readFileSync(real);
    }
  } catch {
    // A missing file gets the same answer as one outside, so the answer tells nothing of the disk.
  }
  return refuse(`it can read only the files in its own folder, and ${path.slice(1)} is not one`);
}

function styleOf({ variant: { style, weight } }: FontInfo): string {
  return `${weight >= 600 ? "bold" : "regular"} ${style === "normal" ? "upright" : "italic"}`;
}

/** Typst never invents a bold or an italic, so the bundled ones stand in for those a family lacks. */
async function addFonts(builder: TypstCompilerBuilder): Promise<void> {
  for (const file of [...ownFonts, ...bundledFonts]) await builder.add_raw_font(file);
  const faces: FontInfo[] = ownFonts.flatMap((file) => fontInfo(file).info);
  for (const file of bundledFonts) {
    const { info, ...rest } = fontInfo(file);
    const style = styleOf(info[0]);
    if (style === "regular upright") continue;
    for (const family of new Set(faces.map((face) => face.family))) {
      if (!faces.some((face) => face.family === family && styleOf(face) === style))
        await builder.add_lazy_font({ ...rest, info: [{ ...info[0], family }] }, () => file);
    }
  }
}

// Typst asks this thread for the time, and no byte of a PDF may depend on that.
Date.now = () => 0;
// It also logs each refusal with a stack trace, where the user gets a diagnostic.
console.error = () => {};
initSync({ module });
const builder = new TypstCompilerBuilder();
await builder.set_access_model(
  undefined,
  () => 0,
  () => true,
  (path: string) => path,
  readOwnFile,
);
await builder.set_package_registry(undefined, () =>
  refuse("it imports a package. Copy the package's files into its folder, and import those"),
);
await addFonts(builder);
const compiler = await builder.build();
compiler.add_source(MAIN, `#set document(date: none);${template}`);

function answer({ inputs, logo, label }: SandboxRequest): SandboxAnswer<unknown> {
  if (logo) compiler.map_shadow("/logo", logo);
  const world = compiler.snapshot(undefined, MAIN, Object.entries(inputs));
  try {
    const diagnostics: { severity: string; message: string }[] = world.compile(
      PAGED,
      FULL_DIAGNOSTICS,
    ).diagnostics;
    const error = diagnostics.find(({ severity }) => severity === "error");
    if (error) return { problem: refusal ?? error.message };
    return label === undefined
      ? { value: world.get_artifact(PDF, FULL_DIAGNOSTICS).result }
      : { value: JSON.parse(world.query(PAGED, `<${label}>`, "value"))[0] };
  } catch (error) {
    return { problem: messageOf(error) };
  }
}

parentPort?.on("message", (request: SandboxRequest) => parentPort?.postMessage(answer(request)));
