// Written by scripts/protocol_types.py from src/idiot/protocol. Do not edit.

export const PROTOCOL = 1;
export const MAX_PLAYERS = 18;
export const MAX_NAME = 24;
export const MAX_MESSAGE = 16384;
export const RECORD_LIMIT = 5000000;
export const REPLAY_FRAMES = 200;
/** The ladder, weakest first. */
export const LADDER: readonly { level: Level; name: string; face: Face }[] = [{"level": "beginner", "name": "Rufus", "face": "fox"}, {"level": "burner", "name": "Idris", "face": "dragon"}, {"level": "lowest", "name": "Dewi", "face": "sheep"}, {"level": "hoarder", "name": "Pedr", "face": "pig"}, {"level": "tactician", "name": "Bryn", "face": "bear"}, {"level": "dozer", "name": "Mali", "face": "cat"}, {"level": "counter", "name": "Olwen", "face": "owl"}, {"level": "expert", "name": "Madog", "face": "badger"}];
export const RANKS: string[] = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A", "X"];
export const POWER_GROUPS: Power[][] = [["reset", "burn", "see_through", "mirror", "lower", "below", "give"], ["skip", "again", "choose"]];
export const JOKER_POWERS: Power[] = ["wild", "see_through"];
export const NOT_FOR_JOKER: Power[] = ["below", "lower"];
export const ONLY_FOR_JOKER: Power[] = ["any_rank"];
export const DEFAULT_RULES: RulesData = {"packs": "auto", "jokers": 0, "hand_size": 3, "stacks": 3, "swap": true, "opening": "call", "two": "follow", "after_burn": "next", "run_to_burn": 4, "sixes_to_burn": 3, "burn_on_lower": true, "drawn_match": true, "last_card_match": true, "pickup": "any", "pickup_takes_face_up": false, "try_stock": false, "finish_on_power": true, "jump_in": false, "move_limit": 10000, "powers": {"2": "wild reset", "10": "wild burn"}, "ending": "last", "private_swap": false, "stack_face_up": false, "wild_opens": true, "deal_all": false, "after_pickup": "next", "set_on_anything": false, "runs_see_through": false, "follows": {}, "face_up_to_hand": false, "lone_see_through": "open", "give_to": "next"};
export const OPTIONS_BY_SECTION: Record<string, string[]> = {"aim": ["ending"], "deal": ["packs", "jokers", "stacks", "hand_size", "deal_all", "swap", "private_swap", "stack_face_up", "opening", "wild_opens"], "turn": ["drawn_match", "pickup", "after_pickup", "try_stock"], "powers": ["two", "burn_on_lower", "lone_see_through", "give_to"], "burning": ["run_to_burn", "sixes_to_burn", "runs_see_through", "set_on_anything", "after_burn", "jump_in"], "table": ["face_up_to_hand", "last_card_match", "pickup_takes_face_up", "finish_on_power"]};
/** Why a socket was closed. A client should reconnect only if the code is below 4000. */
export const CLOSE = {"RESTARTING": 1012, "TRY_LATER": 1013, "MALFORMED": 4400, "BAD_TOKEN": 4401, "LOCKED": 4403, "NO_ROOM": 4404, "REMOVED": 4410, "WRONG_PROTOCOL": 4426} as const;

export const LEVELS = ["random", "beginner", "burner", "lowest", "hoarder", "tactician", "dozer", "counter", "expert"] as const;
export type Level = (typeof LEVELS)[number];

export const HATS = ["jester", "dunce", "propeller", "viking", "chicken", "teapot", "pirate", "wizard"] as const;
export type Hat = (typeof HATS)[number];

export const FACES = ["fox", "owl", "frog", "cat", "bear", "rabbit", "sheep", "dragon", "penguin", "pig", "mouse", "badger"] as const;
export type Face = (typeof FACES)[number];

export const REACTIONS = ["clap", "laugh", "wow", "oops", "think", "fire", "heart", "hat"] as const;
export type Reaction = (typeof REACTIONS)[number];

export const SPEEDS = ["slow", "normal", "fast"] as const;
export type Speed = (typeof SPEEDS)[number];

