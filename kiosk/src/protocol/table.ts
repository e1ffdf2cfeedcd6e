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

export interface ApplianceView {
    showsCode: boolean;
}

export interface Argument {
    number: number | null;
    text: string | null;
    words: Words | null;
}

export interface AskToBeDm {
    action: "ask-to-be-dm";
}

export interface BoxStatus {
    network: NetworkStatus | null;
    parts: Part[];
    serialPorts: string[];
    stick: StickStatus | null;
    update: UpdateStatus | null;
    vitals: Vitals;
}

export interface BoxStatusView {
    status: BoxStatus;
}

export interface BoxView {
    atHome: boolean;
    country: string | null;
    display: Display;
    feel: Feel;
    homeName: string;
    hotspot: Hotspot;
    locked: boolean;
    mayChange: boolean;
    pinTyped: boolean;
    power: Power;
    ring: Ring;
}

export interface DismissNotice {
    action: "dismiss-notice";
}

export interface Display {
    brightness: number;
    quarterTurns: number;
    sound: SoundOutput;
    speakerVolume: number;
}

export interface DoorView {
    choosingPin: boolean;
    hadDm: boolean;
    hasPin: boolean;
}

export interface EnsureSeat {
    action: "ensure-seat";
    name: string;
}

export interface Feel {
    linearMotor: boolean;
    quiet: boolean;
    strength: number;
    volume: number;
}

export interface HealthView {
    notice: string | null;
    saving: boolean;
    words: Words | null;
}

export interface Hotspot {
    channel: number;
    manyDevices: boolean;
    name: string;
    password: string;
}

export interface JoinNetwork {
    action: "join-network";
    name: string;
    password: string | null;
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
    turnedDown: boolean;
}

export interface LeaveSeat {
    action: "leave-seat";
}

export interface LineUpRing {
    action: "line-up-ring";
    first: number;
    quarter: number;
}

export interface LobbyView {
    dmOnline: boolean;
    game: string | null;
    joinUrl: string;
}

export interface LockSettings {
    action: "lock-settings";
    locked: boolean;
}

export interface LogOutDm {
    action: "log-out-dm";
}

export interface MeView {
    connection: string;
    role: Role;
    seat: string | null;
}

export interface NetworkStatus {
    devices: number;
    firmwareFellBack: boolean;
    limit: number | null;
    problem: string | null;
    radio: Radio;
    sharesInternet: boolean;
    strays: number;
}

export interface NewNight {
    action: "new-night";
}

export interface Offer {
    id: string;
    version: string;
}

export interface Part {
    condition: Condition;
    detail: string;
    kind: Kind;
}

export interface ReleasePhone {
    action: "release-phone";
    seat: string;
}

export interface RelockPanel {
    action: "relock-panel";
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

export interface RestartBox {
    action: "restart-box";
}

export interface RestoreHotspot {
    action: "restore-hotspot";
}

export interface RevokeSpareTable {
    action: "revoke-spare-table";
    spare: string;
}

export interface Ring {
    brightness: number;
    clockwise: boolean;
    firstLed: number;
    leds: number;
    port: string | null;
}

export interface ScreenCodeView {
    code: string;
    update: string | null;
    wifiProblem: string | null;
}

export interface SeatView {
    hasPhone: boolean;
    id: string;
    name: string;
    number: number;
    online: boolean;
}

export interface SetCountry {
    action: "set-country";
    country: string;
}

export interface SetDisplay {
    action: "set-display";
    display: Display;
    only: string[] | null;
}

export interface SetFeel {
    action: "set-feel";
    feel: Feel;
    only: string[] | null;
}

export interface SetHotspot {
    action: "set-hotspot";
    hotspot: Hotspot;
    only: string[] | null;
}

export interface SetRing {
    action: "set-ring";
    brightness: number;
    leds: number;
    only: string[] | null;
    port: string | null;
}

export interface ShutDown {
    action: "shut-down";
}

export interface SpareView {
    id: string;
    number: number;
}

export interface StickStatus {
    failed: boolean;
    outcome: string | null;
    percent: number;
    work: Work;
}

export interface SwitchGame {
    action: "switch-game";
    game: string | null;
}

export interface TakeSeat {
    action: "take-seat";
    name: string;
}

export interface TryHardware {
    action: "try-hardware";
    trial: Trial;
}

export interface UpdateStatus {
    offer: Offer | null;
    outcome: string | null;
    running: string;
    signedOnly: boolean;
    stage: Stage;
}

export interface Vitals {
    celsius: number | null;
    freeMegabytes: number;
    hasBacklight: boolean;
    undervoltage: boolean | null;
    untouchable: boolean;
}

export interface WifiView {
    devices: number;
    limit: number | null;
    name: string;
    password: string | null;
    sharesInternet: boolean;
    strays: number;
}

export interface Words {
    args: Argument[];
    id: string;
}

export type Condition = "OK" | "ABSENT" | "FAILED";

export type Kind = "PIEZO" | "MOTOR" | "HAPTICS" | "KNOB" | "RING";

export type Power = "ON" | "RESTARTING" | "SHUTTING_DOWN";

export type Radio = "OFF" | "STARTING" | "HOTSPOT" | "HOME" | "BROKEN";

export type Role = "GUEST" | "PLAYER" | "PROJECTOR" | "SPARE_TABLE" | "TABLE" | "DM" | "DAEMON";

export type SoundOutput = "USB_FIRST" | "HDMI";

export type Stage = "IDLE" | "OFFERED" | "INSTALLING" | "ON_TRIAL";

export type Trial = "BEEP" | "BUZZ" | "LIGHT" | "FIRST_LED" | "QUARTER_LED";

export type Work = "NONE" | "BACKING_UP" | "RESTORING";

export interface Commands {
    "add-seat": AddSeat;
    "answer-dm": AnswerDm;
    "ask-to-be-dm": AskToBeDm;
    "dismiss-notice": DismissNotice;
    "ensure-seat": EnsureSeat;
    "join-network": JoinNetwork;
    "leave-seat": LeaveSeat;
    "line-up-ring": LineUpRing;
    "lock-settings": LockSettings;
    "log-out-dm": LogOutDm;
    "new-night": NewNight;
    "release-phone": ReleasePhone;
    "relock-panel": RelockPanel;
    "remove-seat": RemoveSeat;
    "rename-seat": RenameSeat;
    "restart-box": RestartBox;
    "restore-hotspot": RestoreHotspot;
    "revoke-spare-table": RevokeSpareTable;
    "set-country": SetCountry;
    "set-display": SetDisplay;
    "set-feel": SetFeel;
    "set-hotspot": SetHotspot;
    "set-ring": SetRing;
    "shut-down": ShutDown;
    "switch-game": SwitchGame;
    "take-seat": TakeSeat;
    "try-hardware": TryHardware;
}

export interface Views {
    "appliance": ApplianceView;
    "box": BoxView;
    "box-status": BoxStatusView;
    "door": DoorView;
    "health": HealthView;
    "keyring": KeyringView;
    "knock": KnockView;
    "knocks": KnocksView;
    "lobby": LobbyView;
    "me": MeView;
    "screen-code": ScreenCodeView;
    "seat/": SeatView;
    "wifi": WifiView;
}

export interface Effects {
}
