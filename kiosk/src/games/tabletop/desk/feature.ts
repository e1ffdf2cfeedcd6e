import type { Component } from 'svelte';
import type { GroupKey } from '../../../link/messages';
import type { Board } from '../board/board';
import type { Layer, Tool } from '../board/parts';
import type { Desk } from './desk.svelte';

interface DmTool {
  id: string;
  label: string;
  key: string;
  icon: Component<{ size?: number }>;
  hint?: string;
  make(board: Board, desk: Desk): Tool;
  /** Shown over the map while the tool is in hand. */
  options?: Component;
  /** The rail has a rule above it. */
  startsGroup?: boolean;
  /** Its button is elsewhere. */
  offRail?: boolean;
}

interface DrawerTab {
  title: string;
  icon: Component<{ size?: number }>;
  page: Component;
  /** Tabs are sorted by it. */
  place: number;
}

/** Something that a token can hold, which is shown under its note. */
export interface Holding {
  /** The views that have it, by token. */
  key: GroupKey;
  part: Component<{ token: string }>;
}

/** What a feature adds to the DM's page. */
export interface Feature {
  tools?: DmTool[];
  tabs?: DrawerTab[];
  /** Over those that every screen has. */
  layers?: ((board: Board) => Layer)[];
  holdings?: Holding[];
  /** Always mounted. */
  dialogs?: Component;
}