export const HAT_RULES = ["passes", "stays"] as const;
export type HatRule = (typeof HAT_RULES)[number];

export const STAGES = ["lobby", "playing", "over"] as const;
export type Stage = (typeof STAGES)[number];

export const NOTICE_KINDS = ["joined", "left", "removed", "new_host", "stand_in", "returned", "played_for", "timed_out", "claimed", "reclaimed", "paused", "resumed", "abandoned", "undone", "skipped", "crowned", "redone", "unready", "sat_out", "sat_in", "taken_back", "let_back", "struck", "bot_failed"] as const;
export type NoticeKind = (typeof NOTICE_KINDS)[number];

export const DEPARTURE_REASONS = ["left", "removed", "kept_out", "moved", "taken_back", "refused", "replaced", "withdrawn", "woke", "expired", "gone"] as const;
export type DepartureReason = (typeof DEPARTURE_REASONS)[number];

export const POWERS = ["wild", "reset", "burn", "see_through", "mirror", "lower", "below", "give", "skip", "again", "choose", "reverse", "any_rank"] as const;
export type Power = (typeof POWERS)[number];

/** Play for one of your seats. `seat` is needed only if you have several. With `ready`, `opens_with` is the first rank that you would open with. */
export interface MoveCommand {
  type: "move";
  id: string;
  step: number;
  move: string;
  seat?: number | null;
  opens_with?: string | null;
}

/** Undo your last move and every later one, if you are the only person in the game. With other people playing, the room's `can_take_back` names the player who may undo. */
export interface UndoCommand {
  type: "undo";
  id: string;
  step?: number | null;
}

/** Replay the moves that the last undo removed. */
export interface RedoCommand {
  type: "redo";
  id: string;
  step?: number | null;
}

/** Have the bots finish at once, when no person is still in. */
export interface SkipCommand {
  type: "skip";
  id: string;
}

/** Seat another person on this device. The result is `{"player": id}`. */
export interface AddPlayerCommand {
  type: "add_player";
  id: string;
  name: string;
}

export interface RenameCommand {
  type: "rename";
  id: string;
  player: string;
  name: string;
}

/** One of your players leaves or, with no `player`, all of them. */
export interface LeaveCommand {
  type: "leave";
  id: string;
  player?: string | null;
}

/** Host, or see `anyone_may`: deal. With `afresh`, a game in progress is abandoned first. */
export interface StartCommand {
  type: "start";
  id: string;
  afresh?: boolean;
}

/** Host: add a bot. The result is `{"player": id}`. */
export interface AddBotCommand {
  type: "add_bot";
  id: string;
  bot: Level;
}

/** Host: change a bot's level, also during a game. */
export interface SetBotCommand {
  type: "set_bot";
  id: string;
  player: string;
  bot: Level;
}

/** Host: send a person or a bot away. With `keep_out`, their device cannot come in again. */
export interface RemoveCommand {
  type: "remove";
  id: string;
  player: string;
  keep_out?: boolean;
}

/** Host: set the seating for the next deal, as the ids of all players who have not left. */
export interface OrderCommand {
  type: "order";
  id: string;
  players: string[];
}

/** Host: set the house rules for the next deal, with the keys of a rules file. */
export interface SetRulesCommand {
  type: "set_rules";
  id: string;
  rules: Record<string, unknown>;
  name?: string | null;
}

/** Host: change the settings that are given, and keep the others. */
export interface ConfigureCommand {
  type: "configure";
  id: string;
  speed?: Speed;
  hat?: HatRule;
  stand_in_after?: number;
  turn_timer?: number | null;
  hints?: boolean | null;
  locked?: boolean;
  slow?: boolean;
  take_backs?: boolean;
  names_frozen?: boolean;
  reactions?: boolean;
}

/** Host: give the room to another person. */
export interface MakeHostCommand {
  type: "make_host";
  id: string;
  player: string;
}

/** Host: say yes or no to a device that asks for a seat, or to add a new name. */
export interface AnswerClaimCommand {
  type: "answer_claim";
  id: string;
  claim: string;
  approve: boolean;
}

