import { readFileSync } from "node:fs";
import { Ajv2020 } from "ajv/dist/2020.js";
import standaloneCode from "ajv/dist/standalone/index.js";
import { bundle } from "./notices.js";

/** Compiles the schema ahead of time, which spares every start about 150 ms. */
export async function compileSchema() {
  const ajv = new Ajv2020({
    allErrors: true,
    allowUnionTypes: true,
    ownProperties: true,
    inlineRefs: false,
    messages: false,
    verbose: true,
    strictTypes: false,
    code: { source: true, esm: true },
  });
  const schema = JSON.parse(readFileSync("schema/ruleset.schema.json", "utf8"));
  // Ajv copies its list of errors to add each one, which takes minutes on a file of nothing else.
  const code = standaloneCode(ajv, ajv.compile(schema));
  const contents = code.replaceAll(
    /vErrors\.concat\((\w+\.errors)\)/g,
    "($1.forEach((error) => vErrors.push(error)), vErrors)",
  );
  if (contents === code || contents.includes(".concat("))
    throw new Error("Ajv joins its lists of errors in a new way. Update the pattern above.");
  // Ajv's output calls `require` for its helpers, so it is bundled.
  await bundle({
    stdin: { contents, resolveDir: "." },
    bundle: true,
    format: "esm",
    minify: true,
    outfile: "dist/schema-validator.js",
  });
}
