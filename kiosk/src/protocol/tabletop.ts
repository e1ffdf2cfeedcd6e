// Generated from centerpiece.tabletop by ProtocolTypesTest. Do not edit.

export interface Action extends Checked {
    concentration: boolean;
    effects: ActionEffect[];
    leftToDm: string | null;
    name: string;
    spell: string | null;
    text: string;
    timing: Timing;
    trait: Trait | null;
    uses: Uses | null;
}

export interface ActionEffect extends Checked {
    area: Area | null;
    conditions: ConditionId[];
    damage: Damage[];
    extras: Extras | null;
    half: boolean;
    how: How;
    number: number;
    save: Ability | null;
}

export interface AddAttack {
    action: "add-attack";
    hero: string;
    name: string;
    weapon: WeaponKind;
}

export interface AddBlankScene {
    action: "add-blank-scene";
    cols: number;
    folder: string;
    name: string;
    rows: number;
}

export interface AddCampaign {
    action: "add-campaign";
    name: string;
}

export interface AddCounter {
    action: "add-counter";
    counter: Pool;
    hero: string;
}

export interface AddEffect {
    action: "add-effect";
    rounds: number | null;
    scene: string;
    tokens: string[];
    trait: Trait;
}

export interface AddHandout {
    action: "add-handout";
    image: string | null;
    text: string;
    title: string;
}

export interface AddLight {
    action: "add-light";
    at: Point;
    preset: Preset;
    scene: string;
}

export interface AddParty {
    action: "add-party";
    at: Point;
    scene: string;
}

export interface AddPin {
    action: "add-pin";
    at: Point;
    name: string;
    scene: string;
    style: Style;
}

export interface AddStairs {
    action: "add-stairs";
    at: Point;
    destination: string;
    scene: string;
    to: Point;
}

export interface AddTokens {
    action: "add-tokens";
    at: Point;
    block: StatBlock | null;
    count: number;
    hidden: boolean;
    look: Look;
    rolledHp: boolean | null;
    scene: string;
    stats: Stats;
    token: string | null;
}

export interface AddWalls {
    action: "add-walls";
    corners: Point[];
    kind: Sort;
    scene: string;
}

export interface Aim {
    area: Area;
    effect: "aim";
    from: Point;
    shape: Shape;
    to: Point;
}

export interface AimArea {
    action: "aim-area";
    area: Area;
    at: Point;
    scene: string;
    token: string;
}

export interface AnchorView {
    x: number;
    y: number;
}

export interface AnswerClaim {
    action: "answer-claim";
    approve: boolean;
    hero: string;
    seat: string;
}

export interface AnswerOffer {
    action: "answer-offer";
    called: string;
    faces: number[] | null;
    result: string;
    slot: number | null;
    take: boolean;
    token: string;
}

export interface AnswerReader {
    action: "answer-reader";
    approve: boolean;
    hero: string;
    seat: string;
}

export interface AnswerRoll {
    action: "answer-roll";
    faces: number[] | null;
    mode: RollMode | null;
    result: string;
    scene: string;
    token: string;
}

export interface ApplyResult {
    action: "apply-result";
    result: string;
    scene: string;
    share: Share | null;
}

export interface Area {
    feet: number;
    form: Form;
}

export interface Argument {
    number: number | null;
    text: string | null;
    words: Words | null;
}

export interface AskedView {
    added: string;
    bonus: number;
    id: string;
    mode: RollMode;
    secret: boolean;
    title: string;
}

export interface AskRoll {
    action: "ask-roll";
    condition: ConditionId | null;
    damage: Damage | null;
    dc: number | null;
    faces: number[] | null;
    half: boolean;
    scene: string;
    secret: boolean;
    template: string | null;
    test: D20Test;
    tokens: string[];
}

export interface Attack {
    effect: "attack";
    from: Point | null;
    scene: string;
    target: string;
    to: Point;
    weapon: Weapon;
}

export interface BinnedView {
    campaigns: CampaignView[];
}

export interface BoardView {
    grid: Grid;
    height: number;
    lattice: Lattice;
    pictured: boolean;
    scene: string;
    width: number;
}

export interface BuiltView {
    revision: number;
}

export interface CalibrateMat extends Revisable {
    action: "calibrate-mat";
    calibration: Calibration;
    only: string[] | null;
}

export interface Calibration {
    corners: Point[];
    diagonal: number | null;
    flipped: boolean;
    quarterTurns: number;
    stretch: number;
}

export interface CallInitiative {
    action: "call-initiative";
    scene: string;
}

export interface CampaignView {
    id: string;
    name: string;
    open: boolean;
    scenes: number;
}

export interface CancelDrag {
    action: "cancel-drag";
    tokens: string[];
}

export interface CarryLight {
    action: "carry-light";
    preset: Preset | null;
    scene: string;
    tokens: string[];
}

export interface CaughtView {
    exposed: boolean;
}

export interface Cell {
    col: number;
    row: number;
}

export interface ChangeHp {
    action: "change-hp";
    by: number;
    scene: string;
    tokens: string[];
}

export interface ChangeOwnHp {
    action: "change-own-hp";
    by: number;
}

export interface ChangeResult {
    action: "change-result";
    amount: number | null;
    lands: boolean | null;
    resisted: boolean | null;
    result: string;
    scene: string;
    share: Share | null;
    token: string;
}

export interface CharacterSheet extends Checked {
    attacks: SheetAttack[];
    cls: CharacterClass | null;
    counters: Pool[];
    expertise: Skill[];
    items: string;
    level: number;
    notes: string;
    resistances: DamageType[];
    scores: number[];
    skills: Skill[];
    typed: Typed[];
}

export interface Checked {
}

export interface Claim {
    hero: string;
    seat: string;
}

export interface ClaimHero {
    action: "claim-hero";
    hero: string;
}

export interface ClaimsView {
    claims: Claim[];
}

export interface ClearCondition {
    action: "clear-condition";
    hero: string;
    name: string;
}

export interface ClearOverlays {
    action: "clear-overlays";
}

export interface Coins {
    copper: number;
    gold: number;
    platinum: number;
    silver: number;
}

export interface CombatView {
    elsewhere: boolean;
    next: string | null;
    order: Fighter[];
    turn: Turn;
}

export interface CompanionView {
    usable: Usable[];
}

export interface Condition extends Listed {
    id: ConditionId | null;
    level: number | null;
    name: string;
    rounds: number | null;
}

export interface Contents {
    dwellers: Dwellers[];
    hazards: Hazard[];
    hoards: Hoard[];
    remarks: Remark[];
    rooms: RoomText[];
    story: string;
    title: string;
}

export interface ControlsView {
    blackout: boolean;
    panelFrozen: boolean;
}

export interface Correction {
    now: StatBlock;
    was: StatBlock;
}

export interface CorrectMonsters {
    action: "correct-monsters";
    corrections: Correction[];
    spells: Spell[] | null;
}

export interface D20Test {
    ability: Ability;
    save: boolean;
    skill: Skill | null;
}

export interface Damage extends Checked {
    dice: string;
    type: DamageType | null;
}

export interface Darkvision {
    at: Point;
    reach: number;
}

export interface DeathSaves {
    failures: number;
    successes: number;
}

export interface Defences {
    conditionImmunities: ConditionId[];
    immunities: DamageType[];
    resistances: DamageType[];
    vulnerabilities: DamageType[];
}

export interface Described {
    block: StatBlock;
    look: Look;
}

