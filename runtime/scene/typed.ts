import type { Option } from "./options.js";

// The types that a package builds its own from.

/** The option from which such a command can be made. */
export type OptionFor<Of> = Of extends { action: infer Action; choices?: infer Choices }
  ? Omit<Option<Action>, "choices"> & {
      readonly choices: { readonly [Key in keyof Choices]: readonly Required<Choices>[Key][] };
    }
  : never;

/** The choices of an action that has none. */
export type NoChoices = Readonly<Record<string, never>>;
