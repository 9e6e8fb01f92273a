import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { store, stored, useOtherTabs } from "../../shared/storage.js";
import type { Snapshot } from "../data.js";
import { rebased, type Edit } from "./edits.js";

type Edits = Readonly<Record<string, Edit>>;

export interface Disk {
  readonly snapshot: Snapshot;
  readonly connected: boolean;
  /** By path: what is not yet saved, merged with the disk wherever it can be. */
  readonly edits: Edits;
  /** False where the browser would not store them. */
  readonly kept: boolean;
  readonly setEdit: (path: string, change: (edit: Edit | undefined) => Edit | undefined) => void;
}

/** A file's text on disk. One that may be made by saving it reads as empty. */
export function textOnDisk({ project, writable }: Snapshot, path: string): string | undefined {
  return project.texts[path] ?? (writable.includes(path) ? "" : undefined);
}

function allRebased(edits: Edits, snapshot: Snapshot): Edits {
  const entries = Object.entries(edits).flatMap(([path, edit]) => {
    const onDisk = textOnDisk(snapshot, path);
    const next = onDisk === undefined ? edit : rebased(edit, onDisk);
    return next ? [[path, next]] : [];
  });
  return Object.fromEntries(entries);
}

/** Follows the server's files, and keeps the page's edits to them in the browser. */
export function useDisk(first: Snapshot): Disk {
  const key = `edits:${first.project.target}`;
  const [state, setState] = useState<{ snapshot: Snapshot; edits: Edits }>(() => ({
    snapshot: first,
    edits: JSON.parse(stored(key) ?? "{}"),
  }));
  const [connected, setConnected] = useState(true);
  const [kept, setKept] = useState(true);
  const latest = useRef(state);

  function update(snapshot: Snapshot, edits: Edits): void {
    setState((latest.current = { snapshot, edits: allRebased(edits, snapshot) }));
    // An edit that the disk has caught up with must go from storage too, or it would come back.
    const isStored = store(key, JSON.stringify(latest.current.edits));
    setKept(isStored || Object.keys(latest.current.edits).length === 0);
  }

  // The other tab may have seen a newer disk, so its edits are held as they are until this one has.
  useOtherTabs(key, (text) =>
    setState((latest.current = { ...latest.current, edits: JSON.parse(text) })),
  );
  useEffect(() => {
    const events = new EventSource("events");
    events.onmessage = ({ data }: MessageEvent<string>) => {
      const snapshot: Snapshot = JSON.parse(data);
      // The server has been started again, on another ruleset.
      if (snapshot.project.target !== first.project.target) location.reload();
      else update(snapshot, latest.current.edits);
      setConnected(true);
    };
    events.onerror = () => setConnected(false);
  }, []);

  return {
    snapshot: state.snapshot,
    edits: useMemo(() => allRebased(state.edits, state.snapshot), [state]),
    connected,
    kept,
    setEdit(path, change) {
      const { snapshot, edits } = latest.current;
      const { [path]: old, ...others } = allRebased(edits, snapshot);
      const edit = change(old);
      update(snapshot, edit ? { ...others, [path]: edit } : others);
    },
  };
}
