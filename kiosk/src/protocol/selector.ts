// Generated from centerpiece.selector by ProtocolTypesTest. Do not edit.

export interface BehindThePin {
}

export interface ClearDrawOrder {
    action: "clear-draw-order";
}

export interface DismissDraw {
    action: "dismiss-draw";
    draw: string;
}

export interface DrawLitView {
    number: number;
}

export interface DrawOptions {
    count: number;
    mode: DrawMode;
    tap: boolean;
}

export interface DrawSpotView {
    x: number;
    y: number;
}

export interface DrawView {
    dismissAfterMs: number | null;
    endsAt: number | null;
    id: string;
    mode: DrawMode;
    phase: Phase;
    prints: PrintView[];
}

export interface Finger {
    finger: number;
    x: number;
    y: number;
}

export interface PrintView {
    finger: number | null;
    grip: Grip;
    number: number;
    place: number;
    seat: string | null;
}

export interface PullUpSelector {
    action: "pull-up-selector";
    up: boolean;
}

export interface SelectorFull {
    effect: "selector-full";
    finger: number;
    limit: number;
}

export interface SelectorSettings {
    accent: string;
    background: string;
    colours: string[];
    lockMs: number;
    maxPlayers: number;
    minSteps: number;
    timerMs: number;
    winnerMs: number;
}

export interface SelectorSettingsView {
    settings: SelectorSettings;
}

export interface SelectorSound {
    effect: "selector-sound";
    pulses: number[];
    tones: Tone[];
    voice: Voice;
}

export interface SelectorView {
    options: DrawOptions;
    order: Turn[];
    pulledUp: boolean;
}

export interface SetDrawOptions {
    action: "set-draw-options";
    only: string[] | null;
    options: DrawOptions;
}

export interface SetPlayerColour extends BehindThePin {
    action: "set-player-colour";
    colour: string;
    number: number;
}

export interface SetSelectorSettings extends BehindThePin {
    action: "set-selector-settings";
    only: string[] | null;
    settings: SelectorSettings | null;
}

export interface Tone {
    fromHz: number;
    lengthMs: number;
    startMs: number;
    toHz: number;
}

export interface TouchCancel {
    action: "touch-cancel";
    finger: number | null;
}

export interface TouchDown {
    action: "touch-down";
    finger: number;
    resting: boolean | null;
    x: number;
    y: number;
}

export interface TouchMove {
    action: "touch-move";
    fingers: Finger[];
}

export interface TouchUp {
    action: "touch-up";
    finger: number;
}

export interface Turn {
    name: string | null;
    number: number;
    x: number;
    y: number;
}

export type DrawMode = "FIRST" | "WINNERS" | "TEAMS" | "ORDER";

export type Grip = "HELD" | "SLIPPING" | "TAPPED" | "SEATED";

export type Phase = "SCREENSAVER" | "COLLECTING" | "LOCKED" | "SELECTING" | "WINNER";

export type Voice = "TOUCH" | "RELEASE" | "LOCK" | "TICK" | "WINNER";

export interface Commands {
    "clear-draw-order": ClearDrawOrder;
    "dismiss-draw": DismissDraw;
    "pull-up-selector": PullUpSelector;
    "set-draw-options": SetDrawOptions;
    "set-player-colour": SetPlayerColour;
    "set-selector-settings": SetSelectorSettings;
    "touch-cancel": TouchCancel;
    "touch-down": TouchDown;
    "touch-move": TouchMove;
    "touch-up": TouchUp;
}

export interface Views {
    "draw": DrawView;
    "draw-lit": DrawLitView;
    "draw-spot/": DrawSpotView;
    "selector": SelectorView;
    "selector-settings": SelectorSettingsView;
}

export interface Effects {
    "selector-full": SelectorFull;
    "selector-sound": SelectorSound;
}
