import { readFile } from "node:fs/promises";
import { resolve } from "node:path";

/** The methods of `yaml`'s lexer and parser whose tokens a caller goes through. */
const ENTRY_POINTS = { lexer: ["lex"], parser: ["next", "end"] };

/**
 * `yaml` passes each token up through several generators, which takes most of the time of a parse.
 * This bundles the same code as plain methods, which put the tokens in an array.
 */
export const eagerYaml = {
  name: "eager yaml",
  setup(bundler) {
    // The Node build of `yaml` also reads process.env for every token.
    bundler.onResolve({ filter: /^yaml$/ }, () => ({
      path: resolve("node_modules/yaml/browser/index.js"),
    }));
    const filter = /yaml[\\/]browser[\\/]dist[\\/]parse[\\/](lexer|parser)\.js$/;
    bundler.onLoad({ filter }, async ({ path }) => ({
      contents: withoutGenerators(await readFile(path, "utf8"), ENTRY_POINTS[filter.exec(path)[1]]),
    }));
  },
};

function withoutGenerators(source, entryPoints) {
  return source.replaceAll(/^ {4}\*(\w+)(\(.*\) \{\n[^]*?\n {4}\})/gm, (method, name, rest) => {
    // This one only joins the others, and can go through their arrays as it is.
    if (name === "parse") return method;
    const plain = rest
      .replaceAll(/\byield\* (?=this\.\w+\()/g, "")
      .replaceAll(/^( *)yield /gm, "$1this.tokens[this.tokens.length] = ");
    const callsEntryPoint = entryPoints.some((entry) => plain.includes(`this.${entry}(`));
    if (/\byield\b/.test(plain) || callsEntryPoint)
      throw new Error(`\`yaml\` yields in a new way in \`${name}\`. Update the patterns above.`);
    return entryPoints.includes(name)
      ? `${name}(a, b) { this.tokens = []; this.${name}Eagerly(a, b); return this.tokens; }\n${name}Eagerly${plain}`
      : name + plain;
  });
}
