import type { Reporter } from "../source/diagnostic.js";
import type { Span } from "../source/span.js";
import { fail } from "../source/stop.js";
import { locator, type Scalar } from "../source/tree.js";
import { adviceOn } from "./advice.js";
import { tokenize, type Token } from "./lexer.js";

/** The parser's place in the tokens of one expression. */
export class Cursor {
  readonly reporter: Reporter;
  readonly #locate: (start: number, end: number) => Span;
  readonly #offset: number;
  readonly #tokens: Token[];
  readonly #end: Token;
  #index = 0;

  constructor(scalar: Scalar, start: number, end: number, reporter: Reporter) {
    this.reporter = reporter;
    this.#locate = locator(scalar);
    this.#offset = start;
    const source = scalar.text.slice(start, end);
    const { length } = source.trimEnd();
    this.#end = { kind: "end", text: "", start: length, end: length };
    this.#tokens = tokenize(source);
    this.#tokens.push(this.#end);
  }

  peek(ahead = 0): Token {
    return this.#tokens[this.#index + ahead] ?? this.#end;
  }

  next(): Token {
    const token = this.peek();
    this.#index++;
    return token;
  }

  at(mark: string, ahead = 0): boolean {
    const token = this.peek(ahead);
    return token.kind === "mark" && token.text === mark;
  }

  take(mark: string): boolean {
    const found = this.at(mark);
    if (found) this.#index++;
    return found;
  }

  expect(mark: string): void {
    if (!this.take(mark)) this.unexpected(`\`${mark}\``);
  }

  /** Whether the next token follows the last with no space between. */
  touching(): boolean {
    return this.#index > 0 && this.peek(-1).end === this.peek().start;
  }

  /** From `first` to the last token taken. */
  spanFrom(first: Token): Span {
    return this.spanOf(first, this.peek(-1));
  }

  spanOf(first: Token, last: Token = first): Span {
    return this.#locate(this.#offset + first.start, this.#offset + last.end);
  }

  /** Whether the next token is a comma squeezed between two numbers, as in `1,500`. */
  atNumberComma(): boolean {
    const [before, after] = [this.peek(-1), this.peek(1)];
    const squeezed = before.end + 1 === after.start;
    return this.at(",") && squeezed && before.kind === "number" && after.kind === "number";
  }

  /** Gives the means to report the comma at hand, now or once more is known. */
  numberComma(): () => never {
    const [before, after] = [this.peek(-1), this.peek(1)];
    const facts = { before: before.text, after: after.text };
    return () => fail(this.reporter, "comma-in-value", this.spanOf(before, after), facts);
  }

  unexpected(wanted: string): never {
    if (this.atNumberComma()) this.numberComma()();
    const token = this.peek();
    const found = token.kind === "end" ? undefined : token.text;
    const advice = adviceOn(this.#tokens, token, wanted);
    return fail(this.reporter, "bad-expression", this.spanOf(token), { wanted, found, advice });
  }
}
