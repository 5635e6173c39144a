import { useLayoutEffect, useMemo, useState } from "react";
import { host } from "../host";
import { bridge } from "./bridge";

/** How far a list of images has come. */
export interface PreloadProgress {
  readonly loaded: number;
  readonly failed: number;
  readonly total: number;
  /** Runs from 0 to 1, which it reaches when the list is done. */
  readonly fraction: number;
  /** Every image has loaded or failed. */
  readonly done: boolean;
  /** Why each of the failed images did. */
  readonly errors: readonly string[];
}

/** The host's answer. */
type Counts = Pick<PreloadProgress, "loaded" | "failed" | "errors">;

const NOTHING_YET: Counts = { loaded: 0, failed: 0, errors: [] };

/** Loads images by the names that `src` takes, and keeps them in memory while the component is mounted. */
export function usePreload(names: readonly string[]): PreloadProgress {
  // The list is mostly written inline, so it is compared by its text.
  const list = JSON.stringify(names);
  // A host that cannot preload is not waited for.
  const total = host.__koromo_command ? names.length : 0;
  const [latest, setLatest] = useState<{ list: string; counts: Counts }>();
  useLayoutEffect(() => {
    if (total === 0) return;
    const release = follow(list, total, (counts) => setLatest({ list, counts }));
    return () => {
      release();
      setLatest(undefined);
    };
  }, [list, total]);
  const counts = latest?.list === list ? latest.counts : NOTHING_YET;
  return useMemo(() => {
    const settled = counts.loaded + counts.failed;
    return { ...counts, total, fraction: total === 0 ? 1 : settled / total, done: settled === total };
  }, [counts, total]);
}

/** Has the host hold a list, which is JSON, until the returned function is called. */
function follow(list: string, total: number, onProgress: (counts: Counts) => void): () => void {
  // A list takes the id of its first call, which no other has.
  let id = 0;
  let released = false;
  const ask = (names: string) => {
    const answer = bridge().ask((callId) => {
      id ||= callId;
      host.__koromo_command?.("", id, "preload", names, callId);
    }) as Promise<Counts | null>;
    answer.then((counts) => {
      if (released || counts === null) return;
      onProgress(counts);
      if (counts.loaded + counts.failed < total) ask("[]");
    });
  };
  ask(list);
  return () => {
    released = true;
    host.__koromo_command?.("", id, "release", "{}");
  };
}
