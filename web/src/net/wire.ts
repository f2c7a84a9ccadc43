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
  choice: "call" | "call_to_end" | "check_fold" | null;
  price?: number;
}

export type Action = Call | Check | Compare | Fold | Look | Muck | Raise | Show;

export interface AddAi {
  type: "add_ai";
  id: string;
  level?: "casual" | "standard" | "strong" | null;
  chair?: number | null;
}

export interface AddTime {
  type: "add_time";
  seconds: number;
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
  grade: "best" | "blunder" | "good" | "inaccuracy" | "mistake" | null;
  sentence: Phrase;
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

export interface BlindLevel {
  small_blind?: number | null;
  big_blind?: number | null;
  ante?: number | null;
  big_blind_ante?: number | null;
  button_blind?: number | null;
  seconds?: number | null;
  break_seconds?: number;
}

export interface BoardDealt {
  type: "board_dealt";
  street: "flop" | "preflop" | "river" | "turn";
  cards: Card[];
  run?: number;
}

export interface BoardEntrant {
  id: string;
  name: string | Phrase;
  entries: number;
  table: number | null;
  chair: number | null;
  place: number | null;
  may_reenter: boolean;
}

export interface BombPot {
  every?: number | null;
  ante?: number;
}

export interface BonusPaid {
  type: "bonus_paid";
  seat: number;
  winner: number;
  amount: number;
}

export interface BurntFaceDown {
  type: "burnt_face_down";
}

export interface Call {
  type: "call";
}

export interface CallBombPot {
  type: "call_bomb_pot";
  id: string;
  called?: boolean;
}

export interface Called {
  type: "called";
  seat: number;
  amount: number;
  all_in: boolean;
}

export type Card = "2c" | "2d" | "2h" | "2s" | "3c" | "3d" | "3h" | "3s" | "4c" | "4d" | "4h" | "4s" | "5c" | "5d" | "5h" | "5s" | "6c" | "6d" | "6h" | "6s" | "7c" | "7d" | "7h" | "7s" | "8c" | "8d" | "8h" | "8s" | "9c" | "9d" | "9h" | "9s" | "Tc" | "Td" | "Th" | "Ts" | "Jc" | "Jd" | "Jh" | "Js" | "Qc" | "Qd" | "Qh" | "Qs" | "Kc" | "Kd" | "Kh" | "Ks" | "Ac" | "Ad" | "Ah" | "As" | "??";

export interface Career {
  game: "holdem" | "short-deck" | "zhajinhua";
  has_played: boolean;
  best_hands: Highlight[];
  biggest_pots: Highlight[];
  tournaments: TournamentRecord;
  accuracy: DayAccuracy[];
  rivals: Rivalry[];
  is_counting: boolean;
}

export interface CaughtUp {
  type: "caught_up";
  seq: number;
  turn: Turn | null;
  level: Level | null;
  runs_asked: RunsAsked | null;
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
  run: number;
}

export interface ChangePlan {
  type: "change_plan";
  plan: EventPlan;
}

export interface Chart {
  rows: ChartRow[];
  special: ChartRow[];
}

export interface ChartRow {
  title: Phrase;
  cards: Card[];
  name: Phrase;
  bonus: number;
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

export interface ChosenEntrant {
  player: string;
}

export type ClientMessage = Act | ActAhead | AddAi | CallBombPot | Chat | ComeBack | Configure | EndMatch | GiveChips | GiveSeat | HuntRabbit | Lock | MakeHost | NextHand | Pause | Ping | Prefer | QuickChat | React | Rebuy | Remove | Reveal | RunIt | Sit | SitOut | Skip | Stand | Start | TakeChips;

export interface ClockLink {
  code: string;
  path: string;
  url: string;
}

export interface ClubCode {
  code: string;
  path: string;
  url: string;
  qr: string;
}

export interface ClubJoining {
  code: string;
  name?: string | null;
}

export interface ClubMeeting {
  id: string;
  title: string;
  starts_at: number;
  minutes: number;
  place: string;
  note: string;
  revision: number;
  replies: Record<string, "maybe" | "no" | "yes">;
}

export interface ClubMember {
  id: string;
  name: string | null;
  role: "combined" | "former" | "guest" | "host" | "member" | "owner";
}

export interface ClubPage {
  id: string;
  name: string;
  path: string;
  you: string;
  role: "combined" | "former" | "guest" | "host" | "member" | "owner";
  has_recovery_code: boolean;
  members: ClubMember[];
  meetings: ClubMeeting[];
  tables: ClubTable[];
  rules: SavedRules[];
  seasons: ClubSeason[];
}

export interface ClubPlace {
  member: string;
  place: number;
  net?: number;
}

export interface ClubRecovery {
  code: string;
  combine?: boolean;
}

export interface ClubResult {
  id: string;
  version: string;
  season: string;
  format: string;
  game: string;
  name: string | null;
  ended_at: number;
  had_ai: boolean;
  counts: boolean;
  is_open: boolean;
  places: ClubPlace[];
  corrections: ResultCorrection[];
}

export interface ClubResults {
  results: ClubResult[];
  skip: number | null;
}

export interface ClubSeason {
  id: string;
  name: string;
  scoring: SeasonScoring;
  began_at: number;
}

export interface ClubTable {
  id: string;
  kind: "in_person" | "room" | "tournament";
  game: string;
  path: string;
  name: string | null;
  active_at: number;
  people: number;
}

export interface CoachAdvice {
  street: "flop" | "preflop" | "river" | "turn" | "blind" | "seen";
  round: number;
  position: "big_blind" | "button" | "cutoff" | "early" | "middle" | "small_blind";
  unit: "ante" | "big_blind";
  pot: number;
  price: number;
  pot_odds: number | null;
  equity: number | null;
  ranges: CoachLikelyRange[];
  options: CoachOption[];
  method: "estimated" | "solved" | null;
  ungraded: "unclear" | "unknown_cards" | "unknown_stacks" | null;
  sentence: Phrase;
}

export interface CoachCostlyDecision {
  hand: number;
  move: number;
  grade: "best" | "blunder" | "good" | "inaccuracy" | "mistake";
  loss: number;
}

export interface CoachDecision {
  street: "flop" | "preflop" | "river" | "turn" | "blind" | "seen";
  round: number;
  position: "big_blind" | "button" | "cutoff" | "early" | "middle" | "small_blind";
  unit: "ante" | "big_blind";
  pot: number;
  price: number;
  pot_odds: number | null;
  equity: number | null;
  ranges: CoachLikelyRange[];
  options: CoachOption[];
  method: "estimated" | "solved" | null;
  ungraded: "unclear" | "unknown_cards" | "unknown_stacks" | null;
  sentence: Phrase;
  move: number;
  action: Action;
  grade: "best" | "blunder" | "good" | "inaccuracy" | "mistake" | null;
  loss: number | null;
}

export interface CoachGameSummary {
  game: "holdem" | "short-deck" | "zhajinhua";
  unit: "ante" | "big_blind";
  hands: number;
  net: number;
  cost: number;
  all_ins: number;
  luck: number | null;
  streets: CoachLeak[];
  positions: CoachLeak[];
  habits: CoachHabit[];
}

export interface CoachHabit {
  name: "compare_ahead" | "compare_behind" | "continuation_bet" | "early_look" | "fold" | "fold_to_continuation_bet" | "fold_to_three_bet" | "preflop_raise" | "three_bet" | "vpip";
  chances: number;
  taken: number;
  strong: number;
  verdict: "in_line" | "small_sample" | "too_often" | "too_seldom";
}

export interface CoachHandClass {
  name: Phrase;
  share: number;
  equity: number;
}

export interface CoachLeak {
  name: string;
  graded: number;
  accuracy: number;
  cost: number;
  is_small_sample: boolean;
}

export interface CoachLikelyRange {
  seat: number;
  classes: CoachHandClass[];
  grid: number[][];
}

export interface CoachOption {
  action: Action;
  frequency: number;
  value: number;
}

export interface CoachSummary {
  hands: number;
  decisions: number;
  graded: number;
  accuracy: number | null;
  is_small_sample: boolean;
  grades: Record<string, number>;
  costliest: CoachCostlyDecision[];
  games: CoachGameSummary[];
}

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

export type Command = Act | ActAhead | AddAi | CallBombPot | Chat | ComeBack | Configure | EndMatch | GiveChips | GiveSeat | HuntRabbit | Lock | MakeHost | NextHand | Pause | Prefer | QuickChat | React | Rebuy | Remove | Reveal | RunIt | Sit | SitOut | Skip | Stand | Start | TakeChips;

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

export interface CorrectedResult {
  version: string;
  places?: ClubPlace[] | null;
  counts?: boolean | null;
  season?: string | null;
  note?: string;
}

export interface CostlyHand {
  key: string;
  game: "holdem" | "short-deck" | "zhajinhua";
  names: string[];
  places: number;
  cards: Card[];
  board: Card[];
  decision: CoachDecision;
}

export interface DailyChoice {
  game: "holdem" | "short-deck" | "zhajinhua";
  day?: string | null;
}

export interface DailyMove {
  game: "holdem" | "short-deck" | "zhajinhua";
  day: string;
  turn: number;
  action?: Action | null;
}

export interface DailyPage {
  game: Game;
  day: string;
  today: string;
  next_day_at: number;
  deals: number;
  has_begun: boolean;
  can_play: boolean;
  results: DealResult[];
  hands: (number | null)[];
  table: string | null;
  unfinished: string | null;
  board: DailyPlace[];
  finished: number;
}

export interface DailyPlace {
  place: number;
  name: string;
  score: number;
  is_you: boolean;
}

export interface DailyStep {
  day: string;
  turn: number;
  number: number;
  deals: number;
  table: Snapshot;
  results: DealResult[];
}

export interface DayAccuracy {
  day: string;
  graded: number;
  sound: number;
}

export interface DealResult {
  net: number;
  par: number;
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
  avatar: number | null;
  bot: boolean;
}

export interface Deletion {
  player: string;
}

export interface Device {
  id: string;
  label: string | null;
  signed_in_at: number;
  seen_at: number;
}

export interface DeviceLink {
  code: string;
  path: string;
  url: string;
  seconds: number;
  qr: string;
}

export interface DeviceList {
  devices: Device[];
  current: string;
}

export interface DrawSeats {
  type: "draw";
}

export interface DrillList {
  topics: Record<string, ("compare" | "look" | "pot-odds" | "push-or-fold" | "starting-hands")[]>;
  due: DueDrill[];
  count: number;
}

export interface DrillStep {
  table: Snapshot;
  decision: CoachDecision | null;
}

export interface DueDrill {
  hand: string;
  move: number;
  game: "holdem" | "short-deck" | "zhajinhua";
}

export interface EndByChips {
  type: "end";
  stacks: Record<string, number>;
}

export interface EndMatch {
  type: "end_match";
  id: string;
}

export interface Ended {
  type: "ended";
  stacks: number[];
  settled: boolean;
}

export interface Enter {
  type: "enter";
  guests?: string[];
  members?: string[];
}

export interface EveningReview {
  hands: number;
  waiting: number;
  failed: number;
  is_cut_short: boolean;
  since: number | null;
  until: number | null;
  summary: CoachSummary;
  costliest: CostlyHand[];
}

export interface EventBoard {
  revision: number;
  plan: EventPlan;
  status: "finished" | "paused" | "registering" | "running";
  clock: LobbyClock;
  levels: Period[];
  entry_open: boolean;
  entrants: BoardEntrant[];
  left: number;
  average: number;
  moves: Reseating[];
  due: string[];
  last_out: string[];
  ended_at: number | null;
}

export type EventCommand = AddTime | ChangePlan | DrawSeats | EndByChips | Enter | GoToLevel | KnockOut | MovesMade | NextBigBlind | PauseClock | Reenter | Reinstate | RenameGuest | StartClock | TakeEntryBack;

export interface EventPlan {
  name?: string;
  game?: Game;
  chips?: number;
  chairs?: number;
  structure?: Structure;
}

export interface Explained {
  type: "explained";
  winners: number[];
  losers: number[];
  why: Phrase[];
  rule: string | null;
  run: number;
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
  file: string;
}

export interface FileHand {
  type: "hand";
  hand: Glance;
  phh: string;
}

export interface FileHands {
  hands: (FileHand | FileFault)[];
  players: string[];
}

export interface FileKept {
  file: string | null;
  added: number;
  duplicates: number;
  not_yours: number;
  refused: number;
}

export interface Finisher {
  player: string;
  name: string | Phrase;
  ai: "casual" | "standard" | "strong" | null;
  place: number;
  score: number | null;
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
  home_options: ("bomb_pot" | "optional_straddle" | "rabbit_hunt" | "run_it_twice" | "winner_deals")[];
  tournament_options: ("bomb_pot" | "optional_straddle" | "rabbit_hunt" | "run_it_twice" | "winner_deals")[];
  match_options: ("bomb_pot" | "optional_straddle" | "rabbit_hunt" | "run_it_twice" | "winner_deals")[];
  room_presets: Record<string, RoomPreset>;
  seat_limits: Record<string, Record<string, number>>;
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

export interface GoToLevel {
  type: "go_to";
  level: number;
  on_break?: boolean;
}

export interface GradedHand {
  hand: string;
  decisions: CoachDecision[];
}

export interface GridAnswer {
  cells: Record<string, Record<string, number>>;
}

export interface GridMove {
  action: Action;
  is_bet: boolean;
  is_all_in: boolean;
}

export interface GridQuestion {
  game: Holdem | ShortDeck;
  range: string;
}

export interface GuestsMember {
  into: string;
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
  can_hunt: boolean;
}

export type HandEvent = Chances | Explained | HandEnded | Holding | NewHand | Played | Revealed | Runs;

export interface HandGrades {
  decisions: CoachDecision[];
}

export interface HandLink {
  path: string;
  url: string;
}

export interface HandMix {
  weight: number;
  mix: number[];
  values: number[];
}

export interface HandPage {
  hands: HandRow[];
  before: number | null;
  after: number | null;
}

export interface HandRow {
  id: number;
  kind: "friends" | "practice" | "public" | "tournament";
  ended_at: number;
  hand: Glance;
  is_daily: boolean;
}

export interface HandValue {
  category: string;
  ranks: string;
  cards: Card[];
  strength: number;
  code: string;
}

export interface HeldSeat {
  table: string;
  kind: "friends" | "practice" | "public" | "tournament";
  game: string;
  tier: "beginner" | "high_roller" | "standard" | null;
  chairs: number;
  chips: number;
  path: string;
}

export interface Hello {
  name?: string | null;
  lang?: "en" | "ja" | "zh";
}

export interface Highlight {
  id: number;
  kind: "friends" | "practice" | "public" | "tournament";
  ended_at: number;
  hand: Glance;
  is_daily: boolean;
  made: Phrase | null;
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

export type HostCommand = AddAi | CallBombPot | Configure | EndMatch | GiveChips | GiveSeat | Lock | MakeHost | Pause | Remove | Start | TakeChips;

export interface HostOrder {
  command: EventCommand;
  revision: number;
}

export interface HuntRabbit {
  type: "hunt_rabbit";
  id: string;
  turn: number;
}

export interface InPersonEvent {
  id: string;
  path: string;
  club: string | null;
  is_host: boolean;
  board: EventBoard;
  screen: ClockLink;
  roll: RollEntry[];
}

export interface InvitedClub {
  name: string;
  members: number;
  path: string | null;
}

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

export interface KeptFile {
  id: string;
  name: string;
  added_at: number;
  hands: number;
}

export interface KeptFiles {
  files: KeptFile[];
  limit: number;
}

export interface KeptHand {
  key: string;
  position: number;
  hand: Glance | null;
}

export interface KeptHands {
  hands: KeptHand[];
  after: number | null;
}

export interface Knock {
  player: string;
  name: string;
}

export interface KnockAnswer {
  link: TableLink | null;
}

export interface KnockOut {
  type: "knock_out";
  stacks: Record<string, number>;
}

export interface LessonPage {
  hand: GuidedHand;
  next: string | null;
}

export interface LetIn {
  player: string;
}

export interface Level {
  type: "level";
  number: number;
  game: Game;
  next_game: Game;
  ms: number;
  running: boolean;
  on_break: boolean;
}

export interface LevelsPreview {
  levels: Period[];
}

export interface Lobby {
  rooms: LobbyRoom[];
}

export interface LobbyClock {
  level: number;
  game: Game;
  ms: number;
  running: boolean;
  on_break: boolean;
}

export interface LobbyEntrant {
  player: string;
  name: string | Phrase;
  ai: "casual" | "standard" | "strong" | null;
  chips: number;
  place: number | null;
  table: string | null;
  out: boolean;
  entries: number;
  removed: boolean;
  connected: boolean;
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

export interface Match {
  hands?: number;
}

export interface Me {
  id: string;
  name: string;
  wallet: number;
  at_tables: number;
  can_refill: boolean;
  tables: TableLink[];
  seats: HeldSeat[];
  held: number;
}

export interface MeetingReply {
  answer: "maybe" | "no" | "yes";
}

export interface MemberRecord {
  seasons: SeasonFinish[];
}

export interface Moved {
  type: "moved";
  table: string;
  number: number;
  seated: boolean;
}

export interface MovesMade {
  type: "moved";
}

export interface Muck {
  type: "muck";
}

export interface Mucked {
  type: "mucked";
  seat: number;
}

export interface NewClub {
  name: string;
  your_name?: string | null;
  lang?: "en" | "ja" | "zh";
}

export interface NewClubRoom {
  settings: Record<string, unknown>;
  name?: string;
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

export interface NewRole {
  role: "host" | "member" | "owner";
}

export interface NextBigBlind {
  type: "next_big_blind";
  entrant: string;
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
  ranges: (RangeRead | null)[];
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

export interface OpenedSpot {
  spot: SolverSpot;
  player: number;
  cards: Card[];
  line: Action[];
}

export interface Option {
  name: string;
  kind: "chips" | "choice" | "number" | "steps" | "switch";
  default: unknown;
  least: number;
  choices: (string | number)[];
}

export interface OwnClub {
  id: string;
  name: string;
  path: string;
  role: "combined" | "former" | "guest" | "host" | "member" | "owner";
  next_at: number | null;
}

export interface OwnClubs {
  clubs: OwnClub[];
  rooms: OwnRoom[];
}

export interface OwnQuestion {
  move: number;
  seed: number;
  line?: Action[];
  drill?: boolean;
}

export interface OwnRoom {
  table: string;
  game: string;
  path: string;
  active_at: number;
}

export interface PastEvent {
  event: number;
  format: string;
  game: string;
  ended_at: number;
  places: Finisher[];
  hands: number | null;
}

export interface PastEvents {
  events: PastEvent[];
  before: number | null;
}

export interface Pause {
  type: "pause";
  id: string;
}

export interface PauseClock {
  type: "pause";
}

export interface Period {
  game: Game;
  seconds: number;
  break_seconds: number;
}

export interface Phrase {
  key: string;
  params: Record<string, unknown>;
}

export interface Ping {
  type: "ping";
}

export interface Placing {
  place: number;
  player: string;
  name: string | Phrase;
  score: number | null;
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
  avatar: number | null;
  score: number | null;
  bot: boolean;
}

export interface Pong {
  type: "pong";
}

export interface Post {
  seat: number;
  kind: "ante" | "big_blind" | "bomb_ante" | "button_blind" | "dead" | "late_blind" | "small_blind" | "straddle";
  amount: number;
}

export interface Posted {
  type: "posted";
  seat: number;
  kind: "ante" | "big_blind" | "bomb_ante" | "button_blind" | "dead" | "late_blind" | "small_blind" | "straddle";
  amount: number;
  all_in: boolean;
}

export interface Pot {
  amount: number;
  seats: number[];
}

export interface Practice {
  game: "holdem" | "short-deck" | "zhajinhua";
  level?: "casual" | "standard" | "strong" | null;
  seats?: number | null;
}

export interface Prefer {
  type: "prefer";
  id: string;
  top_up?: boolean | null;
  auto_muck?: boolean | null;
  auto_deal?: boolean | null;
  avatar?: number | null;
  straddle?: boolean | null;
  auto_skip?: boolean | null;
  speed?: "fast" | "fastest" | "normal" | null;
}

export interface PreflopChart {
  stake: number;
  positions: string[];
  turns: PreflopTurn[];
  grid: StrategyGrid | null;
}

export interface PreflopQuestion {
  game: Holdem | ShortDeck;
  seats?: number;
  depth?: number;
  line?: ("all_in" | "call" | "fold" | "raise")[];
}

export interface PreflopTurn {
  position: string;
  moves: Record<string, GridMove>;
  chosen: "all_in" | "call" | "fold" | "raise" | null;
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

export interface Progress {
  hand: number;
  hands: number;
}

export type PublicEvent = Began | BoardDealt | BonusPaid | Called | Challenged | Checked | Collected | Compared | Ended | Folded | Looked | Mucked | Posted | RabbitHunted | Raised | Returned | RoundBegan | ShowdownBegan | Showed | Won;

export interface QuickChat {
  type: "quick_chat";
  id: string;
  phrase: "bad_cards" | "bluffing" | "dare" | "good_game" | "hello" | "hurry" | "lucky" | "nice_hand" | "wait";
}

export interface QuickChoice {
  game?: string;
  level?: "casual" | "standard" | "strong";
}

export interface QuickSeat {
  game: "holdem" | "short-deck" | "zhajinhua";
  tier?: "beginner" | "high_roller" | "standard" | null;
  seats?: number | null;
  buy_in?: number | null;
}

export interface RabbitHunted {
  type: "rabbit_hunted";
  seat: number;
  cards: Card[];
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

export interface RangeRead {
  hands: number;
  share: number;
  terms: string[];
  warnings: Phrase[];
}

export interface RankingDrill {
  hands: [Card[], Card[]];
  board: Card[];
}

export interface RankingQuestion {
  game: "holdem" | "short-deck" | "zhajinhua";
  seed: number;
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
  name: string | Phrase;
}

export interface Rebuy {
  type: "rebuy";
  id: string;
}

export interface Reenter {
  type: "reenter";
  entrant: string;
}

export interface Refused {
  type: "error";
  code: string;
  params: Record<string, unknown>;
  id: string | null;
}

export interface Reinstate {
  type: "reinstate";
  entrants: string[];
}

export interface Remove {
  type: "remove";
  id: string;
  player: string;
}

export interface RenameGuest {
  type: "rename";
  entrant: string;
  name: string;
}

export interface Replay {
  snapshot: Snapshot;
  places: number;
  rake: number;
  seat: number | null;
  phh: string;
  pokerstars: string | null;
  notes: Phrase[];
}

export interface Reseating {
  player: string;
  source: number;
  table: number;
  chair: number;
}

export interface ResultCorrection {
  member: string;
  made_at: number;
  reason: "combined" | "corrected" | "entered";
  note: string;
  before: ResultState | null;
}

export interface ResultState {
  places: ClubPlace[];
  counts: boolean;
  season: string;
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
  winners: number[];
}

export interface Rivalry {
  rival: string;
  hands: number;
  won: number;
  lost: number;
  net: number;
}

export interface RollEntry {
  member: string;
  name: string;
  is_coming: boolean;
  entrant: string | null;
}

export interface Room {
  type: "room";
  status: "finished" | "new" | "paused" | "playing" | "waiting";
  players: Player[];
  host: string | null;
  locked: boolean;
  awaited: number;
  match: Progress | null;
  tournament: TournamentTable | null;
  bomb_pot: "called" | "due" | null;
}

export interface RoomDoor {
  digits: string;
  knocks: Knock[];
}

export interface RoomPreset {
  rules: Record<string, unknown>;
  settings: Record<string, unknown>;
}

export interface RoundBegan {
  type: "round_began";
  round: number;
}

export interface RulesToSave {
  name: string;
  settings: Record<string, unknown>;
  kind?: "in_person" | "room" | "tournament";
}

export interface RunIt {
  type: "run_it";
  id: string;
  turn: number;
  twice: boolean;
}

export interface Runs {
  type: "runs";
  times: number;
  refused: number | null;
}

export interface RunsAsked {
  type: "runs_asked";
  turn: number;
  seats: number[];
  agreed: number[];
  wait_ms: number;
  ms: number | null;
  full_ms: number;
}

export interface Said {
  type: "said";
  player: string;
  name: string | Phrase;
  text: string;
  phrase: Phrase | null;
}

export interface SavedRules {
  id: string;
  name: string;
  kind: "in_person" | "room" | "tournament";
  settings: Record<string, unknown>;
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

export interface SeasonFinish {
  season: string;
  standing: SeasonStanding;
}

export interface SeasonPlan {
  name: string;
  scoring?: SeasonScoring;
}

export interface SeasonScoring {
  by?: "net" | "points";
  points?: number[];
  others?: number;
  best?: number | null;
}

export interface SeasonStanding {
  member: string;
  rank: number;
  score: number;
  played: number;
  wins: number;
  net: number;
}

export interface SeasonTable {
  season: ClubSeason;
  standings: SeasonStanding[];
}

export interface SeatToGive {
  player: string;
  to: string;
}

export type ServerMessage = Ack | CaughtUp | Moved | Pong | Refused | Snapshot | Stalled | Update | Yours;

export interface Settings {
  game: Game;
  chairs?: number;
  chips?: number;
  clock?: number | null;
  time_bank?: number;
  ai_fill?: boolean;
  ai_level?: "casual" | "standard" | "strong";
  tournament?: Tournament | null;
  match?: Match | null;
  run_it_twice?: boolean;
  optional_straddle?: boolean;
  bomb_pot?: BombPot | null;
  rabbit_hunt?: boolean;
  winner_deals?: boolean;
}

export interface Setup {
  type: "setup";
  kind: "friends" | "practice" | "public" | "tournament";
  tier: "beginner" | "high_roller" | "standard" | null;
  settings: Settings;
  ranking: string[];
  least_stack: number;
  upcoming: Settings | null;
  in_force: Game | null;
  idle_seconds: number | null;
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
  bot?: boolean;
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
  standings: Standings[];
  runs_asked: RunsAsked | null;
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

export interface SolverAnswer {
  command: string;
  too_big: boolean;
  iterations: number;
  most_iterations: number;
  exploitability: number | null;
  target: number;
  warnings: Phrase[];
  node: TreeNode | null;
}

export interface SolverQuestion {
  spot: SolverSpot;
  line?: (Action | Card)[];
}

export interface SolverSpot {
  game: "holdem" | "short-deck";
  ranges: [string, string];
  board: string;
  pot: number;
  stack: number;
  stake?: number;
  bets?: string;
  raises?: string;
  trips_beat_straight?: boolean;
}

export interface Stalled {
  type: "stalled";
  stalled: boolean;
}

export interface Stand {
  type: "stand";
  id: string;
}

export interface Standings {
  type: "standings";
  number: number;
  places: Placing[];
}

export interface Start {
  type: "start";
  id: string;
}

export interface StartClock {
  type: "start";
}

export interface StrategyGrid {
  ranks: string;
  moves: GridMove[];
  whole: HandMix | null;
  cells: Record<string, HandMix>;
  hands: Record<string, HandMix>;
}

export interface Structure {
  levels?: BlindLevel[];
  level_seconds?: number;
  minutes?: number | null;
  expected?: number | null;
  antes?: boolean;
  late_entry?: number;
  reentries?: number;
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

export type TableEvent = Chances | Explained | HandEnded | Holding | Level | NewHand | Notice | Played | Reacted | Revealed | Room | Runs | RunsAsked | Said | Setup | Standings | Turn;

export interface TableInPlay {
  table: string;
  number: number;
  players: number;
}

export interface TableLink {
  table: string;
  kind: "friends" | "practice" | "public" | "tournament";
  game: string;
  path: string;
  url: string;
  code: string | null;
}

export interface TakeChips {
  type: "take_chips";
  id: string;
  player: string;
  chips: number;
}

export interface TakeEntryBack {
  type: "take_entry_back";
  entrant: string;
}

export type Talk = Chat | QuickChat | React;

export interface TopicQuestion {
  game: "holdem" | "short-deck" | "zhajinhua";
  topic: "compare" | "look" | "pot-odds" | "push-or-fold" | "starting-hands";
  seed: number;
  line?: Action[];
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

export interface TournamentLink {
  id: string;
  path: string;
  name: string;
  game: string;
  status: "cancelled" | "finished" | "paused" | "registering" | "running";
  starts_at: number | null;
}

export interface TournamentLobby {
  id: string;
  path: string;
  url: string;
  name: string;
  status: "cancelled" | "finished" | "paused" | "registering" | "running";
  plan: TournamentPlan;
  structure: Structure;
  starts_at: number | null;
  host: string | null;
  club: string | null;
  you: string | null;
  is_host: boolean;
  can_enter: boolean;
  can_reclaim: boolean;
  entry_open: boolean;
  entrants: LobbyEntrant[];
  tables: TableInPlay[];
  clock: LobbyClock | null;
  levels: Period[];
  hand_for_hand: boolean;
  awaited: number;
  called_off: boolean;
  watchers: Watcher[];
}

export interface TournamentPlan {
  game?: Game;
  chairs?: number;
  chips?: number;
  clock?: number | null;
  time_bank?: number;
  ai_fill?: boolean;
  ai_level?: "casual" | "standard" | "strong";
  tournament?: Tournament | null;
  match?: Match | null;
  run_it_twice?: boolean;
  optional_straddle?: boolean;
  bomb_pot?: BombPot | null;
  rabbit_hunt?: boolean;
  winner_deals?: boolean;
  name?: string;
  structure?: Structure | null;
  starts_at?: number | null;
  fill_to?: number | null;
  paid?: number;
  quick?: boolean;
}

export interface TournamentRecord {
  played: number;
  won: number;
  latest_wins: TournamentWon[];
}

export interface TournamentTable {
  id: string;
  number: number;
  left: number;
  entrants: number;
  tables: number;
  hand_for_hand: boolean;
  quick: boolean;
}

export interface TournamentWon {
  game: "holdem" | "short-deck" | "zhajinhua";
  ended_at: number;
  entrants: number;
}

export interface TreeNode {
  steps: TreeStep[];
  board: Card[];
  pot: number;
  player: number | null;
  awaits_card: boolean;
  grid: StrategyGrid | null;
}

export interface TreeStep {
  player: number | null;
  move: GridMove | null;
  card: Card | null;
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

export interface TurnHint {
  turn: number;
  advice: CoachAdvice;
}

export interface TypedResult {
  game: "holdem" | "short-deck" | "zhajinhua";
  ended_at: number;
  places: ClubPlace[];
  format?: "match" | "ring" | "tournament";
  name?: string;
}

export interface Update {
  type: "update";
  seq: number;
  events: TableEvent[];
}

export type ViewEvent = Began | BoardDealt | BonusPaid | BurntFaceDown | Called | Challenged | Checked | Collected | Compared | DealtFaceDown | Ended | Folded | Looked | Mucked | Posted | RabbitHunted | Raised | Returned | RoundBegan | Saw | SawTripsBeaten | ShowdownBegan | Showed | Won;

export interface Watcher {
  player: string;
  name: string | Phrase;
}

export interface Won {
  type: "won";
  seat: number;
  amount: number;
  pot: number;
  hand: HandValue | null;
  run?: number;
}

export interface YourTournaments {
  tournaments: TournamentLink[];
}

export interface Yours {
  type: "yours";
  top_up: boolean;
  auto_muck: boolean;
  ahead: "call" | "call_to_end" | "check_fold" | null;
  auto_deal: boolean;
  buy_in: number | null;
  seat_ms: number | null;
  straddle: boolean;
  auto_skip: boolean;
  speed: "fast" | "fastest" | "normal";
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
  straight_beats_flush?: boolean;
  suits_break_ties?: boolean;
  lowest_rank?: 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 | 10;
  trips_bonus?: number;
  straight_flush_bonus?: number;
}