export interface Detail {
    label: string;
    text: string;
}

export interface Die {
    kept: boolean;
    minus: boolean;
    raisedTo: number | null;
    sides: number;
    value: number;
}

export interface Difficulty {
    high: number;
    low: number;
    moderate: number;
    rating: Rating;
    xp: number;
}

export interface DifficultyView {
    fight: boolean;
    high: number;
    low: number;
    moderate: number;
    rating: Rating;
    xp: number;
}

export interface DiscardCampaign {
    action: "discard-campaign";
    campaign: string;
}

export interface DismissResult {
    action: "dismiss-result";
    result: string;
    scene: string;
}

export interface DmDiceView {
    real: boolean;
}

export interface DoorView {
    from: Point;
    open: boolean;
    to: Point;
}

export interface Doorway {
    from: Point;
    kind: Sort;
    mounting: Mounting;
    opening: number;
    to: Point;
}

export interface DragTokens {
    action: "drag-tokens";
    moves: Move[];
    scene: string;
}

export interface DragView {
    feet: number;
    halt: Halt | null;
    x: number;
    y: number;
}

export interface Draw {
    action: "draw";
    colour: string;
    points: Point[];
    scene: string;
    width: number;
}

export interface DrawingView {
    colour: string;
    order: number;
    owner: string;
    runs: number[][];
    width: number;
}

export interface DropLoot {
    action: "drop-loot";
    scene: string;
    thing: string;
    token: string;
}

export interface Dwellers {
    at: Point;
    count: number;
    creature: string;
    name: string;
}

export interface EditAttack {
    action: "edit-attack";
    called: string;
    damage: string | null;
    hero: string;
    name: string | null;
    toHit: number | null;
    type: DamageType | null;
}

export interface EditHandout extends Revisable {
    action: "edit-handout";
    handout: string;
    image: string | null;
    text: string;
    title: string;
}

export interface EditionView {
    revision: number;
}

export interface EditLight {
    action: "edit-light";
    at: Point | null;
    bright: number | null;
    colour: string | null;
    dim: number | null;
    flickers: boolean | null;
    light: string;
    lit: boolean | null;
    scene: string;
}

export interface EditLook {
    action: "edit-look";
    colour: string | null;
    icon: string | null;
    kind: Kind | null;
    name: string | null;
    portrait: string | null;
    scene: string;
    size: Size | null;
    tokens: string[];
}

export interface EditPin extends Revisable {
    action: "edit-pin";
    at: Point | null;
    name: string | null;
    pin: string;
    scene: string;
    shown: boolean | null;
    style: Style | null;
    text: string | null;
}

export interface EditSheet extends Revisable {
    action: "edit-sheet";
    hero: string;
    only: string[] | null;
    sheet: CharacterSheet;
}

export interface EditSound extends Revisable {
    action: "edit-sound";
    loop: boolean;
    name: string;
    sound: string;
}

export interface EditStats {
    ac: number | null;
    action: "edit-stats";
    hp: number | null;
    initiative: number | null;
    maxHp: number | null;
    scene: string;
    tokens: string[];
}

export interface EditTally {
    action: "edit-tally";
    concentration: string | null;
    pool: string | null;
    scene: string | null;
    spend: number | null;
    temporaryHp: number | null;
    token: string;
}

export interface EditWall {
    action: "edit-wall";
    kind: Sort | null;
    locked: boolean | null;
    open: boolean | null;
    scene: string;
    wall: string;
}

export interface EffectsView {
    ac: number | null;
    effects: EffectView[];
}

export interface EffectView {
    called: string | null;
    escapable: boolean;
    lastRound: number | null;
    marks: string[];
    source: string | null;
    trait: Trait;
}

export interface EndCombat {
    action: "end-combat";
    scene: string;
}

export interface EndOwnTurn {
    action: "end-own-turn";
    from: Turn;
    scene: string;
}

export interface EntranceView {
    at: Point;
}

export interface Erase {
    action: "erase";
    drawings: string[];
    scene: string;
    templates: string[];
}

export interface Extent {
    diagonal: number;
    height: number;
    width: number;
}

export interface Extras extends Checked {
    choice: string | null;
    count: number | null;
    cures: ConditionId[];
    escape: number | null;
    level: number | null;
    modifiers: Modifier[];
    push: number | null;
    range: Range | null;
    rounds: number | null;
    shrugs: Circumstance[];
    spares: Circumstance[];
    trait: Trait | null;
    types: DamageType[];
    until: Until | null;
    ways: Way[];
    worse: ConditionId[];
}

export interface Fact {
    by: string | null;
    gained: ConditionId[];
    number: number;
    to: string | null;
    what: What;
    with: string | null;
}

export interface Fighter {
    acting: boolean;
    colour: string;
    dead: boolean;
    icon: string;
    id: string;
    label: string;
    portrait: string | null;
    score: number | null;
}

export interface Figure {
    key: string;
    value: number;
}

export interface FillFog {
    action: "fill-fog";
    reveal: boolean;
    scene: string;
}

export interface FinishRest {
    action: "finish-rest";
}

export interface FlameView {
    at: Point;
    colour: string;
    flickers: boolean;
}

export interface FogView {
    bits: string | null;
}

export interface ForgetSpell {
    action: "forget-spell";
    called: string;
    hero: string;
}

export interface FormView {
    block: StatBlock;
}

export interface FreezePanel {
    action: "freeze-panel";
    on: boolean;
}

export interface GapView {
    from: Point;
    to: Point;
}

export interface GatherParty {
    action: "gather-party";
    scene: string;
}

export interface Gift {
    effect: "gift";
    what: string;
    words: Words;
}

export interface GiveLoot {
    action: "give-loot";
    hero: string;
    part: Loot | null;
    scene: string;
    token: string;
}

export interface GiveToken {
    action: "give-token";
    hero: string | null;
    scene: string;
    token: string;
}

export interface Glide {
    effect: "glide";
    path: Point[];
    scene: string;
    token: string;
}

export interface Glow {
    bright: number;
    colour: string;
    dim: number;
    flickers: boolean;
}

export interface Grid {
    feet: number;
    offsetX: number;
    offsetY: number;
    shown: boolean;
    size: number;
    snap: boolean;
}

export interface Ground {
    down: Point | null;
    paint: Paint;
    rings: Point[][];
}

export interface GroupEdits {
    action: "group-edits";
    on: boolean;
}

export interface GroupView {
    heroes: string[];
    scene: string;
}

export interface Handout {
    id: string;
    image: string | null;
    text: string;
    title: string;
}

export interface HandoutView {
    handout: Handout;
}

export interface Harm {
    amount: number;
    type: DamageType | null;
}

export interface Hazard {
    at: Point;
    kind: Peril;
    name: string;
}

export interface HeroView {
    cls: string;
    colour: string;
    icon: string;
    id: string;
    locked: boolean;
    name: string;
    order: number;
    seat: string | null;
}

export interface HistoryView {
    redo: string | null;
    redoWords: Words | null;
    undo: string | null;
    undoWords: Words | null;
}

export interface Hoard {
    at: Point;
    gold: number;
    things: string[];
}

export interface HouseRules {
    boxRollsOnly: boolean | null;
    diagonals: Diagonals;
    metres: boolean | null;
    playersDraw: boolean;
}

export interface HouseRulesView {
    rules: HouseRules;
}

export interface Hush {
    effect: "hush";
}

export interface ImportRoster {
    action: "import-roster";
    players: Recruit[];
}