/** Host: have a bot play this player's current turn. */
export interface PlayForCommand {
  type: "play_for";
  id: string;
  step: number;
  player: string;
}

/** Host: stop moves, bots and clocks. */
export interface PauseCommand {
  type: "pause";
  id: string;
}

/** Host, or see `anyone_may`: go on after a pause. */
export interface ResumeCommand {
  type: "resume";
  id: string;
}

/** Host: end the game now. Whoever has most cards is the idiot. */
export interface CallGameCommand {
  type: "call_game";
  id: string;
}

/** Host: end the game with no idiot, and go back to the lobby. */
export interface AbandonCommand {
  type: "abandon";
  id: string;
}

/** Stop being ready, while someone else is still swapping. */
export interface UnreadyCommand {
  type: "unready";
  id: string;
  seat?: number | null;
}

export interface SetFaceCommand {
  type: "set_face";
  id: string;
  player: string;
  face: Face | null;
}

/** Leave a player out of later deals, or deal them in again. The host may name anyone. */
export interface SitOutCommand {
  type: "sit_out";
  id: string;
  player: string;
  out: boolean;
}

/** Stop asking for a seat. */
export interface WithdrawClaimCommand {
  type: "withdraw_claim";
  id: string;
}

/** From a token that has lost a seat: take back that `player`, or else all that it has lost. */
export interface TakeBackSeatCommand {
  type: "take_back_seat";
  id: string;
  player?: string | null;
}

/** Host: restore a removed player, on the device that they had. */
export interface LetBackCommand {
  type: "let_back";
  id: string;
  player: string;
}

/** Ask for an absent player's seat, to share this device with them. */
export interface ClaimSeatCommand {
  type: "claim_seat";
  id: string;
  player: string;
}

/** Host: strike one of the last 50 finished games from the board. */
export interface StrikeCommand {
  type: "strike";
  id: string;
  number: number;
}

/** Show a reaction to everyone, from `player` or your first player. */
export interface ReactCommand {
  type: "react";
  id: string;
  reaction: Reaction;
  player?: string | null;
}

/** Remind a person that the others are waiting for them. */
export interface NudgeCommand {
  type: "nudge";
  id: string;
  player: string;
}

/** The result is `{"record": …}`, the record of finished game `number` or of the last one. */
export interface GetRecordCommand {
  type: "record";
  id: string;
  number?: number | null;
}

/** The result is a Log. */
export interface GetLogCommand {
  type: "log";
  id: string;
}

/** The result is a Board, with the latest games or those `before` that number. */
export interface GetHistoryCommand {
  type: "history";
  id: string;
  before?: number | null;
}

/** Owner: delete the room and all that it holds. */
export interface DeleteRoomCommand {
  type: "delete_room";
  id: string;
}

/** Sent after hello, after each change, and when someone comes or goes. `log_restarted` is true if `events` do not follow on from the last state's, as after an undo. */
export interface StateMessage {
  type: "state";
  version: number;
  step: number;
  you: string[];
  room: RoomInfo;
  views: ViewData[];
  events: EventData[];
  log_restarted: boolean;
  notices: Notice[];
  claiming: string | null;
  lost: string[];
}

/** The room as everyone sees it. `seats` holds the player id for each seat of the views. */
export interface RoomInfo {
  code: string;
  stage: Stage;
  game: number;
  host: string | null;
  players: PlayerInfo[];
  seats: string[];
  rules: RulesData;
  preset: string | null;
  settings: Settings;
  paused: boolean;
  lapsed: boolean;
  anyone_may: ("afresh" | "resume" | "start")[];
  dealt_in: string[];
  hints: boolean;
  can_undo: boolean;
  can_skip: boolean;
  clocks: Clock[];
  claims: Claim[];
  board: Result[];
  watchers: number;
  can_redo: boolean;
  can_take_back: string | null;
  owner: string | null;
  removed: Removed[];
  daily: string | null;
  challenge: string | null;
  idle_days: number | null;
  left_with: string[];
}

