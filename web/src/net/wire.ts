// Generated from the server's types by web/generate_wire.py. Do not edit.

export interface Ack {
  type: "ack";
  id: string;
}

export interface Act {
  type: "act";
  id: string;
  turn: number;
  action: Action;
}

export interface ActAhead {
  type: "act_ahead";
  id: string;
  turn: number;
  choice: "call" | "check_fold" | null;
  price?: number;
}

export type Action = Call | Check | Compare | Fold | Look | Muck | Raise | Show;

export interface AddAi {
  type: "add_ai";
  id: string;
  level?: "casual" | "standard" | "strong" | null;
  chair?: number | null;
}

export interface Advice {
  move: number;
  played: Action;
  price: number;
  pot_odds: number;
  equity: number | null;
  opponents: number;
  strong: Action | null;
  opens: boolean;
}

export interface Band {
  move: "call" | "compare" | "fold" | "look" | "raise";
  weakest: string;
  strongest: string;
  hands: number;
  mix: Record<string, number>;
}

export interface Began {
  type: "began";
  stacks: number[];
  posts: Post[];
}

export interface BoardDealt {
  type: "board_dealt";
  street: "flop" | "preflop" | "river" | "turn";
  cards: Card[];
}

export interface BurntFaceDown {
  type: "burnt_face_down";
}

export interface Call {
  type: "call";
}

export interface Called {
  type: "called";
  seat: number;
  amount: number;
  all_in: boolean;
}

export type Card = "2c" | "2d" | "2h" | "2s" | "3c" | "3d" | "3h" | "3s" | "4c" | "4d" | "4h" | "4s" | "5c" | "5d" | "5h" | "5s" | "6c" | "6d" | "6h" | "6s" | "7c" | "7d" | "7h" | "7s" | "8c" | "8d" | "8h" | "8s" | "9c" | "9d" | "9h" | "9s" | "Tc" | "Td" | "Th" | "Ts" | "Jc" | "Jd" | "Jh" | "Js" | "Qc" | "Qd" | "Qh" | "Qs" | "Kc" | "Kd" | "Kh" | "Ks" | "Ac" | "Ad" | "Ah" | "As" | "??";

export interface CaughtUp {
  type: "caught_up";
  seq: number;
  turn: Turn | null;
  level: Level | null;
}

export interface Challenged {
  type: "challenged";
  seat: number;
  opponents: number[];
  amount: number;
  won: boolean | null;
}

export interface Chances {
  type: "chances";
  board: number;
  equity: (number | null)[];
}

export interface Chart {
  rows: ChartRow[];
  special: ChartRow[];
}

export interface ChartRow {
  title: Phrase;
  cards: Card[];
  name: Phrase;
}

export interface Chat {
  type: "chat";
  id: string;
  text: string;
}

export interface Check {
  type: "check";
}

export interface Checked {
  type: "checked";
  seat: number;
}

export type ClientMessage = Act | ActAhead | AddAi | Chat | ComeBack | Configure | GiveChips | GiveSeat | Lock | MakeHost | NextHand | Pause | Ping | Prefer | React | Rebuy | Remove | Reveal | Sit | SitOut | Skip | Stand | Start;

export interface Code {
  code: string;
}

export interface Collected {
  type: "collected";
  pots: Pot[];
}

export interface ComeBack {
  type: "come_back";
  id: string;
}

export type Command = Act | ActAhead | AddAi | Chat | ComeBack | Configure | GiveChips | GiveSeat | Lock | MakeHost | NextHand | Pause | Prefer | React | Rebuy | Remove | Reveal | Sit | SitOut | Skip | Stand | Start;

export interface Compare {
  type: "compare";
  seat: number;
}

export interface Compared {
  type: "compared";
  seat: number;
  other: number;
  amount: number;
  loser: number | null;
}

export interface Configure {
  type: "configure";
  id: string;
  settings: Settings;
}

export interface DealtFaceDown {
  type: "dealt_face_down";
  each: number;
}

export interface DealtIn {
  chair: number;
  player: string;
  name: string | Phrase;
  ai: "casual" | "standard" | "strong" | null;
}

export interface DeviceLink {
  code: string;
  path: string;
  url: string;
  seconds: number;
  qr: string;
}

export interface Ended {
  type: "ended";
  stacks: number[];
  settled: boolean;
}

export interface Exploitability {
  independent: number;
  card_removal: number;
}

export interface Failure {
  error: Problem;
}

export interface FileFault {
  type: "fault";
  text: Phrase;
}

