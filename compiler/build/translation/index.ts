import type { Translator } from "../../execute/compilation.js";

/** A language tag in its usual spelling: `pt_br` is `pt-BR`. Undefined for anything else. */
export function localeOf(typed: string): string | undefined {
  const tag = typed.trim().replaceAll("_", "-");
  const isTag = /^[a-z]{2,3}(-[a-z]{4})?(-([a-z]{2}|\d{3}))?$/i.test(tag);
  return isTag ? Intl.getCanonicalLocales(tag)[0] : undefined;
}

/** The `translator` option of `compile`, for a language such as `de`. With none, nothing is loaded. */
export async function loadTranslator(
  language: string | undefined,
): Promise<Translator | undefined> {
  if (language === undefined) return undefined;
  const locale = localeOf(language);
  if (locale === undefined)
    throw new TypeError(`The language must be a tag such as de or pt-BR, and not "${language}".`);
  return (await import("./translator.js")).translatorInto(locale);
}
