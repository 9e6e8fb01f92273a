import { limitMessages } from "./limits.js";

/** Every diagnostic, by its stable code. */
export const catalogue = {
  ...limitMessages,
};

export type Code = keyof typeof catalogue;
export type FactsOf<C extends Code> = Parameters<(typeof catalogue)[C]["word"]>[0];
