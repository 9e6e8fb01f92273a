import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Block, Run } from "../../sheets/model.js";
import { proseBlocks, proseLine } from "../../sheets/prose.js";

interface ProseProps {
  readonly text: string | undefined;
}

/** A ruleset's Markdown. It becomes elements and text, and is never read as HTML. */
export function Prose({ text }: ProseProps): JSX.Element | null {
  return useMemo(
    () => (text ? <div class="prose">{proseBlocks(text).map(blockOf)}</div> : null),
    [text],
  );
}

export function ProseLine({ text = "" }: ProseProps): JSX.Element {
  return useMemo(() => <>{proseLine(text).map(runOf)}</>, [text]);
}

function blockOf(block: Block): JSX.Element | null {
  if (block.kind !== "list") return "line" in block ? <p>{block.line.map(runOf)}</p> : null;
  const items = block.items.map(({ blocks }) => <li>{blocks.map(blockOf)}</li>);
  return block.start === null ? <ul>{items}</ul> : <ol start={block.start}>{items}</ol>;
}

function runOf({ text, bold, italic, link }: Run): JSX.Element | string {
  const leaning = italic ? <em>{text}</em> : text;
  const styled = bold ? <strong>{leaning}</strong> : leaning;
  if (link === undefined) return styled;
  return (
    <a href={link} target="_blank" rel="noreferrer">
      {styled}
    </a>
  );
}