export interface Judged {
    rooms: OfRoom[];
    selection: Difficulty | null;
}

export interface KeepMonsters {
    action: "keep-monsters";
    monsters: Described[];
}

export interface Lattice {
    cols: number;
    rows: number;
    step: number;
    x: number;
    y: number;
}

export interface Layout {
    doorways: Doorway[];
    entrance: Point | null;
    floor: Point[][];
    grounds: Ground[];
    partitions: Point[][];
    pixelsPerCell: number;
    regions: Region[];
    rough: Point[][];
}

export interface LearnSpell {
    action: "learn-spell";
    hero: string;
    spell: Spell;
}

export interface LibraryView {
    everyone: boolean;
    handout: Handout;
    heroes: string[];
}

export interface LiftedView {
    code: string;
}

export interface Light {
    at: Point;
    glow: Glow;
    lit: boolean;
}

export interface LightingView {
    ambient: Ambient;
}

export interface LightTorch {
    action: "light-torch";
    lit: boolean;
    scene: string;
}

export interface LightView {
    id: string;
    light: Light;
}

export interface Listed {
}

export interface LitView {
    colours: Tint[];
    levels: Raster;
    tints: Raster;
}

export interface LockHeroes {
    action: "lock-heroes";
    hero: string | null;
    locked: boolean;
}

export interface LoggedRoll {
    fact: Fact | null;
    id: string;
    number: number;
    real: boolean | null;
    roll: Roll | null;
    shown: boolean;
    text: string | null;
    unread: boolean | null;
    who: string | null;
}

export interface LogView {
    line: LoggedRoll;
    words: Words | null;
}

export interface Longer {
    rounds: number;
    slot: number;
    unheld: boolean | null;
}

export interface Look {
    colour: string;
    icon: string;
    kind: Kind;
    name: string;
    portrait: string | null;
    size: Size;
}

export interface Loot {
    coins: Coins;
    things: string[];
}

export interface LootView {
    id: string;
    loot: Loot;
}

export interface LoudspeakerView {
    ambience: number;
    effects: number;
    media: string | null;
}

export interface MakeWindowsDoors {
    action: "make-windows-doors";
    scene: string;
}

export interface MapPing {
    at: Point;
    colour: string;
    effect: "map-ping";
    scene: string;
}

export interface MarkTokens {
    action: "mark-tokens";
    dead: boolean | null;
    hidden: boolean | null;
    locked: boolean | null;
    scene: string;
    tokens: string[];
}

export interface Mat {
    calibration: Calibration;
    mode: Mode;
}

export interface MatView {
    mat: Mat;
    miniatures: Miniatures;
    pattern: boolean;
}

export interface Measure {
    action: "measure";
    from: Point;
    hand: number;
    scene: string;
    to: Point;
}

export interface Miniatures {
    characters: boolean;
    monsters: boolean;
}

export interface Mixer {
    ambience: number;
    effects: number;
    output: Output;
    paused: boolean;
}

export interface MixerView {
    ambience: string | null;
    battle: string | null;
    connected: boolean;
    mixer: Mixer;
}

export interface Modifier extends Checked {
    amount: string | null;
    condition: ConditionId | null;
    on: Stat[];
    op: Op;
    type: DamageType | null;
    unless: Circumstance[];
    when: Circumstance[];
}

export interface MonsterView {
    hasBlock: boolean;
    id: string;
    look: Look;
    stats: Stats;
}

export interface Move {
    path: Point[];
    token: string;
}

export interface MoveCombatant {
    action: "move-combatant";
    place: number;
    scene: string;
    token: string;
}

export interface MovePlayerToken {
    action: "move-player-token";
    path: Point[];
    scene: string;
    token: string;
}

export interface MoveTokens {
    action: "move-tokens";
    moves: Move[];
    scene: string;
}

export interface MoveWallCorner {
    action: "move-wall-corner";
    from: Point;
    scene: string;
    to: Point;
}

export interface NextTurn {
    action: "next-turn";
    from: Turn;
    scene: string;
}

export interface NoteView {
    id: string;
    revision: number;
    title: string;
}

export interface NudgeTokens {
    action: "nudge-tokens";
    cols: number;
    rows: number;
    scene: string;
    tokens: string[];
}

export interface OfferRow {
    asked: boolean;
    called: string;
    kind: Occasion;
    label: string;
    taken: boolean;
    token: string;
}

export interface OfferScreen {
    action: "offer-screen";
    extent: Extent;
    onBox: boolean;
    pass: string;
}

export interface OfferView {
    called: string;
    kind: Occasion;
    result: string;
}

export interface OfRoom {
    difficulty: Difficulty;
    room: string;
    selected: boolean;
}

export interface OnStairsView {
    alone: boolean;
    destination: string;
    hero: string;
    scene: string;
    stairs: string;
    who: string;
}

export interface OpenCampaign {
    action: "open-campaign";
    campaign: string;
}

export interface Opening {
    at: Point;
    kind: Sort;
}

export interface OpenScene {
    action: "open-scene";
    scene: string;
}

export interface OverlayView {
    handout: string | null;
    personal: boolean;
    until: number;
}

export interface OwnClaimView {
    hero: string;
}

export interface OwnHeroView {
    conditions: Condition[];
    helpless: boolean;
    id: string;
    stats: Stats;
}

export interface OwnRollView {
    thrown: RollView;
}

export interface OwnTurnView {
    mustRoll: boolean;
    target: string | null;
}

export interface PaintFogArea {
    action: "paint-fog-area";
    outline: Point[];
    reveal: boolean;
    scene: string;
}

export interface PaintFogCells {
    action: "paint-fog-cells";
    cells: Cell[];
    reveal: boolean;
    scene: string;
}

export interface PanMat {
    action: "pan-mat";
    scene: string;
    to: Point;
}

export interface Pin {
    at: Point;
    name: string;
    shown: boolean;
    style: Style;
    text: string;
}

export interface PingMap {
    action: "ping-map";
    at: Point;
    scene: string;
}

export interface PinView {
    id: string;
    pin: Pin;
}

export interface PlaceTemplate {
    action: "place-template";
    from: Point;
    scene: string;
    shape: Shape;
    to: Point;
}

export interface PlaceView {
    x: number;
    y: number;
}

export interface Plan {
    cols: number;
    contents: Contents | null;
    entrance: Point | null;
    openings: Opening[];
    props: Prop[];
    rows: number;
    strokes: Stroke[];
    theme: Theme;
}

export interface PlaySound {
    action: "play-sound";
    sound: string;
}

export interface Point {
    x: number;
    y: number;
}

export interface Pool extends Listed {
    most: number;
    name: string;
    refill: Refill;
}

export interface PoolView {
    left: number;
    most: number;
    name: string;
}

export interface PreviousTurn {
    action: "previous-turn";
    from: Turn;
    scene: string;
}

export interface ProjectorView {
    extent: Extent;
}

export interface Prop {
    at: Point;
    kind: PropKind;
    turn: number;
}

export interface Range {
    furthest: number;
    normal: number;
    reach: number;
}

export interface Raster {
    cols: number;
    data: string;
    left: number;
    rows: number;
    step: number;
    top: number;
}

export interface ReadAloud {
    action: "read-aloud";
    text: string;
}

export interface ReaderView {
    byPanel: boolean;
    hero: string;
    news: boolean;
    seat: string;
    withheld: number;
}

export interface ReadWhisper {
    action: "read-whisper";
    log: string;
}

