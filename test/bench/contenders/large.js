const RULES = 10_000;
const numbers = Array.from({ length: RULES }, (_, n) => n);
/** Each rule rests on two earlier ones, as in a tree. */
const parents = (n) => [(n - 1) >> 1, n >> 2];

async function skywright() {
  const { compile, memoryFiles } = await import("../../../dist/node.js");
  const rules = numbers.map(
    (n) =>
      `  r${n}:\n    formula: ${
        n === 0
          ? "1"
          : `${parents(n)
              .map((parent) => `r${parent}()`)
              .join(" + ")} + ${n % 7}`
      }`,
  );
  const text = `id: large\ntitle: Large\nrules:\n${rules.join("\n")}\n`;
  return () => {
    const { ruleset, program } = compile("large.yaml", memoryFiles({ "large.yaml": text }));
    return program.run(ruleset.rules.get(`r${RULES - 1}`), {});
  };
}

async function publicodes() {
  const [{ default: Engine }, { parse }] = await Promise.all([
    import("publicodes"),
    import("yaml"),
  ]);
  const text = numbers
    .map(
      (n) =>
        `r${n}:\n  valeur: ${
          n === 0
            ? "1"
            : `${parents(n)
                .map((parent) => `r${parent}`)
                .join(" + ")} + ${n % 7}`
        }`,
    )
    .join("\n");
  // The check for duplicate keys is quadratic, and is not Publicodes's own work.
  return () => new Engine(parse(text, { uniqueKeys: false })).evaluate(`r${RULES - 1}`).nodeValue;
}

export async function run(_work, contender) {
  const answer = await { skywright, publicodes }[contender]();
  const start = performance.now();
  const result = answer();
  return { time: performance.now() - start, results: [result] };
}