export interface FileHand {
  type: "hand";
  hand: Glance;
  phh: string;
}

export interface FileHands {
  hands: (FileHand | FileFault)[];
}

export interface Fold {
  type: "fold";
}

export interface Folded {
  type: "folded";
  seat: number;
}

export type Game = Holdem | ShortDeck | Zhajinhua;

export interface GameForm {
  game: "holdem" | "short-deck" | "zhajinhua";
  most_players: number;
  has_tournament: boolean;
  options: Option[];
  presets: Record<string, Preset>;
  settings: Settings;
}

export interface GameForms {
  games: GameForm[];
}

export interface GiveChips {
  type: "give_chips";
  id: string;
  player: string;
  chips: number;
}

export interface GiveSeat {
  type: "give_seat";
  id: string;
  player: string;
  to: string;
}

export interface Glance {
  game: "holdem" | "short-deck" | "zhajinhua";
  places: number;
  cards: Card[];
  board: Card[];
  pot: number;
  net: number | null;
  winners: (string | Phrase)[];
}

export interface GridAnswer {
  cells: Record<string, Record<string, number>>;
}

export interface GridQuestion {
  game: Holdem | ShortDeck;
  range: string;
}

export interface GuidedHand {
  table: Snapshot;
  steps: GuidedStep[];
  revealed: Revealed;
}

export interface GuidedStep {
  events: HandEvent[];
  text: Phrase;
  turn: Turn | null;
}

export interface HandEnded {
  type: "hand_ended";
  turn: number;
  can_show: number[];
}

export type HandEvent = Chances | HandEnded | Holding | NewHand | Played | Revealed;

export interface HandLink {
  path: string;
  url: string;
}

export interface HandPage {
  hands: HandRow[];
  before: number | null;
  after: number | null;
}

export interface HandRow {
  id: number;
  kind: "friends" | "practice" | "public";
  ended_at: number;
  hand: Glance;
}

export interface HandValue {
  category: string;
  ranks: string;
  cards: Card[];
  strength: number;
  code: string;
}

export interface Hello {
  name?: string | null;
  lang?: "en" | "ja" | "zh";
}

export interface Holdem {
  name: "holdem";
  small_blind?: number;
  big_blind?: number;
  ante?: number;
  big_blind_ante?: number;
  straddle?: number;
  min_bet?: number | null;
  opener?: "after_blinds" | "left_of_button";
  short_call?: "any" | "river";
  mucking?: boolean;
}

export interface Holding {
  type: "holding";
  seat: number;
  cards: Card[];
  value: HandValue | null;
  name: Phrase | null;
}

export type HostCommand = AddAi | Configure | GiveChips | GiveSeat | Lock | MakeHost | Pause | Remove | Start;

export interface JudgeQuestion {
  game: Game;
  hands: string[];
  board?: string;
}

export interface JudgedHand {
  name: Phrase;
  cards: Card[];
}

export interface Judgement {
  hands: JudgedHand[];
  winners: number[];
  reasons: Phrase[];
}

export interface LessonPage {
  hand: GuidedHand;
  next: string | null;
}

export interface Level {
  type: "level";
  number: number;
  game: Game;
  next_game: Game;
  ms: number;
  running: boolean;
}

export interface Lobby {
  rooms: LobbyRoom[];
}

export interface LobbyRoom {
  game: string;
  tier: "beginner" | "high_roller" | "standard";
  stake: number;
  minimum: number;
  buy_in: number;
  seats: number[];
  people: number;
  tables: LobbyTable[];
}

export interface LobbyTable {
  table: string;
  seats: number;
  people: string[];
}

export interface Lock {
  type: "lock";
  id: string;
  locked: boolean;
}

export interface Look {
  type: "look";
}

export interface Looked {
  type: "looked";
  seat: number;
}

export interface MakeHost {
  type: "make_host";
  id: string;
  player: string;
}

export interface Me {
  id: string;
  name: string;
  wallet: number;
  at_tables: number;
  can_refill: boolean;
  tables: TableLink[];
}

export interface Muck {
  type: "muck";
}

export interface Mucked {
  type: "mucked";
  seat: number;
}

export interface NewHand {
  type: "new_hand";
  number: number;
  game: Game;
  seats: DealtIn[];
}

export interface NewName {
  name: string;
}

export interface NextHand {
  type: "next_hand";
  id: string;
}

export interface Notice {
  type: "notice";
  text: Phrase;
}