export interface Reasons {
    ac: number | null;
    natural: number | null;
    shrugs: boolean;
    terms: Term[];
}

export interface RecoverCampaign {
    action: "recover-campaign";
    campaign: string | null;
}

export interface Recruit {
    ac: number | null;
    cls: string | null;
    hp: number | null;
    initiative: number | null;
    name: string;
}

export interface Redo {
    action: "redo";
}

export interface Region {
    floor: Point[][];
    seen: Point[][];
}

export interface ReleaseHero {
    action: "release-hero";
}

export interface Remark {
    at: Point;
    name: string;
    text: string;
}

export interface RemoveAttack {
    action: "remove-attack";
    called: string;
    hero: string;
}

export interface RemoveCampaign {
    action: "remove-campaign";
    campaign: string;
}

export interface RemoveCombatant {
    action: "remove-combatant";
    scene: string;
    token: string;
}

export interface RemoveCounter {
    action: "remove-counter";
    hero: string;
    pool: string;
}

export interface RemoveHandout {
    action: "remove-handout";
    handout: string;
}

export interface RemoveHero {
    action: "remove-hero";
    hero: string;
}

export interface RemoveLight {
    action: "remove-light";
    light: string;
    scene: string;
}

export interface RemoveMonster {
    action: "remove-monster";
    monster: string;
}

export interface RemoveNote {
    action: "remove-note";
    note: string;
}

export interface RemovePin {
    action: "remove-pin";
    pin: string;
    scene: string;
}

export interface RemoveRoom {
    action: "remove-room";
    room: string;
    scene: string;
}

export interface RemoveScene {
    action: "remove-scene";
    scene: string;
}

export interface RemoveSound {
    action: "remove-sound";
    sound: string;
}

export interface RemoveStairs {
    action: "remove-stairs";
    stairs: string;
}

export interface RemoveTokens {
    action: "remove-tokens";
    scene: string;
    tokens: string[];
}

export interface RemoveTrap {
    action: "remove-trap";
    scene: string;
    trap: string;
}

export interface RemoveWalls {
    action: "remove-walls";
    scene: string;
    walls: string[];
}

export interface RenameCampaign {
    action: "rename-campaign";
    campaign: string;
    name: string;
}

export interface RenameScene extends Revisable {
    action: "rename-scene";
    folder: string;
    name: string;
    scene: string;
}

export interface Rest {
    action: "rest";
    overnight: boolean;
}

export interface ResultRow {
    ac: number;
    amount: number;
    canResist: boolean;
    conditions: ConditionId[];
    defended: boolean;
    label: string;
    target: Target;
}

export interface ResultView {
    beyond: boolean;
    by: string | null;
    dc: number;
    harms: Harm[];
    how: How;
    id: string;
    leftToDm: string | null;
    name: string;
    offers: OfferRow[];
    order: number;
    purpose: Purpose;
    rows: ResultRow[];
    scene: string;
    secret: boolean;
    test: string | null;
}

export interface Revisable {
}

export interface Roll {
    dice: Die[];
    formula: string;
    label: string | null;
    modifier: number;
    natural: number | null;
    total: number;
    words: Words | null;
}

export interface RollDeathSave {
    action: "roll-death-save";
    faces: number[] | null;
    hero: string;
}

export interface RollDice {
    action: "roll-dice";
    faces: number[] | null;
    formula: string;
    shown: boolean | null;
}

export interface RollInitiative {
    action: "roll-initiative";
    faces: number[] | null;
    scene: string;
    together: boolean | null;
    tokens: string[];
}

export interface RollOwnInitiative {
    action: "roll-own-initiative";
    advantage: boolean;
    bonus: number;
    faces: number[] | null;
    scene: string;
}

export interface RollTest {
    action: "roll-test";
    faces: number[] | null;
    hero: string;
    mode: RollMode | null;
    test: D20Test;
}

export interface RollView {
    id: string;
    roll: Roll;
    since: number;
    until: number;
}

export interface Room {
    name: string;
    notes: string;
    outline: Point[];
}

export interface RoomText {
    name: string;
    notes: string;
    room: string;
}

export interface RoomView {
    id: string;
    room: Room;
}

export interface Ruler {
    colour: string;
    effect: "ruler";
    feet: number;
    from: Point;
    hand: number;
    scene: string;
    to: Point;
}

export interface SaveHero extends Revisable {
    action: "save-hero";
    cls: string;
    hero: string | null;
    name: string;
}

export interface SaveMonster {
    action: "save-monster";
    scene: string;
    token: string;
}

export interface SaveNote extends Revisable {
    action: "save-note";
    note: string | null;
    text: string;
    title: string;
}

export interface SaveRoom extends Revisable {
    action: "save-room";
    name: string;
    notes: string;
    outline: Point[];
    room: string | null;
    scene: string;
}

export interface SaveTrap extends Revisable {
    action: "save-trap";
    from: Point;
    kind: Peril;
    name: string;
    scene: string;
    to: Point;
    trap: string | null;
}

export interface ScarView {
    from: Point;
    kind: Peril;
    to: Point;
}

export interface SceneCardView {
    id: string;
    live: boolean;
    setting: Setting;
}

export interface SceneNoteView {
    text: string;
}

export interface SecretView {
    block: string | null;
    conditions: Condition[];
    exposed: boolean;
    hidden: boolean;
    stats: Stats;
    target: string | null;
}

export interface SeenView {
    ambient: Ambient;
    darkvision: Darkvision[];
    sight: Raster;
}

export interface SendHandout {
    action: "send-handout";
    handout: string;
    hero: string | null;
}

export interface SendInitiative {
    action: "send-initiative";
    hero: string | null;
}

export interface SendTokens {
    action: "send-tokens";
    at: Point | null;
    copy: boolean;
    destination: string;
    scene: string;
    tokens: string[];
}

export interface SensesView {
    darkvision: number | null;
    light: Preset | null;
}

export interface SetAmbience {
    action: "set-ambience";
    scene: string;
    sound: string | null;
}

export interface SetBattleMusic {
    action: "set-battle-music";
    scene: string;
    sound: string | null;
}

export interface SetBlackout {
    action: "set-blackout";
    on: boolean;
}

export interface SetCoins {
    action: "set-coins";
    coins: Coins;
    only: string[] | null;
    scene: string;
    token: string;
}

export interface SetCondition {
    action: "set-condition";
    name: string;
    on: boolean;
    rounds: number | null;
    scene: string;
    tokens: string[];
}

export interface SetDarkvision {
    action: "set-darkvision";
    feet: number | null;
    scene: string;
    tokens: string[];
}

export interface SetDmDice {
    action: "set-dm-dice";
    real: boolean;
}

export interface SetEntrance {
    action: "set-entrance";
    at: Point | null;
    scene: string;
}

export interface SetGrid {
    action: "set-grid";
    grid: Grid;
    only: string[] | null;
    scene: string;
}

export interface SetHabit {
    action: "set-habit";
    called: string;
    habit: Habit;
    hero: string;
}

export interface SetHeroStats {
    ac: number | null;
    action: "set-hero-stats";
    hero: string;
    hp: number | null;
    initiative: number | null;
    maxHp: number | null;
}

export interface SetHouseRules {
    action: "set-house-rules";
    only: string[] | null;
    rules: HouseRules;
}

export interface SetInitiative {
    action: "set-initiative";
    scene: string;
    score: number;
    together: boolean | null;
    token: string;
}

