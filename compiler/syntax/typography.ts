const PLAIN_FORMS: Readonly<Record<string, string>> = {
  "×": "*",
  "·": "*",
  "÷": "/",
  "⁄": "/",
  "≥": ">=",
  "≤": "<=",
  "≠": "!=",
  "…": "..",
};

/** Text with the marks that word processors and PDFs use put back to the keyboard's. */
export function plainMarks(text: string): string {
  if (!/[^ -~]/.test(text)) return text;
  return text.replaceAll(/[^ -~]/g, (mark) => {
    if (/[\p{Pd}−]/u.test(mark)) return "-";
    return /\s/.test(mark) ? " " : /\p{Cf}/u.test(mark) ? "" : (PLAIN_FORMS[mark] ?? mark);
  });
}

/** A number with no sign: `2`, `08`, `.5`, `1e6`, `½` or `1½`. */
export const UNSIGNED_NUMBER = String.raw`\d* ?[¼-¾⅐-⅞]|(?:\d+(?:\.\d+)?|\.\d+)(?:[eE][+-]?\d+)?`;

/** The value of text that matches `UNSIGNED_NUMBER`. */
export function unsignedValue(text: string): number {
  if (!/[¼-¾⅐-⅞]$/.test(text)) return Number(text);
  const parts = text.slice(-1).normalize("NFKD").split("⁄");
  const [above, below] = [Number(parts[0]), Number(parts[1])];
  return (Number(text.slice(0, -1)) * below + above) / below;
}

/** `Light Fog` as a name: `light_fog`. */
export function asName(text: string): string {
  return plainMarks(text).trim().toLowerCase().replaceAll(/[ -]+/g, "_");
}
