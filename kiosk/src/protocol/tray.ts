// Generated from centerpiece.tray by ProtocolTypesTest. Do not edit.

export interface AddTrayDice {
    action: "add-tray-dice";
    count: number;
    kind: DieKind;
}

export interface HoldDie {
    action: "hold-die";
    held: boolean;
    index: number | null;
    tray: string;
}

export interface SetTrayDice {
    action: "set-tray-dice";
    count: number;
    kind: DieKind;
}

export interface ThrowTray {
    action: "throw-tray";
    heading: number | null;
    tray: string;
}

export interface TrayDie {
    held: boolean;
    kind: DieKind;
    lie: number;
    thrown: boolean;
    value: number;
}

export interface TrayView {
    dice: TrayDie[];
    heading: number;
    id: string;
    thrownAt: number | null;
    total: number | null;
}

export type DieKind = "COIN" | "D4" | "D6" | "D8" | "D10" | "D12" | "D20" | "D100";

export interface Commands {
    "add-tray-dice": AddTrayDice;
    "hold-die": HoldDie;
    "set-tray-dice": SetTrayDice;
    "throw-tray": ThrowTray;
}

export interface Views {
    "dice-tray": TrayView;
}

export interface Effects {
}