/** A person or a bot. No two in a room have the same `name`. */
export interface PlayerInfo {
  id: string;
  name: string;
  colour: number;
  bot: Level | null;
  face: Face | null;
  seat: number | null;
  away: boolean;
  stand_in: boolean;
  left: boolean;
  hat: Hat | null;
  losses: number;
  sitting_out: boolean;
}

export interface RulesData {
  after_burn: "next" | "same" | "same_on_card";
  after_pickup: "next" | "previous" | "same";
  burn_on_lower: boolean;
  deal_all: boolean;
  drawn_match: boolean;
  ending: "first" | "last";
  face_up_to_hand: boolean;
  finish_on_power: boolean;
  follows: Record<string, string>;
  give_to: "chosen" | "next";
  hand_size: number;
  jokers: number;
  jump_in: boolean | "any";
  last_card_match: boolean;
  lone_see_through: "open" | "own_rank";
  move_limit: number;
  opening: "call" | "face_up" | "left" | "lowest" | "stock";
  packs: "auto" | "fewest" | number;
  pickup: "any" | "stuck";
  pickup_takes_face_up: boolean | "lowest" | "one";
  powers: Record<string, string>;
  private_swap: boolean;
  run_to_burn: number;
  runs_see_through: boolean;
  set_on_anything: boolean;
  sixes_to_burn: number;
  stack_face_up: boolean | "any" | "own";
  stacks: number;
  swap: boolean;
  try_stock: boolean | "always";
  two: "declare" | "follow" | "reset";
  wild_opens: boolean;
}

/** The host's choices for the room, apart from the house rules. */
export interface Settings {
  speed: Speed;
  hat: HatRule;
  stand_in_after: number;
  turn_timer: number | null;
  hints: boolean | null;
  locked: boolean;
  slow: boolean;
  take_backs: boolean;
  names_frozen: boolean;
  reactions: boolean;
}

/** A bot will move for `player` in `seconds` from when this was sent. */
export interface Clock {
  player: string;
  kind: "stand_in" | "turn_timer";
  seconds: number;
}

/** A device asks for an absent `player`'s seat or, with a `name`, to add that player. */
export interface Claim {
  id: string;
  player: string;
  name: string | null;
  face: Face | null;
  at: number;
}

/** One finished game on the board. It keeps the idiot's name, as the player may leave. */
export interface Result {
  game: number;
  player: string;
  name: string;
  hat: Hat;
  number: number;
}

/** Someone whom the host can let back. */
export interface Removed {
  id: string;
  name: string;
  kept_out: boolean;
}

export interface ViewData {
  aim?: "choose" | "give";
  awaited: number[];
  burnt: string[];
  calling: string | null;
  calling_order?: string[];
  choosing?: boolean;
  covering?: boolean;
  dealer: number;
  declared: string | null;
  direction: number;
  drawn: string[];
  effects: EffectsData;
  forced: boolean;
  giving?: boolean;
  hand: string[];
  idiot: number | null;
  joker_ranks?: string[];
  move_count: number;
  move_parts: MoveData[];
  moves: string[];
  must_choose: boolean;
  only?: string[];
  phase: "add" | "aim" | "cover" | "declare" | "opening" | "over" | "play" | "swap";
  pickups?: number[];
  pile: string[];
  places?: number[];
  refusals: Record<string, RefusalData>;
  rules: RulesData;
  run: number;
  seat: number | null;
  seats: SeatData[];
  stock_count: number;
  to_beat: ToBeatData | null;
  turn: number;
  turned: boolean;
  warnings?: Record<string, RefusalData>;
}

export interface EffectsData {
  again: boolean;
  reverse: boolean;
  skips: number;
}

/** A move's notation and its parts, so that a client never has to parse one. */
export interface MoveData {
  cards: string[];
  kind: "call" | "flip" | "pass" | "pickup" | "play" | "ready" | "seat" | "stack" | "swap" | "try";
  onto?: number;
  place?: number;
  rank?: string;
  seat?: number;
  text: string;
}

export interface RefusalData {
  args: Record<string, string | number>;
  code: string;
}

