import { useLayoutEffect } from "react";
import { host } from "../host";

export interface AnnounceOptions {
  /** The player whom the line is for. The default is everyone. */
  readonly player?: number | undefined;
  /** Replaces what is being said of the focus, and may be replaced in its turn. By default the line is spoken whole. */
  readonly interrupt?: boolean | undefined;
}

/** Hands the game a line to speak. */
export function announce(text: string, options?: AnnounceOptions): void {
  host.__koromo_command?.("", 0, "announce", JSON.stringify({ ...options, text }));
}

/** What narration adds to the UI's own labels. A word that is left out is the English that is given here. */
export interface NarrationWords {
  /** A BCP 47 tag, for the game to choose a voice by: `en`. */
  readonly language?: string | undefined;
  /** The name of each role, such as `slider`. An empty one goes unspoken. */
  readonly roles?: Readonly<Record<string, string>> | undefined;
  /** `checked` */
  readonly checked?: string | undefined;
  /** `not checked` */
  readonly unchecked?: string | undefined;
  /** `on` */
  readonly on?: string | undefined;
  /** `off` */
  readonly off?: string | undefined;
  /** `selected` */
  readonly selected?: string | undefined;
  /** `unavailable` */
  readonly disabled?: string | undefined;
  /** `empty` */
  readonly empty?: string | undefined;
  /** `hidden`, for a password and each of its characters. */
  readonly password?: string | undefined;
  /** `space` */
  readonly space?: string | undefined;
  /** `{value} percent` */
  readonly percent?: string | undefined;
  /** `{index} of {count}` */
  readonly position?: string | undefined;
  /** `{text} deleted` */
  readonly deleted?: string | undefined;
  /** `", "`, between what is said of one control. */
  readonly comma?: string | undefined;
  /** `". "`, between that and what is said of the next. */
  readonly stop?: string | undefined;
}

/** Translates narration for the whole UI. The words stay until others are given. */
export function useNarrationWords(words: NarrationWords): void {
  const json = JSON.stringify(words);
  useLayoutEffect(() => host.__koromo_command?.("", 0, "narrationWords", json), [json]);
}
