import type { Commands, Effects, Views } from '../protocol';
import type { Words } from '../protocol/table';

export type { Effects, Views };

type NullableKeys<T> = { [K in keyof T]: null extends T[K] ? K : never }[keyof T];

/** What may be null may be left out. `was` has a form's fields as they were when the person began to change them. */
export type Command = {
  [A in keyof Commands]: { action: A } & Omit<Commands[A], NullableKeys<Commands[A]> | 'action'> &
    Partial<Pick<Commands[A], NullableKeys<Commands[A]>>> & { was?: Partial<Commands[A]> };
}[keyof Commands];

/** Keys that take an id, such as `seat/`. */
export type GroupKey = Extract<keyof Views, `${string}/`>;
export type SingleKey = Exclude<keyof Views, GroupKey>;

export type Screen = 'table' | 'player' | 'dm' | 'projector';

export interface Reply {
  ok: boolean;
  reason?: string;
  message?: string;
  /** Why it was refused, or what the result names. */
  words?: Words;
  result?: string;
}

export type Incoming =
  | { type: 'snapshot'; seq: number; build: string; now: number; view: Record<string, unknown> }
  | { type: 'patch'; seq: number; set: Record<string, unknown>; remove?: string[] }
  | { type: 'cue'; cue: { effect: string; words?: Words } }
  | { type: 'beat'; now: number }
  | ({ type: 'reply'; ref?: number } & Reply);