export interface SetLighting {
    action: "set-lighting";
    ambient: Ambient;
    scene: string;
}

export interface SetMatMode {
    action: "set-mat-mode";
    mode: Mode;
}

export interface SetMiniatures {
    action: "set-miniatures";
    miniatures: Miniatures;
    only: string[] | null;
}

export interface SetMixer {
    action: "set-mixer";
    mixer: Mixer;
    only: string[] | null;
}

export interface SetOwnStats {
    ac: number | null;
    action: "set-own-stats";
    hp: number | null;
    maxHp: number | null;
}

export interface SetResistance {
    action: "set-resistance";
    hero: string;
    on: boolean;
    type: DamageType;
}

export interface SetSceneNote extends Revisable {
    action: "set-scene-note";
    scene: string;
    text: string;
}

export interface SetScore {
    ability: Ability;
    action: "set-score";
    hero: string;
    score: number;
}

export interface SetSight {
    action: "set-sight";
    feet: number | null;
    on: boolean;
    only: string[] | null;
    scene: string;
}

export interface SetTarget {
    action: "set-target";
    scene: string;
    target: string | null;
    token: string;
}

export interface Setting {
    folder: string;
    height: number;
    media: string | null;
    name: string;
    width: number;
}

export interface SetTokenNote extends Revisable {
    action: "set-token-note";
    scene: string;
    text: string;
    token: string;
}

export interface SetTokenSight {
    action: "set-token-sight";
    feet: number | null;
    scene: string;
    tokens: string[];
}

export interface ShareCoins {
    action: "share-coins";
    scene: string;
    token: string;
}

export interface SharedFightView {
    scenes: string[];
}

export interface ShareFight {
    action: "share-fight";
    scene: string;
}

export interface SheetAttack extends Checked, Listed {
    damage: string | null;
    name: string;
    toHit: number | null;
    type: DamageType | null;
    weapon: WeaponKind | null;
}

export interface SheetView {
    blank: boolean;
    figures: Figure[];
    modifiers: number[];
    notesShut: boolean;
    passivePerception: number;
    sheet: CharacterSheet;
    usable: Usable[];
    usualHp: number;
}

export interface ShiftCombatant {
    action: "shift-combatant";
    by: number;
    scene: string;
    token: string;
}

export interface ShowGroup {
    action: "show-group";
    scene: string;
}

export interface ShowMatPattern {
    action: "show-mat-pattern";
    on: boolean;
}

export interface ShowRoll {
    action: "show-roll";
    roll: string;
}

export interface ShowRoom {
    action: "show-room";
    room: string;
    scene: string;
    shown: boolean;
}

export interface ShowScene {
    action: "show-scene";
    scene: string;
}

export interface Sight {
    feet: number | null;
    on: boolean;
    tokenFeet: { [index: string]: number };
}

export interface SightView {
    sight: Sight;
}

export interface SignView {
    at: Point;
    name: string;
    style: Style;
}

export interface SkillBonus {
    bonus: number;
    skill: Skill;
}

export interface SoundEffect {
    effect: "sound-effect";
    media: string;
}

export interface SoundView {
    id: string;
    loop: boolean;
    name: string;
}

export interface Spell extends Checked, Listed {
    addsModifier: boolean;
    castingTime: string;
    classes: string[];
    components: string;
    concentration: boolean;
    duration: string;
    effects: ActionEffect[];
    growing: DamageType[] | null;
    growth: string | null;
    id: string;
    leftToDm: string | null;
    level: number;
    longer: Longer[] | null;
    name: string;
    range: string;
    ritual: boolean;
    school: string;
    summary: string;
    summon: Summon | null;
    timing: Timing;
    wider: number | null;
}

export interface SpendHitDie {
    action: "spend-hit-die";
    faces: number[] | null;
    hero: string;
}

export interface SpringTrap {
    action: "spring-trap";
    scene: string;
    sprung: boolean;
    trap: string;
}

export interface Stabilise {
    action: "stabilise";
    hero: string;
}

export interface Stairs {
    one: StairsEnd;
    other: StairsEnd;
}

export interface StairsEnd {
    at: Point;
    scene: string;
}

export interface StairsNews {
    effect: "stairs";
    news: string;
    words: Words;
}

export interface StairsView {
    id: string;
    stairs: Stairs;
}

export interface StatBlock extends Checked {
    ac: number;
    actions: Action[];
    challenge: string;
    defences: Defences;
    details: Detail[];
    hitDice: string | null;
    hp: number;
    initiative: number;
    kind: string;
    legendaryActions: number;
    legendaryResistance: number;
    name: string;
    saves: number[];
    scores: number[];
    skills: SkillBonus[];
    speed: string;
    xp: number;
}

export interface StatBlockView {
    block: StatBlock;
}

export interface Stats {
    ac: number;
    hp: number;
    initiative: number;
    maxHp: number;
}

export interface StepsView {
    at: Point;
}

export interface StockLoot {
    action: "stock-loot";
    scene: string;
    thing: string;
    token: string;
}

export interface StopEffects {
    action: "stop-effects";
}

export interface Stroke {
    paint: Paint;
    points: Point[];
    room: string | null;
    width: number;
}

export interface Summon {
    block: StatBlock;
    icon: string;
}

export interface TakeBack {
    action: "take-back";
}

export interface TakeBackView {
    possible: boolean;
}

export interface TakeForm {
    action: "take-form";
    block: StatBlock;
    look: Look;
    scene: string;
    token: string;
}

export interface TakeStairs {
    action: "take-stairs";
    hero: string | null;
    scene: string;
    stairs: string;
}

export interface TallyView {
    concentration: string | null;
    deathSaves: DeathSaves;
    habits: { [index: string]: Habit };
    pools: PoolView[];
    resting: boolean;
    savedIn: number | null;
    temporaryHp: number;
}

export interface Target extends Listed {
    amount: number | null;
    critical: boolean;
    lands: boolean;
    mode: RollMode;
    reasons: Reasons | null;
    resisted: boolean;
    share: Share;
    token: string;
    total: number | null;
    waiting: boolean;
}

export interface TemplateView {
    colour: string;
    element: Element | null;
    exposed: boolean;
    feet: number;
    from: Point;
    owner: string;
    shape: Shape;
    to: Point;
}

export interface Term {
    amount: string | null;
    name: Words;
    on: Stat;
    op: Op;
    type: DamageType | null;
}

export interface Tint {
    colour: string;
    flickers: boolean;
}

export interface TokenNoteView {
    id: string;
    text: string;
}

export interface TokenView {
    conditions: string[];
    dead: boolean;
    down: boolean;
    health: Health | null;
    keeper: string | null;
    label: string;
    locked: boolean;
    look: Look;
    movable: boolean;
    number: number;
    span: number;
}

export interface TrainSkill {
    action: "train-skill";
    hero: string;
    skill: Skill;
    training: Training;
}

export interface Trait extends Checked {
    auraFeet: number | null;
    modifiers: Modifier[];
    name: string;
    triggers: Trigger[];
}

export interface Trap {
    from: Point;
    kind: Peril;
    name: string;
    sprung: boolean;
    to: Point;
    victim: string | null;
}

export interface TrapSprung {
    at: Point | null;
    effect: "trap";
    kind: Peril;
    news: string | null;
    scene: string;
}

export interface TrapView {
    id: string;
    trap: Trap;
}

export interface TrayView {
    handouts: string[];
    older: number;
}

