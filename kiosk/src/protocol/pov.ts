// Generated from centerpiece.pov by ProtocolTypesTest. Do not edit.

export interface AddCard extends BehindThePin {
    action: "add-card";
    card: PovCard;
    deck: string;
}

export interface Argument {
    number: number | null;
    text: string | null;
    words: Words | null;
}

export interface BanCard extends BehindThePin {
    action: "ban-card";
    banned: boolean;
    card: PovCard;
}

export interface BehindThePin {
}

export interface CallEnd {
    action: "call-end";
    end: End;
    round: string;
}

export interface ChooseCard {
    action: "choose-card";
    index: number;
    round: string;
}

export interface ChooseDeck extends BehindThePin {
    action: "choose-deck";
    deck: string;
}

export interface ClearPov {
    action: "clear-pov";
    round: string;
}

export interface DeckView {
    cards: number;
    id: string;
    name: string;
    shipped: boolean;
    unseen: number;
}

export interface EndPov {
    action: "end-pov";
    round: string;
}

export interface GiveClue {
    action: "give-clue";
    clue: string;
    round: string;
}

export interface HoldLid {
    action: "hold-lid";
    open: boolean;
    round: string;
}

export interface LockNeedle {
    action: "lock-needle";
    round: string;
}

export interface NextPovRound {
    action: "next-pov-round";
    round: string;
}

export interface OpenLid {
    action: "open-lid";
    round: string;
}

export interface Played {
    bullseye: boolean;
    call: End | null;
    callPoints: number;
    card: PovCard;
    clue: string;
    guess: number;
    owner: string;
    points: number;
    target: number;
    team: number;
}

export interface PovCard {
    left: string;
    right: string;
}

export interface PovDecksView {
    banned: PovCard[];
    chosen: string;
    decks: DeckView[];
}

export interface PovEndView {
    before: number[];
    rounds: Played[];
    verdict: string | null;
    winner: number | null;
}

export interface PovMatchView {
    decided: boolean;
    goal: number | null;
    mode: PovMode;
    next: number;
    scores: number[];
    teams: string[][];
    turnsLeft: number;
}

export interface PovMovesView {
    moves: Move[];
}

export interface PovNeedleView {
    hand: string | null;
    notch: number;
    seat: string | null;
}

export interface PovQueueView {
    ready: string[];
    writing: string[];
}

export interface PovRoundView {
    call: End | null;
    cards: PovCard[];
    clue: string;
    id: string;
    owner: string | null;
    peeking: boolean;
    result: Played | null;
    stage: Stage;
    team: number;
}

export interface PovSetupView {
    drawObstacle: string | null;
    drawObstacleWords: Words | null;
    mode: PovMode;
    obstacle: string | null;
    obstacleWords: Words | null;
    teams: string[][];
}

export interface PovTargetView {
    target: number | null;
    wedges: Wedge[];
}

export interface RemoveDeck extends BehindThePin {
    action: "remove-deck";
    deck: string;
}

export interface SeatNeedle {
    action: "seat-needle";
    notch: number;
    round: string;
}

export interface SetPovMode {
    action: "set-pov-mode";
    mode: PovMode;
}

export interface SetPovTeam {
    action: "set-pov-team";
    seat: string;
    team: number;
}

export interface SkipOwner {
    action: "skip-owner";
    round: string;
}

export interface StartPov {
    action: "start-pov";
    draw: boolean;
}

export interface TurnNeedle {
    action: "turn-needle";
    notch: number;
    round: string;
}

export interface Wedge {
    from: number;
    points: number;
    to: number;
}

export interface Words {
    args: Argument[];
    id: string;
}

export type End = "LEFT" | "RIGHT";

export type Move = "BEGIN" | "CHOOSE" | "PEEK" | "CLUE" | "TURN" | "CALL" | "OPEN" | "NEXT" | "SKIP";

export type PovMode = "TEAMS" | "TOGETHER" | "FREE" | "EVERYONE";

export type Stage = "WRITE" | "CHOOSE" | "CLUE" | "GUESS" | "CALL" | "REVEAL" | "SCORED" | "OVER";

export interface Commands {
    "add-card": AddCard;
    "ban-card": BanCard;
    "call-end": CallEnd;
    "choose-card": ChooseCard;
    "choose-deck": ChooseDeck;
    "clear-pov": ClearPov;
    "end-pov": EndPov;
    "give-clue": GiveClue;
    "hold-lid": HoldLid;
    "lock-needle": LockNeedle;
    "next-pov-round": NextPovRound;
    "open-lid": OpenLid;
    "remove-deck": RemoveDeck;
    "seat-needle": SeatNeedle;
    "set-pov-mode": SetPovMode;
    "set-pov-team": SetPovTeam;
    "skip-owner": SkipOwner;
    "start-pov": StartPov;
    "turn-needle": TurnNeedle;
}

export interface Views {
    "pov-decks": PovDecksView;
    "pov-end": PovEndView;
    "pov-match": PovMatchView;
    "pov-moves": PovMovesView;
    "pov-needle": PovNeedleView;
    "pov-queue": PovQueueView;
    "pov-round": PovRoundView;
    "pov-setup": PovSetupView;
    "pov-target": PovTargetView;
}

export interface Effects {
}
