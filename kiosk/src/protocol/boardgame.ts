// Generated from centerpiece.boardgame by ProtocolTypesTest. Do not edit.

export interface AddCategory {
    action: "add-category";
    match: string;
    name: string;
}

export interface AddPlayer {
    action: "add-player";
    match: string;
    spot: Spot;
}

export interface AddPoints {
    action: "add-points";
    match: string;
    player: string;
    points: number;
}

export interface BehindThePin {
}

export interface BreakTie {
    action: "break-tie";
    match: string;
    place: number;
    player: string;
}

export interface Cell {
    line: string;
    points: number | null;
}

export interface ChangeView {
    id: string;
    index: number;
    line: string | null;
    player: string;
    points: number | null;
}

export interface EditPlayer {
    action: "edit-player";
    details: PlayerDetails;
    match: string;
    only: string[] | null;
    player: string;
}

export interface Finish {
    colour: string;
    name: string;
    place: number;
    player: string;
    score: number;
    team: number | null;
    usedMs: number;
}

export interface FinishMatch {
    action: "finish-match";
    date: string;
    match: string;
}

export interface GiveTurn {
    action: "give-turn";
    match: string;
    player: string;
}

export interface KeepScoresSecret {
    action: "keep-scores-secret";
    match: string;
    secret: boolean;
}

export interface KnownGamesView {
    names: string[];
}

export interface MatchEndView {
    finishes: Finish[];
    hidden: number;
}

export interface MatchResult {
    date: string;
    finishes: Finish[];
    id: string;
    name: string;
    number: number;
}

export interface MatchSetup {
    bankSeconds: number;
    categories: string[];
    clock: ClockMode;
    goal: number | null;
    incrementSeconds: number;
    lowestWins: boolean;
    sandSeconds: number;
    scoring: Scoring;
    start: number;
    turnSeconds: number;
}

export interface MatchView {
    drawn: number;
    id: string;
    name: string;
    order: string[];
    secret: boolean;
    setup: MatchSetup;
}

export interface NameMatch {
    action: "name-match";
    match: string;
    name: string;
}

export interface NewMatch {
    action: "new-match";
    ended: boolean | null;
    lineup: Lineup;
    match: string | null;
    players: number | null;
}

export interface PassTurn {
    action: "pass-turn";
    match: string;
    player: string;
    skipped: boolean | null;
}

export interface PlayerDetails {
    name: string;
    out: boolean;
    spot: Spot;
    team: number | null;
}

export interface PlayerView {
    allowedMs: number | null;
    colour: string;
    details: PlayerDetails;
    id: string;
    number: number;
    seat: string | null;
    title: string;
    usedMs: number;
}

export interface RemoveCategory {
    action: "remove-category";
    match: string;
    name: string;
}

export interface RemovePlayer {
    action: "remove-player";
    match: string;
    player: string;
}

export interface RemoveResult extends BehindThePin {
    action: "remove-result";
    finished: string;
}

export interface ReportDate {
    action: "report-date";
    date: string;
}

export interface ResultView {
    result: MatchResult;
}

export interface ResumeMatch {
    action: "resume-match";
    match: string;
}

export interface RevealPlace {
    action: "reveal-place";
    match: string;
    shown: number;
}

export interface ReverseOrder {
    action: "reverse-order";
    match: string;
    reversed: boolean;
}

export interface RewindClock {
    action: "rewind-clock";
    match: string;
}

export interface RunClock {
    action: "run-clock";
    match: string;
    running: boolean;
}

export interface ScoreSheetView {
    lines: string[];
}

export interface ScoreView {
    cells: Cell[];
    counted: number;
    next: string | null;
    place: number | null;
    reached: boolean;
    total: number | null;
}

export interface SeatPlayer {
    action: "seat-player";
    match: string;
    player: string;
    seat: string | null;
}

export interface SetMatchSetup {
    action: "set-match-setup";
    match: string;
    only: string[] | null;
    setup: MatchSetup;
}

export interface Spot {
    x: number;
    y: number;
}

export interface TurnClockView {
    next: string;
    reversed: boolean;
    spentMs: number;
    startedAt: number | null;
    turn: string;
}

export interface UndoChange {
    action: "undo-change";
    change: string;
    match: string;
}

export interface WriteScore {
    action: "write-score";
    line: string;
    match: string;
    player: string;
    points: number;
}

export type ClockMode = "UP" | "TURN" | "CHESS" | "SAND";

export type Lineup = "DRAWN" | "SAME" | "COUNTED";

export type Scoring = "COUNTER" | "ROUNDS" | "CATEGORIES";

export interface Commands {
    "add-category": AddCategory;
    "add-player": AddPlayer;
    "add-points": AddPoints;
    "break-tie": BreakTie;
    "edit-player": EditPlayer;
    "finish-match": FinishMatch;
    "give-turn": GiveTurn;
    "keep-scores-secret": KeepScoresSecret;
    "name-match": NameMatch;
    "new-match": NewMatch;
    "pass-turn": PassTurn;
    "remove-category": RemoveCategory;
    "remove-player": RemovePlayer;
    "remove-result": RemoveResult;
    "report-date": ReportDate;
    "resume-match": ResumeMatch;
    "reveal-place": RevealPlace;
    "reverse-order": ReverseOrder;
    "rewind-clock": RewindClock;
    "run-clock": RunClock;
    "seat-player": SeatPlayer;
    "set-match-setup": SetMatchSetup;
    "undo-change": UndoChange;
    "write-score": WriteScore;
}

export interface Views {
    "change/": ChangeView;
    "finished/": ResultView;
    "known-games": KnownGamesView;
    "match": MatchView;
    "match-end": MatchEndView;
    "player/": PlayerView;
    "score-sheet": ScoreSheetView;
    "score/": ScoreView;
    "turn-clock": TurnClockView;
}

export interface Effects {
}