export interface OddsAnswer {
  equity: number[];
  win: number[];
  tie: number[];
  exact: boolean;
  trials: number | null;
  standard_error: number[];
  compare: number[] | null;
  compare_with: number[][] | null;
  classes: Record<string, number>[];
}

export interface OddsQuestion {
  game: Game;
  players: string[];
  board?: string;
  dead?: string;
}

export interface Offer {
  fold?: boolean;
  check?: boolean;
  call?: number | null;
  all_in?: boolean;
  sizes?: Size[];
  raise_range?: [number, number] | null;
  paid?: number;
  opens?: boolean;
  compare_with?: number[];
  compare_price?: number;
  show?: boolean;
  muck?: boolean;
}

export interface Option {
  name: string;
  kind: "chips" | "choice" | "number" | "steps" | "switch";
  default: unknown;
  least: number;
  choices: (string | number)[];
}

export interface Pause {
  type: "pause";
  id: string;
}

export interface Phrase {
  key: string;
  params: Record<string, unknown>;
}

export interface Ping {
  type: "ping";
}

export interface Played {
  type: "played";
  event: ViewEvent;
  ms?: number;
  timed_out?: boolean;
}

export interface Player {
  id: string;
  name: string | Phrase;
  ai: "casual" | "standard" | "strong" | null;
  chair: number | null;
  chips: number;
  bought_in: number;
  connected: boolean;
  sitting_out: boolean;
  waiting: boolean;
  leaving: boolean;
  chips_due: number;
  banked: number;
  place: number | null;
}

export interface Pong {
  type: "pong";
}

export interface Post {
  seat: number;
  kind: "ante" | "big_blind" | "button_blind" | "dead" | "late_blind" | "small_blind" | "straddle";
  amount: number;
}

export interface Posted {
  type: "posted";
  seat: number;
  kind: "ante" | "big_blind" | "button_blind" | "dead" | "late_blind" | "small_blind" | "straddle";
  amount: number;
  all_in: boolean;
}

export interface Pot {
  amount: number;
  seats: number[];
}

export interface Practice {
  game: "holdem" | "short-deck" | "zhajinhua";
}

export interface Prefer {
  type: "prefer";
  id: string;
  top_up?: boolean | null;
  auto_muck?: boolean | null;
}

export interface Preset {
  game: "holdem" | "short-deck" | "zhajinhua";
  rules: Record<string, unknown>;
  seats: number | null;
}

export interface Problem {
  code: string;
  params: Record<string, unknown>;
  message: string;
}

export type PublicEvent = Began | BoardDealt | Called | Challenged | Checked | Collected | Compared | Ended | Folded | Looked | Mucked | Posted | Raised | Returned | RoundBegan | ShowdownBegan | Showed | Won;

export interface QuickSeat {
  game: "holdem" | "short-deck" | "zhajinhua";
  tier?: "beginner" | "high_roller" | "standard" | null;
  seats?: number | null;
  buy_in?: number | null;
}

export interface Raise {
  type: "raise";
  to: number;
}

export interface Raised {
  type: "raised";
  seat: number;
  to: number;
  amount: number;
  all_in: boolean;
  is_bet: boolean;
}

export interface React {
  type: "react";
  id: string;
  reaction: "angry" | "clap" | "cry" | "fire" | "laugh" | "thanks" | "think" | "wow";
}

export interface Reacted {
  type: "reacted";
  player: string;
  reaction: "angry" | "clap" | "cry" | "fire" | "laugh" | "thanks" | "think" | "wow";
}

export interface Rebuy {
  type: "rebuy";
  id: string;
}

export interface Refused {
  type: "error";
  code: string;
  params: Record<string, unknown>;
  id: string | null;
}

export interface Remove {
  type: "remove";
  id: string;
  player: string;
}

export interface Replay {
  snapshot: Snapshot;
  places: number;
  rake: number;
  seat: number | null;
  phh: string;
  pokerstars: string | null;
}

export interface Results {
  totals: Totals[];
  curve: [number, number][];
}

export interface Returned {
  type: "returned";
  seat: number;
  amount: number;
}

export interface Reveal {
  type: "reveal";
  id: string;
}

export interface Revealed {
  type: "revealed";
  hands: Holding[];
  why: Phrase[];
}

export interface Room {
  type: "room";
  status: "finished" | "new" | "paused" | "playing" | "waiting";
  players: Player[];
  host: string | null;
  locked: boolean;
}

export interface RoundBegan {
  type: "round_began";
  round: number;
}

export interface Said {
  type: "said";
  player: string;
  name: string | Phrase;
  text: string;
}

