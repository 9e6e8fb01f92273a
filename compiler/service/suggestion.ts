export interface Suggestion {
  readonly label: string;
  /** What is put in, where it is not the label. */
  readonly apply?: string;
  readonly detail?: string;
  readonly info?: string;
  /** Set on those that suit the place best, so that they are listed first. */
  readonly boost?: number;
}

/** The suggestions for one place. Each replaces the text from `from` up to the cursor. */
export interface Completion {
  readonly from: number;
  readonly options: readonly Suggestion[];
}