export interface Trigger extends Checked {
    at: Time;
    damage: Damage | null;
    does: Does;
    stoppedBy: DamageType[];
}

export interface TryEscape {
    action: "try-escape";
    scene: string;
    token: string;
}

export interface Turn {
    active: string | null;
    round: number;
}

export interface Typed extends Listed {
    figure: string;
    value: number;
}

export interface TypeFigure {
    action: "type-figure";
    figure: string;
    hero: string;
    value: number | null;
}

export interface Undo {
    action: "undo";
}

export interface Usable {
    action: Action;
    level: number | null;
}

export interface UseAction {
    action: "use-action";
    at: Point | null;
    called: string;
    effect: number | null;
    faces: number[] | null;
    mode: RollMode | null;
    scene: string;
    slot: number | null;
    token: string;
    tokens: string[] | null;
    type: DamageType | null;
}

export interface UseDoor {
    action: "use-door";
    door: string;
    open: boolean;
    scene: string;
}

export interface Uses {
    count: number;
    per: Per;
    pool: string | null;
}

export interface VitalsView {
    conditions: Condition[];
    dead: boolean;
    stats: Stats;
}

export interface Wall {
    from: Point;
    kind: Sort;
    locked: boolean;
    open: boolean;
    to: Point;
}

export interface WallView {
    wall: Wall;
}

export interface Whisper {
    action: "whisper";
    text: string;
}

export interface Whispered {
    effect: "whisper";
    text: string;
    who: string;
}

export interface Wish {
    cave: boolean;
    seed: number;
    size: Spread;
    stocked: boolean;
}

export interface Words {
    args: Argument[];
    id: string;
}

export interface WriteSheet extends Revisable {
    action: "write-sheet";
    hero: string;
    items: string | null;
    notes: string | null;
}

export type Ability = "STR" | "DEX" | "CON" | "INT" | "WIS" | "CHA";

export type Ambient = "DAY" | "DIM" | "DARK";

export type CharacterClass = "BARBARIAN" | "BARD" | "CLERIC" | "DRUID" | "FIGHTER" | "MONK" | "PALADIN" | "RANGER" | "ROGUE" | "SORCERER" | "WARLOCK" | "WIZARD";

export type Circumstance = "STR" | "DEX" | "CON" | "INT" | "WIS" | "CHA" | "STEALTH" | "CONCENTRATION" | "HURT" | "MAGIC" | "MELEE" | "WEAPON" | "MISSILE" | "TRANSFORMING" | "UNROLLED" | "WITH_ADVANTAGE" | "FIRST_ROUND" | "BLOODIED" | "INCAPACITATED" | "ADJACENT" | "WITHIN_15_FEET" | "SOURCE" | "ALLY_BESIDE" | "FIGHTING" | "OTHER_BLOODIED" | "OTHER_WOUNDED" | "BLINDED" | "HELD" | "SENSES" | "OVER_SMALL" | "OVER_MEDIUM" | "OVER_LARGE" | "OVER_HUGE" | "ABERRATION" | "UNDEAD" | "FIEND" | "CONSTRUCT" | "PLANT" | "OTHERWORLDLY" | "NOT_HUMANOID" | "NOT_BEAST" | "UNCHARMABLE" | "SLEEPLESS";

export type ConditionId = "BLINDED" | "CHARMED" | "DEAFENED" | "EXHAUSTION" | "FRIGHTENED" | "GRAPPLED" | "INCAPACITATED" | "INVISIBLE" | "PARALYZED" | "PETRIFIED" | "POISONED" | "PRONE" | "RESTRAINED" | "STUNNED" | "UNCONSCIOUS";

export type DamageType = "ACID" | "BLUDGEONING" | "COLD" | "FIRE" | "FORCE" | "LIGHTNING" | "NECROTIC" | "PIERCING" | "POISON" | "PSYCHIC" | "RADIANT" | "SLASHING" | "THUNDER";

export type Diagonals = "EQUAL" | "ALTERNATING" | "DOUBLE" | "EXACT";

export type Does = "END" | "WAKE" | "SAVE" | "LAST_SAVE" | "DAMAGE" | "HEAL" | "TEMPORARY_HP" | "STAY_UP" | "SAVE_TO_STAY_UP" | "STAY_ALIVE" | "WORSEN";

export type Element = "FIRE" | "FROST" | "LIGHTNING" | "POISON" | "RADIANCE" | "SHADOW" | "THUNDER" | "MIST" | "WEB" | "ARCANE";

export type Form = "SPHERE" | "EMANATION" | "CUBE" | "CONE" | "LINE" | "CUBE_BESIDE" | "WIDE_LINE";

export type Habit = "ASK" | "ALWAYS" | "NEVER";

export type Halt = "WALL" | "FOG" | "TRAP";

export type Health = "HEALTHY" | "HURT" | "BLOODIED";

export type How = "MELEE" | "RANGED" | "SAVE" | "DAMAGE" | "HEALING" | "TEMPORARY_HP" | "AREA" | "EFFECT";

export type Kind = "PLAYER" | "ENEMY" | "ALLY" | "ITEM";

export type Mode = "FIT" | "FOLLOW" | "LOCKED";

export type Mounting = "PASSAGE" | "OUTER_WALL" | "PARTITION";

export type Occasion = "RIDER" | "GUARD" | "COUNTER" | "OPPORTUNITY" | "RETORT";

export type Op = "ADD" | "ADVANTAGE" | "DISADVANTAGE" | "FORBID" | "CRITICAL" | "RESIST" | "IMMUNE" | "AT_LEAST" | "ARMOUR" | "INSTEAD" | "HALVE" | "DOUBLE" | "EVADE" | "ABSORB" | "DECOYS" | "LEFT_TO_DM";

export type Output = "BOX" | "PROJECTOR" | "SPARE_TABLE" | "DM";

export type Paint = "FLOOR" | "ROUND" | "CAVE" | "WALL" | "ERASE" | "GRASS" | "ROAD" | "WATER" | "LAVA" | "PIT" | "STAIRS";

export type Per = "RECHARGE" | "SHORT_REST" | "DAY" | "ROUND";

export type Peril = "PIT" | "FIRE" | "FLASH";

export type Preset = "CANDLE" | "TORCH" | "LANTERN" | "CAMPFIRE" | "MAGIC";

export type PropKind = "TORCH" | "BRAZIER" | "CAMPFIRE" | "HEARTH" | "CANDLES" | "LANTERN" | "CRYSTALS" | "PILLAR" | "STALAGMITE" | "TREE" | "PINE" | "DEAD_TREE" | "TABLE" | "ROUND_TABLE" | "DESK" | "CHAIR" | "STOOL" | "BENCH" | "THRONE" | "BED" | "BEDROLL" | "BOOKSHELF" | "RUG" | "SMALL_RUG" | "BARREL" | "CRATE" | "CHEST" | "SACKS" | "URNS" | "COINS" | "WEAPON_RACK" | "ANVIL" | "CAULDRON" | "CAGE" | "ALTAR" | "STATUE" | "TOMB" | "SIGIL" | "FOUNTAIN" | "WELL" | "TRAPDOOR" | "SPIRAL_STAIRS" | "BONES" | "RUBBLE" | "WEB" | "ROCK" | "BUSH" | "FLOWERS" | "MUSHROOMS" | "LOG" | "STUMP" | "TENT" | "CART" | "HAY" | "BOAT" | "BRIDGE";