export interface Saw {
  type: "saw";
  seat: number;
  cards: Card[];
  hand: HandValue | null;
}

export interface SawTripsBeaten {
  type: "saw_trips_beaten";
  seat: number;
  other: number;
}

export type ServerMessage = Ack | CaughtUp | Pong | Refused | Snapshot | Stalled | Update | Yours;

export interface Settings {
  game: Game;
  chairs?: number;
  chips?: number;
  clock?: number | null;
  time_bank?: number;
  ai_fill?: boolean;
  ai_level?: "casual" | "standard" | "strong";
  tournament?: Tournament | null;
}

export interface Setup {
  type: "setup";
  kind: "friends" | "practice" | "public";
  tier: "beginner" | "high_roller" | "standard" | null;
  settings: Settings;
  ranking: string[];
  least_stack: number;
  upcoming: Settings | null;
}

export interface ShortDeck {
  name: "short-deck";
  ante?: number;
  button_blind?: number | null;
  min_bet?: number | null;
  trips_beat_straight?: boolean;
  fixed_entry?: number;
}

export interface Show {
  type: "show";
}

export interface ShowdownBegan {
  type: "showdown_began";
  reason: "all_in" | "cap" | "river" | "rounds";
}

export interface Showed {
  type: "showed";
  seat: number;
  cards: Card[];
  hand: HandValue | null;
}

export interface Sit {
  type: "sit";
  id: string;
  chair?: number | null;
  buy_in?: number | null;
}

export interface SitOut {
  type: "sit_out";
  id: string;
}

export interface Size {
  label: "all_in" | "half" | "least" | "pot" | "third" | "two_thirds" | "unit";
  to: number;
  price: number;
}

export interface Skip {
  type: "skip";
  id: string;
}

export interface Snapshot {
  type: "snapshot";
  seq: number;
  you: string | null;
  setup: Setup;
  room: Room;
  hand: HandEvent[];
  turn: Turn | null;
  level: Level | null;
  chat: Said[];
}

export interface SolvedTurn {
  round: number;
  seat: number;
  unit: number;
  opponent_seen: boolean;
  frequency: number;
  blind: Record<string, number>;
  seen: Band[];
}

export interface Stalled {
  type: "stalled";
  stalled: boolean;
}

export interface Stand {
  type: "stand";
  id: string;
}

export interface Start {
  type: "start";
  id: string;
}

export interface Study {
  chart: Chart;
  lessons: string[];
  solution: Summary | null;
}

export interface StudyQuestion {
  game: Game;
}

export interface Summary {
  nodes: number;
  value: number;
  exploitability: Exploitability;
  turns: SolvedTurn[];
}

export type TableEvent = Chances | HandEnded | Holding | Level | NewHand | Notice | Played | Reacted | Revealed | Room | Said | Setup | Turn;

export interface TableLink {
  table: string;
  kind: "friends" | "practice" | "public";
  game: string;
  path: string;
  url: string;
  code: string | null;
}

export interface Totals {
  game: "holdem" | "short-deck" | "zhajinhua";
  hands: number;
  net: number;
  vpip: number;
  preflop_raise: number;
  showdown: number;
  showdown_won: number;
  rounds: number;
  blind_rounds: number;
  compares: number;
  compares_won: number;
}

export interface Tournament {
  level_seconds?: number;
}

export interface Turn {
  type: "turn";
  turn: number;
  seat: number;
  offer: Offer;
  prices: (number | null)[];
  can_look: number[];
  wait_ms: number;
  ms: number | null;
  full_ms: number | null;
  bank_ms: number;
}

export interface Update {
  type: "update";
  seq: number;
  events: TableEvent[];
}

export type ViewEvent = Began | BoardDealt | BurntFaceDown | Called | Challenged | Checked | Collected | Compared | DealtFaceDown | Ended | Folded | Looked | Mucked | Posted | Raised | Returned | RoundBegan | Saw | SawTripsBeaten | ShowdownBegan | Showed | Won;

export interface Won {
  type: "won";
  seat: number;
  amount: number;
  pot: number;
  hand: HandValue | null;
}

export interface Yours {
  type: "yours";
  top_up: boolean;
  auto_muck: boolean;
  ahead: "call" | "check_fold" | null;
}

export interface Zhajinhua {
  name: "zhajinhua";
  ante?: number;
  units?: number[];
  max_rounds?: number;
  cap?: number;
  compare_from?: number;
  compare_cost?: 1 | 2;
  blind_rounds?: number;
  a23?: "lowest" | "second";
  rule_235?: "aces" | "off" | "trips";
}
