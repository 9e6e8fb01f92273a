/** A ruleset that provokes each diagnostic about sheets that `compile` can give from one file. */
export const samples: Record<string, string> = {
  "bad-diagram": `
diagrams:
  heights:
    draw: chart
    each: height in 1..3
`,
  "bad-colour": `
style:
  accent: crimson
`,
  "bad-logo": `
style:
  logo: missing.png
`,
};