export interface SeatData {
  down_count: number;
  hand_count: number;
  hidden_up?: number;
  known: string[];
  ready: boolean;
  up: string[];
}

export interface ToBeatData {
  lower: boolean;
  rank: string;
}

export interface EventData {
  by_bot?: boolean;
  cards?: string[];
  count?: number;
  face_up?: number;
  how?: string;
  onto?: number;
  place?: number;
  rank?: string;
  seat?: number;
  type: "again" | "aim" | "burn" | "calling" | "deal" | "declare" | "decline" | "draw" | "face_up_to_hand" | "flip" | "give" | "lead" | "out" | "over" | "pass" | "pickup" | "play" | "ready" | "rearrange" | "reveal" | "reverse" | "skip" | "stack" | "swap" | "try" | "turn_up";
}

/** Something that happened in the room, as opposed to an event of the game. */
export interface Notice {
  kind: NoticeKind;
  player: string | null;
  name: string | null;
}

export interface DoneMessage {
  type: "done";
  id: string;
  version: number;
  result?: Record<string, unknown>;
}

/** A refusal, also the body of every HTTP error. `id` is null if there was no command. */
export interface RefusedMessage {
  type: "refused";
  id: string | null;
  code: string;
  args: Record<string, unknown>;
  message: string;
}

export interface PongMessage {
  type: "pong";
}

export interface ReactedMessage {
  type: "reacted";
  player: string;
  reaction: Reaction;
}

export interface NudgedMessage {
  type: "nudged";
  player: string;
  by: string;
}

/** The first message. With no token, the socket watches. */
export interface HelloMessage {
  type: "hello";
  protocol: number;
  token?: string | null;
  language?: string;
}

export interface PingMessage {
  type: "ping";
}

/** `ended` is in seconds since 1970. `places` is the order of going out, with the idiot last. */
export interface FinishedGame {
  number: number;
  game: number;
  ended: number;
  places: Finisher[];
  hat: Hat;
  deal: string;
}

/** `level` is the weakest that a bot had. `helped` is true after a hint or an undo. */
export interface Finisher {
  player: string;
  name: string;
  bot: boolean;
  seat: number;
  level: Level | null;
  face: Face | null;
  helped: boolean;
}

/** POST api/rooms, answered with an Admission. */
export interface CreateRequest {
  name: string;
  key?: string | null;
  bots?: Level[];
  rules?: Record<string, unknown>;
  settings?: Settings;
  face?: Face | null;
  daily?: string | null;
  rules_name?: string | null;
  deal?: string | null;
  seat?: number;
}

/** POST api/rooms/{room}/join, answered with an Admission. */
export interface JoinRequest {
  name: string;
  key?: string | null;
  token?: string | null;
  face?: Face | null;
}

/** POST api/rooms/{room}/claim, answered with an Admission that waits for the host. */
export interface ClaimRequest {
  player: string;
  key?: string | null;
  token?: string | null;
}

/** POST api/rooms/{room}/watch, answered with an Admission that still works after a lock. */
export interface WatchRequest {
  key?: string | null;
  token?: string | null;
}

/** POST api/rooms/{room}/link, answered with a SeatLink for `player`, or all the token's. */
export interface SeatLinkRequest {
  token: string;
  player?: string | null;
}

/** A secret that moves a seat. POST it to api/rooms/{room}/invite for links and QR codes. */
export interface SeatLink {
  secret: string;
}

/** POST api/rooms/{room}/resume, with a SeatLink's secret. Answered with an Admission. */
export interface ResumeRequest {
  secret: string;
  key?: string | null;
  token?: string | null;
}

/** POST api/rooms/{room}/status, answered with a Status. */
export interface StatusRequest {
  token: string;
}

/** A room's summary, for a device's list of rooms. Asking does not make a player present. */
export interface Status {
  room: string;
  stage: Stage;
  names: string[];
  waiting_for: string[];
  your_turn: boolean;
  slow: boolean;
  daily: string | null;
  challenge: string | null;
  you: Record<string, string>;
  bots: Level[];
  dealt: number;
  solo: boolean;
}

