// Generated from centerpiece.table by ProtocolTypesTest. Do not edit.

export interface AddSeat {
    action: "add-seat";
    name: string;
}

export interface AnswerDm {
    action: "answer-dm";
    approve: boolean;
    code: string;
}

export interface AskToBeDm {
    action: "ask-to-be-dm";
}

export interface DismissNotice {
    action: "dismiss-notice";
}

export interface DoorView {
    hasPin: boolean;
}

export interface EnsureSeat {
    action: "ensure-seat";
    name: string;
}

export interface HealthView {
    notice: string | null;
    saving: boolean;
}

export interface KeyringView {
    mustSetPin: boolean;
    spares: SpareView[];
}

export interface KnocksView {
    codes: string[];
}

export interface KnockView {
    code: string;
}

export interface LeaveSeat {
    action: "leave-seat";
}

export interface LobbyView {
    dmOnline: boolean;
    game: string | null;
    joinUrl: string;
}

export interface LogOutDm {
    action: "log-out-dm";
}

export interface MeView {
    connection: string;
    role: Role;
    seat: string | null;
}

export interface NewNight {
    action: "new-night";
}

export interface ReleasePhone {
    action: "release-phone";
    seat: string;
}

export interface RemoveSeat {
    action: "remove-seat";
    seat: string;
}

export interface RenameSeat {
    action: "rename-seat";
    name: string;
    seat: string;
}

export interface RevokeSpareTable {
    action: "revoke-spare-table";
    spare: string;
}

export interface SeatView {
    hasPhone: boolean;
    id: string;
    name: string;
    number: number;
    online: boolean;
}

export interface SpareView {
    id: string;
    number: number;
}

export interface SwitchGame {
    action: "switch-game";
    game: string | null;
}

export interface TakeSeat {
    action: "take-seat";
    name: string;
}

export type Role = "GUEST" | "PLAYER" | "PROJECTOR" | "SPARE_TABLE" | "TABLE" | "DM" | "DAEMON";

export interface Commands {
    "add-seat": AddSeat;
    "answer-dm": AnswerDm;
    "ask-to-be-dm": AskToBeDm;
    "dismiss-notice": DismissNotice;
    "ensure-seat": EnsureSeat;
    "leave-seat": LeaveSeat;
    "log-out-dm": LogOutDm;
    "new-night": NewNight;
    "release-phone": ReleasePhone;
    "remove-seat": RemoveSeat;
    "rename-seat": RenameSeat;
    "revoke-spare-table": RevokeSpareTable;
    "switch-game": SwitchGame;
    "take-seat": TakeSeat;
}

export interface Views {
    "door": DoorView;
    "health": HealthView;
    "keyring": KeyringView;
    "knock": KnockView;
    "knocks": KnocksView;
    "lobby": LobbyView;
    "me": MeView;
    "seat/": SeatView;
}

export interface Effects {
}
