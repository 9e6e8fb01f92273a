/**
 * Each YAML file of the bundled rulesets, by the digest of its text, as the JSON of `Packed`. They
 * are parsed, and checked against the schema, when the package is bundled.
 */
declare const parsed: Readonly<Record<string, string>>;
export default parsed;