/** POST api/rooms/{room}/games, answered with OwnGames. */
export interface OwnGamesRequest {
  token: string;
  after?: number;
  finish?: boolean;
}

/** `yours` has the ids of the token's players who were in it. */
export interface OwnGame {
  game: FinishedGame;
  yours: string[];
  record: Record<string, unknown>;
}

/** The token's games up to number `through`, of the room's `finished` games. */
export interface OwnGames {
  games: OwnGame[];
  through: number;
  finished: number;
  struck: number[];
  names: Record<string, string>;
  daily: string | null;
}

/** POST api/rooms/{room}/export, answered with a spreadsheet. Its times are local ones. */
export interface ExportRequest {
  token: string;
  language?: string;
  minutes_east?: number;
  time_zone?: string;
}

export interface Admission {
  room: string;
  token: string;
}

export interface Absentee {
  id: string;
  name: string;
}

/** GET api/rooms/{room}: what someone who has only the code may know. */
export interface RoomPreview {
  room: string;
  stage: Stage;
  locked: boolean;
  full: boolean;
  host: string | null;
  absent: Absentee[];
  present: string[];
  can_answer: boolean;
}

/** `qr` is an SVG image as a data: URL. `interface` names a network adapter. */
export interface Link {
  url: string;
  qr: string;
  interface: string | null;
}

/** GET api/rooms/{room}/invite. The likeliest link comes first. */
export interface Invitation {
  links: Link[];
  reachable: boolean;
  can_open: boolean;
}

/** GET api/address: the base address that another device can reach, if there is one. */
export interface Address {
  url: string | null;
}

/** A house rule and every value that it can take, the default first. */
export interface RulesOption {
  name: string;
  values: (string | number | boolean)[];
}

/** GET api/rules. */
export interface RulesCatalogue {
  presets: Record<string, RulesData>;
  options: RulesOption[];
  powers: string[];
  ranks: string[];
}

/** POST api/rules/check, answered with CheckedRules. */
export interface CheckRequest {
  rules: Record<string, unknown>;
  players?: number | null;
  language?: string;
}

export interface Section {
  title: string;
  paragraphs: string[];
}

/** The answer to POST api/rules/check, and to POST api/rules/file?players=&language=. */
export interface CheckedRules {
  rules: RulesData;
  preset: string | null;
  toml: string;
  rulebook: Section[];
  base: string;
  differences: string[];
}

/** The table after one move, and what happened in that move. */
export interface Frame {
  view: ViewData;
  events: EventData[];
}

/** POST api/lesson, with the learner's moves so far. Answered with a Lesson. */
export interface LessonRequest {
  moves?: string[];
}

/** What followed the learner's last move, and the `topic` and `move` that come next. */
export interface Lesson {
  frames: Frame[];
  topic: string | null;
  move: string | null;
  parts: MoveData | null;
  steps: number;
}

/** GET api/exercises: the ids of the lessons, and of each grade's puzzles, easiest first. */
export interface ExerciseList {
  lessons: string[];
  grades: string[][];
}

/** A position to play on from as `seat`. `bots` is a record's: Hard plays for a person. */
export interface Retry {
  position: Record<string, unknown>;
  rules: Record<string, unknown>;
  seat: number;
  bots: (string | null)[];
}

export interface Turn {
  seat: number;
  move: string;
}

/** POST api/exercises, answered with an Exercise. `exercise` is an id, a date or a Retry. After every seat's `moves` so far comes the player's `move` or, with `advance`, the service's. */
export interface ExerciseRequest {
  exercise: string | Retry;
  moves?: Turn[];
  move?: string | null;
  advance?: boolean;
}

/** The player's best move, what it does, and how many `moves` they need to get out first. */
export interface Advice {
  move: MoveData;
  idea: "block" | "burn" | "lead" | "out" | "pickup" | "reset" | "split" | null;
  moves: number | null;
}

/** `events` are those of the move that was `made`, or of all the moves if none was. */
export interface Exercise {
  view: ViewData;
  events: EventData[];
  id: string | null;
  made: Turn | null;
  verdict: "met" | "missed" | null;
  over: boolean;
  advice: Advice | null;
}