export type Purpose = "WEAPON" | "SPELL" | "CONCENTRATION_SPELL" | "KEEP_CONCENTRATING" | "ASKED" | "TRIGGERED" | "SHAKE_OFF" | "COUNTER" | "OPENING" | "RECHARGE";

export type Rating = "LOW" | "MODERATE" | "HIGH" | "BEYOND";

export type Refill = "TURN" | "RECHARGE" | "SHORT_REST" | "LONG_REST" | "NEVER";

export type RollMode = "NORMAL" | "ADVANTAGE" | "DISADVANTAGE";

export type Shape = "CONE" | "SPHERE" | "LINE" | "CUBE" | "WIDE_LINE";

export type Share = "NONE" | "HALF" | "FULL" | "DOUBLE";

export type Size = "TINY" | "SMALL" | "MEDIUM" | "LARGE" | "HUGE" | "GARGANTUAN";

export type Skill = "ACROBATICS" | "ANIMAL_HANDLING" | "ARCANA" | "ATHLETICS" | "DECEPTION" | "HISTORY" | "INSIGHT" | "INTIMIDATION" | "INVESTIGATION" | "MEDICINE" | "NATURE" | "PERCEPTION" | "PERFORMANCE" | "PERSUASION" | "RELIGION" | "SLEIGHT_OF_HAND" | "STEALTH" | "SURVIVAL";

export type Sort = "WALL" | "DOOR" | "SECRET_DOOR" | "WINDOW";

export type Spread = "SMALL" | "MEDIUM" | "LARGE";

export type Stat = "ATTACK" | "ATTACKED" | "SAVE" | "CHECK" | "DEATH_SAVE" | "AC" | "DAMAGE" | "DAMAGE_TAKEN" | "HEALING" | "TEMPORARY_HP" | "MOVING" | "ACTING" | "REACTING" | "INITIATIVE" | "SPEED" | "MAX_HP" | "OPPORTUNITY" | "PROVOKING";

export type Style = "PIN" | "LABEL";

export type Theme = "DUNGEON" | "CAVE" | "TIMBER" | "OUTDOORS";

export type Time = "TURN_START" | "TURN_END" | "SOURCE_STARTS" | "DAMAGED" | "DAMAGED_BY_SOURCES_SIDE" | "SOURCE_DIES" | "ATTACKS" | "ATTACKED" | "CASTS" | "HARMS" | "DROPS" | "STRUCK" | "HIT_IN_MELEE" | "ENDS";

export type Timing = "TRAIT" | "ACTION" | "BONUS" | "REACTION" | "LEGENDARY";

export type Training = "NONE" | "TRAINED" | "EXPERT";

export type Until = "BEARER_STARTS" | "BEARER_ENDS" | "SOURCE_STARTS" | "SOURCE_ENDS" | "THIS_TURN_ENDS";

export type Way = "MAGIC" | "MISSILE" | "INSTANT" | "SELF" | "AT_ONCE" | "EACH" | "COUNT_GROWS" | "LATER_GROWS" | "FOES_ONLY" | "SPARES_USER" | "UNLESS_INCAPACITATED" | "SAFE_AFTER" | "TIMED_FROM_WORSE" | "BREAK_FREE" | "AFTER_HIT" | "AFTER_ANYWAY" | "REPEATS" | "MOVES" | "MOVES_ONCE_DOWN" | "WHILE_INSIDE" | "STAYS" | "ONLY_LATER" | "ON_ENTERING" | "ON_STARTING_THERE" | "ON_ENDING_THERE" | "AS_TURN_ENDS" | "AS_IT_DIES" | "OBSCURES" | "DARKENS" | "EVERY_TIME" | "REMOTE" | "WHILE_POISONED" | "FRIENDS_ONLY" | "STABILISES" | "REVIVES" | "BREAKS_CONCENTRATION" | "DISPELS" | "DRAINS" | "FEEDS" | "FEEDS_HALF" | "SUMMONS" | "TRANSFORMS" | "COUNTERS" | "RETORT" | "RIDER" | "ANY_WEAPON" | "GUARD";

export type Weapon = "BLADE" | "ARROW" | "SPELL";

export type WeaponKind = "CLUB" | "DAGGER" | "GREATCLUB" | "HANDAXE" | "JAVELIN" | "LIGHT_HAMMER" | "MACE" | "QUARTERSTAFF" | "SICKLE" | "SPEAR" | "DART" | "LIGHT_CROSSBOW" | "SHORTBOW" | "SLING" | "BATTLEAXE" | "FLAIL" | "GLAIVE" | "GREATAXE" | "GREATSWORD" | "HALBERD" | "LANCE" | "LONGSWORD" | "MAUL" | "MORNINGSTAR" | "PIKE" | "RAPIER" | "SCIMITAR" | "SHORTSWORD" | "TRIDENT" | "WARHAMMER" | "WAR_PICK" | "WHIP" | "BLOWGUN" | "HAND_CROSSBOW" | "HEAVY_CROSSBOW" | "LONGBOW" | "MUSKET" | "PISTOL" | "UNARMED_STRIKE";

export type What = "SHORT_REST" | "LONG_REST" | "REGENERATED" | "NOT_REGENERATED" | "STAYED_UP" | "FELL_DESPITE" | "AFFECTED" | "SHOOK_OFF" | "USED" | "RECHARGED" | "STAYED_SPENT" | "KEPT_CONCENTRATION" | "LOST_CONCENTRATION" | "HELPED" | "HEALED" | "ROLLED" | "FAILED" | "SUCCEEDED" | "SAVED_IN_PART" | "LAPSED" | "COUNTERED" | "MISSED" | "HIT" | "HURT";

