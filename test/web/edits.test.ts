import fc from "fast-check";
import { expect, test } from "vitest";
import { encodedLike } from "../../compiler/build/server/encoding.js";
import { clashesOf, rebased, resolved } from "../../compiler/web/workbench/disk/edits.js";

const file = (words: string) => words.replaceAll(/(\S+) ?/g, "$1\n");
const over = file("a b c d e");

test.each([
  ["far apart", "A b c d e", "a b c d E", "A b c d E"],
  ["on neighbouring lines", "a B c d e", "a b C d e", "a B C d e"],
  ["that add and delete", "x a b c d e", "a b c e", "x a b c e"],
])("edits %s are merged", (_, mine, disk, both) => {
  expect(rebased({ text: file(mine), over }, file(disk))).toEqual({
    text: file(both),
    over: file(disk),
  });
});

test("an edit that has reached the disk is forgotten", () => {
  expect(rebased({ text: file("A b c d e"), over }, file("A b c d E"))).toBeUndefined();
});

test("typing on while a save is under way is no clash", () => {
  const [sent, text] = [file("A b c d e"), file("AA b c d e")];
  expect(rebased({ text, over, sent }, sent)).toEqual({ text, over: sent });
});

test("clashes are settled one at a time, and the rest of both sides is kept", () => {
  const disk = file("1 2 b c d 3 f g H");
  let edit = { text: file("A b C d E f g h"), over: file("a b c d e f g h") };
  expect(rebased(edit, disk)).toBe(edit);
  const [first] = clashesOf(edit, disk);
  expect(first).toMatchObject({ ours: "A\n", theirs: "1\n2\n" });
  edit = rebased(resolved(edit, disk, first, first.ours), disk);
  const [second, third] = clashesOf(edit, disk);
  expect([second.ours, second.theirs, third]).toEqual(["E\n", "3\n", undefined]);
  expect(rebased(resolved(edit, disk, second, second.theirs), disk)).toEqual({
    text: file("A b C d 3 f g H"),
    over: disk,
  });
});

test("whatever the edits, keeping both sides ends with every new line of each", () => {
  const moves = fc.array(fc.constantFrom("keep", "keep", "change", "drop", "add"), {
    minLength: 8,
    maxLength: 8,
  });
  const edited = (who, each) =>
    each.flatMap(
      (move, at) =>
        ({
          keep: `o${at}\n`,
          change: `${who}${at}\n`,
          drop: [],
          add: [`o${at}\n`, `${who}${at}\n`],
        })[move],
    );
  const property = fc.property(moves, moves, (left, right) => {
    const [mine, theirs] = [edited("m", left), edited("t", right)];
    const disk = theirs.join("");
    let edit = rebased({ text: mine.join(""), over: file("o0 o1 o2 o3 o4 o5 o6 o7") }, disk);
    for (let turn = 0; edit && edit.over !== disk && turn < 9; turn++) {
      const [clash] = clashesOf(edit, disk);
      edit = rebased(resolved(edit, disk, clash, clash.ours + clash.theirs), disk);
    }
    expect(edit?.over ?? disk).toBe(disk);
    const added = (lines) => lines.filter((line) => /^[mt]/.test(line)).sort();
    expect(added((edit?.text ?? disk).split(/(?<=\n)/))).toEqual(added([...mine, ...theirs]));
  });
  fc.assert(property, { seed: 1, numRuns: 2000 });
});

const utf16 = (text) => Buffer.from(text, "utf16le");

test.each([
  ["UTF-8", Buffer.from("a\né\n"), Buffer.from("a\nx\né\n")],
  ["a BOM and CRLF", Buffer.from("\uFEFFa\r\né\r\n"), Buffer.from("\uFEFFa\r\nx\r\né\r\n")],
  ["CR", Buffer.from("a\ré\r"), Buffer.from("a\rx\ré\r")],
  ["mixed line ends", Buffer.from("a\r\nb\r\né\n"), Buffer.from("a\r\nx\r\né\n")],
  ["UTF-16", utf16("\uFEFFa\r\né\r\n"), utf16("\uFEFFa\r\nx\r\né\r\n")],
  ["UTF-16BE", utf16("\uFEFFa\né\n").swap16(), utf16("\uFEFFa\nx\né\n").swap16()],
])("a file with %s is saved the same way", (_, before, after) => {
  expect(encodedLike(before, "a\nx\né\n")).toEqual(after);
});