/** POST api/rooms/{room}/hint, answered with a Hint. */
export interface HintRequest {
  token: string;
  seat?: number | null;
}

/** POST api/rooms/{room}/replay or /review, for the finished game of this `number`. */
export interface GameRequest {
  token: string;
  number: number;
}

/** The `chance` of ending as the idiot after `move`, give or take `error`. */
export interface Estimate {
  move: string;
  parts: MoveData;
  chance: number;
  error: number;
}

/** Why a move is advised: the message `reason-CODE`, and its arguments. */
export interface Reason {
  code: string;
  args: Record<string, string | number>;
}

/** If `excuse` is set, no search ran: the move is `tactician`'s and `choices` is empty. In the swap, `steps` are the moves that lead to the advised face-up cards, `layout`. `parts` has those steps, or else `move`, as structured data. `opponents` has each seat's bot, or null for a person, who is assumed to play equally well. */
export interface Hint {
  move: string;
  parts: MoveData[];
  choices: Estimate[];
  excuse: "busy" | null;
  reason?: Reason | null;
  steps?: string[];
  layout?: string[];
  opponents?: (Level | null)[];
}

/** The cards of one seat that a spectator cannot see. */
export interface Hidden {
  hand: string[];
  down: string[];
}

/** A spectator's frame, with every seat's hidden cards. */
export interface OpenFrame {
  view: ViewData;
  events: EventData[];
  hidden: Hidden[];
}

/** The answer to POST api/records/replay?first=, whose body is a record file. */
export interface Replay {
  names: string[];
  bots: (string | null)[];
  faces: (string | null)[];
  hat: string | null;
  rules_name: string | null;
  last: number;
  frames: OpenFrame[];
}

/** Each seat's chance of the hat after `after` moves, judged by what that seat could know. */
export interface Outlook {
  after: number;
  chances: number[];
}

/** The game's move `number`, counting from 1, the `position` before it, and a better move. */
export interface Mistake {
  number: number;
  phase: "add" | "aim" | "cover" | "declare" | "opening" | "over" | "play" | "swap";
  played: Estimate;
  better: Estimate;
  position: Record<string, unknown>;
  choices: Estimate[];
  reason?: Reason | null;
  layout?: string[];
}

/** The answer to POST api/records/review. It is empty if `excuse` is set. */
export interface Review {
  outlook: Outlook[];
  mistakes: Mistake[];
  excuse: "busy" | null;
  next: number | null;
}

/** The room's tallies, and up to 50 finished games with the latest first. */
export interface Board {
  tonight: Tally[];
  all_time: Tally[];
  games: FinishedGame[];
}

/** One player's hats and games. `hat` is the last hat that the player wore. */
export interface Tally {
  player: string;
  name: string;
  hats: number;
  games: number;
  hat: Hat | null;
}

/** All the events of the current game, up to the room's `step`. */
export interface Log {
  step: number;
  events: EventData[];
}

export type Command =
  | MoveCommand
  | UndoCommand
  | RedoCommand
  | SkipCommand
  | AddPlayerCommand
  | RenameCommand
  | LeaveCommand
  | StartCommand
  | AddBotCommand
  | SetBotCommand
  | RemoveCommand
  | OrderCommand
  | SetRulesCommand
  | ConfigureCommand
  | MakeHostCommand
  | AnswerClaimCommand
  | PlayForCommand
  | PauseCommand
  | ResumeCommand
  | CallGameCommand
  | AbandonCommand
  | UnreadyCommand
  | SetFaceCommand
  | SitOutCommand
  | WithdrawClaimCommand
  | TakeBackSeatCommand
  | LetBackCommand
  | ClaimSeatCommand
  | StrikeCommand
  | ReactCommand
  | NudgeCommand
  | GetRecordCommand
  | GetLogCommand
  | GetHistoryCommand
  | DeleteRoomCommand;

export type ClientMessage = HelloMessage | PingMessage | Command;

export type ServerMessage =
  | StateMessage
  | DoneMessage
  | RefusedMessage
  | PongMessage
  | ReactedMessage
  | NudgedMessage;