export interface Commands {
    "add-attack": AddAttack;
    "add-blank-scene": AddBlankScene;
    "add-campaign": AddCampaign;
    "add-counter": AddCounter;
    "add-effect": AddEffect;
    "add-handout": AddHandout;
    "add-light": AddLight;
    "add-party": AddParty;
    "add-pin": AddPin;
    "add-stairs": AddStairs;
    "add-tokens": AddTokens;
    "add-walls": AddWalls;
    "aim-area": AimArea;
    "answer-claim": AnswerClaim;
    "answer-offer": AnswerOffer;
    "answer-reader": AnswerReader;
    "answer-roll": AnswerRoll;
    "apply-result": ApplyResult;
    "ask-roll": AskRoll;
    "calibrate-mat": CalibrateMat;
    "call-initiative": CallInitiative;
    "cancel-drag": CancelDrag;
    "carry-light": CarryLight;
    "change-hp": ChangeHp;
    "change-own-hp": ChangeOwnHp;
    "change-result": ChangeResult;
    "claim-hero": ClaimHero;
    "clear-condition": ClearCondition;
    "clear-overlays": ClearOverlays;
    "correct-monsters": CorrectMonsters;
    "discard-campaign": DiscardCampaign;
    "dismiss-result": DismissResult;
    "drag-tokens": DragTokens;
    "draw": Draw;
    "drop-loot": DropLoot;
    "edit-attack": EditAttack;
    "edit-handout": EditHandout;
    "edit-light": EditLight;
    "edit-look": EditLook;
    "edit-pin": EditPin;
    "edit-sheet": EditSheet;
    "edit-sound": EditSound;
    "edit-stats": EditStats;
    "edit-tally": EditTally;
    "edit-wall": EditWall;
    "end-combat": EndCombat;
    "end-own-turn": EndOwnTurn;
    "erase": Erase;
    "fill-fog": FillFog;
    "finish-rest": FinishRest;
    "forget-spell": ForgetSpell;
    "freeze-panel": FreezePanel;
    "gather-party": GatherParty;
    "give-loot": GiveLoot;
    "give-token": GiveToken;
    "group-edits": GroupEdits;
    "import-roster": ImportRoster;
    "keep-monsters": KeepMonsters;
    "learn-spell": LearnSpell;
    "light-torch": LightTorch;
    "lock-heroes": LockHeroes;
    "make-windows-doors": MakeWindowsDoors;
    "mark-tokens": MarkTokens;
    "measure": Measure;
    "move-combatant": MoveCombatant;
    "move-player-token": MovePlayerToken;
    "move-tokens": MoveTokens;
    "move-wall-corner": MoveWallCorner;
    "next-turn": NextTurn;
    "nudge-tokens": NudgeTokens;
    "offer-screen": OfferScreen;
    "open-campaign": OpenCampaign;
    "open-scene": OpenScene;
    "paint-fog-area": PaintFogArea;
    "paint-fog-cells": PaintFogCells;
    "pan-mat": PanMat;
    "ping-map": PingMap;
    "place-template": PlaceTemplate;
    "play-sound": PlaySound;
    "previous-turn": PreviousTurn;
    "read-aloud": ReadAloud;
    "read-whisper": ReadWhisper;
    "recover-campaign": RecoverCampaign;
    "redo": Redo;
    "release-hero": ReleaseHero;
    "remove-attack": RemoveAttack;
    "remove-campaign": RemoveCampaign;
    "remove-combatant": RemoveCombatant;
    "remove-counter": RemoveCounter;
    "remove-handout": RemoveHandout;
    "remove-hero": RemoveHero;
    "remove-light": RemoveLight;
    "remove-monster": RemoveMonster;
    "remove-note": RemoveNote;
    "remove-pin": RemovePin;
    "remove-room": RemoveRoom;
    "remove-scene": RemoveScene;
    "remove-sound": RemoveSound;
    "remove-stairs": RemoveStairs;
    "remove-tokens": RemoveTokens;
    "remove-trap": RemoveTrap;
    "remove-walls": RemoveWalls;
    "rename-campaign": RenameCampaign;
    "rename-scene": RenameScene;
    "rest": Rest;
    "roll-death-save": RollDeathSave;
    "roll-dice": RollDice;
    "roll-initiative": RollInitiative;
    "roll-own-initiative": RollOwnInitiative;
    "roll-test": RollTest;
    "save-hero": SaveHero;
    "save-monster": SaveMonster;
    "save-note": SaveNote;
    "save-room": SaveRoom;
    "save-trap": SaveTrap;
    "send-handout": SendHandout;
    "send-initiative": SendInitiative;
    "send-tokens": SendTokens;
    "set-ambience": SetAmbience;
    "set-battle-music": SetBattleMusic;
    "set-blackout": SetBlackout;
    "set-coins": SetCoins;
    "set-condition": SetCondition;
    "set-darkvision": SetDarkvision;
    "set-dm-dice": SetDmDice;
    "set-entrance": SetEntrance;
    "set-grid": SetGrid;
    "set-habit": SetHabit;
    "set-hero-stats": SetHeroStats;
    "set-house-rules": SetHouseRules;
    "set-initiative": SetInitiative;
    "set-lighting": SetLighting;
    "set-mat-mode": SetMatMode;
    "set-miniatures": SetMiniatures;
    "set-mixer": SetMixer;
    "set-own-stats": SetOwnStats;
    "set-resistance": SetResistance;
    "set-scene-note": SetSceneNote;
    "set-score": SetScore;
    "set-sight": SetSight;
    "set-target": SetTarget;
    "set-token-note": SetTokenNote;
    "set-token-sight": SetTokenSight;
    "share-coins": ShareCoins;
    "share-fight": ShareFight;
    "shift-combatant": ShiftCombatant;
    "show-group": ShowGroup;
    "show-mat-pattern": ShowMatPattern;
    "show-roll": ShowRoll;
    "show-room": ShowRoom;
    "show-scene": ShowScene;
    "spend-hit-die": SpendHitDie;
    "spring-trap": SpringTrap;
    "stabilise": Stabilise;
    "stock-loot": StockLoot;
    "stop-effects": StopEffects;
    "take-back": TakeBack;
    "take-form": TakeForm;
    "take-stairs": TakeStairs;
    "train-skill": TrainSkill;
    "try-escape": TryEscape;
    "type-figure": TypeFigure;
    "undo": Undo;
    "use-action": UseAction;
    "use-door": UseDoor;
    "whisper": Whisper;
    "write-sheet": WriteSheet;
}

export interface Views {
    "anchor/": AnchorView;
    "asked/": AskedView;
    "binned-campaign": BinnedView;
    "board/": BoardView;
    "built/": BuiltView;
    "campaign/": CampaignView;
    "caught/": CaughtView;
    "claims": ClaimsView;
    "combat/": CombatView;
    "companion/": CompanionView;
    "controls": ControlsView;
    "difficulty": DifficultyView;
    "dm-dice": DmDiceView;
    "door/": DoorView;
    "drag/": DragView;
    "drawing/": DrawingView;
    "edition/": EditionView;
    "effects/": EffectsView;
    "entrance": EntranceView;
    "flame/": FlameView;
    "fog/": FogView;
    "form/": FormView;
    "gap/": GapView;
    "group/": GroupView;
    "handout/": HandoutView;
    "hero/": HeroView;
    "history": HistoryView;
    "house-rules": HouseRulesView;
    "library/": LibraryView;
    "lifted/": LiftedView;
    "light/": LightView;
    "lighting": LightingView;
    "lit/": LitView;
    "log/": LogView;
    "loot/": LootView;
    "loudspeaker": LoudspeakerView;
    "mat": MatView;
    "mixer": MixerView;
    "monster/": MonsterView;
    "note/": NoteView;
    "offer/": OfferView;
    "on-stairs/": OnStairsView;
    "overlay": OverlayView;
    "own-claim": OwnClaimView;
    "own-hero": OwnHeroView;
    "own-roll/": OwnRollView;
    "own-turn": OwnTurnView;
    "pin/": PinView;
    "place/": PlaceView;
    "projector": ProjectorView;
    "reader/": ReaderView;
    "result/": ResultView;
    "roll/": RollView;
    "room/": RoomView;
    "scar/": ScarView;
    "scene-note": SceneNoteView;
    "scene/": SceneCardView;
    "secret/": SecretView;
    "seen/": SeenView;
    "senses/": SensesView;
    "shared-fight": SharedFightView;
    "sheet/": SheetView;
    "sight": SightView;
    "sign/": SignView;
    "sound/": SoundView;
    "stairs/": StairsView;
    "stat-block/": StatBlockView;
    "steps/": StepsView;
    "take-back": TakeBackView;
    "tally/": TallyView;
    "template/": TemplateView;
    "token-note/": TokenNoteView;
    "token/": TokenView;
    "trap/": TrapView;
    "tray": TrayView;
    "vitals/": VitalsView;
    "wall/": WallView;
}

export interface Effects {
    "aim": Aim;
    "attack": Attack;
    "gift": Gift;
    "glide": Glide;
    "hush": Hush;
    "map-ping": MapPing;
    "ruler": Ruler;
    "sound-effect": SoundEffect;
    "stairs": StairsNews;
    "trap": TrapSprung;
    "whisper": Whispered;
}
