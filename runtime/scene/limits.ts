export const MOST_FIGURES = 100;
/** Of actions that lead to other actions, by `do` or `offer`. */
export const LONGEST_CHAIN = 100;
/** Of one action's choices, against one target. */
export const MOST_COMBINATIONS = 100_000;
/** Of all that happens between one choice and the next. */
export const MOST_STEPS = 200_000;
