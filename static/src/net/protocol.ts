// Every message of the room protocol. What is on the table belongs to each game.

export type Phase = "lobby" | "playing" | "paused" | "scores" | "finished";
export type RuleValue = number | string | boolean | null;
export type Rules = Record<string, RuleValue>;

export interface Person {
  id: string;
  name: string;
}

export interface SeatedPlayer extends Person {
  present: boolean;
  ready: boolean;
  ping_ms: number | null;
  stay_ready: boolean;
  /** Not dealt in until they are ready again. */
  sitting_out: boolean;
  /** Left the game, keeping their score. */
  left: boolean;
}

export interface Seat {
  /** The players' names joined, or the bot's. */
  name: string;
  players: SeatedPlayer[];
  /** A level. With `players` too, the bot stands in until one of them is back. */
  bot: string | null;
  deck: string;
  total: number;
  handicap: Rules;
}

export interface Score {
  points: number;
  total: number;
  [field: string]: unknown;
}

export interface RoundScores {
  number: number;
  ended: string;
  by: number | null;
  /** One a seat; null for a seat that sat out. */
  scores: (Score | null)[];
}

/** What the room adds to a game's view. Play time is `played + max(0, now - starts_at)`. */
export interface TableClock {
  round: number;
  starts_at: number;
  played: number;
}

export interface State<Table = unknown> {
  seq: number;
  t: number;
  epoch: number;
  build: string;
  code: string;
  game: string;
  preset: string;
  rules: Rules;
  /** The options that the host changed from the preset. */
  house_rules: Rules;
  phase: Phase;
  host: string | null;
  /** `next_id` is above every move id that this player has used in this round. */
  you: { id: string | null; seat: number | null; next_id: number };
  game_id: string | null;
  saved: boolean;
  seats: Seat[];
  /** Null in the lobby. Between rounds, the table as the last round left it. */
  table: (Table & TableClock) | null;
  /** The round on the table, counted from 1 in this game; 0 in the lobby. */
  round_number: number;
  /** The game's last finished round. The scoresheet has them all. */
  last_round: RoundScores | null;
  /** Null until `finished`, and then too if the game was ended early with no leader. */
  winner: number | null;
  /** Who paused; null if the room paused itself. */
  paused_by: string | null;
  /** The players whose `ready` the next deal waits for. */
  waiting_for: string[];
  /** When the next round is dealt by itself, on the room's clock. */
  deal_at: number | null;
  name: string | null;
  locked: boolean;
  hold: boolean;
  tv_sound: boolean;
  /** Named people who are present without a seat. */
  watchers: Person[];
  /** "That's me": `claimant` asks for the place of `player`, and `judges` may answer. */
  claims: { claimant: Person; player: string; judges: string[] }[];
  /** Games won in this room, most first. */
  tally: { name: string; wins: number }[];
  suggestion: { seat: number; handicap: Rules } | null;
}

/** The room's part of a move's event; the game adds the rest. */
export interface MoveEvent {
  type: "move";
  seat: number;
  /** Null for a bot. */
  player: string | null;
  id: number;
  at: number;
  do: string;
}

export type Reaction = "wait" | "nice" | "again" | "oops" | "wow" | "thanks";

export type RoomEvent =
  | MoveEvent
  | { type: "pings"; pings: Record<string, number> }
  | { type: "reaction"; player: string; name: string; seat: number | null; reaction: Reaction }
  | { type: "chat"; player: string; name: string; text: string }
  | { type: "photo_finish"; winner: number; loser: number; margin_ms: number; card?: string };

export interface Events {
  seq: number;
  t: number;
  events: RoomEvent[];
}

export interface Refused {
  id: number | null;
  reason: string;
  message?: string;
  beaten_by?: number;
  margin_ms?: number;
}

type Nothing = Record<string, never>;

export interface Commands {
  ready: { ready: boolean; stay?: boolean };
  /** A new seat; or, given one, join a partner or take over a bot. */
  sit: { seat?: number };
  stand: Nothing;
  leave: Nothing;
  sit_out: Nothing;
  choose_deck: { deck: string };
  stuck: Nothing;
  pause: Nothing;
  resume: Nothing;
  sync: Nothing;
  /** Does nothing: its acknowledgement shows that the line is alive. */
  alive: Nothing;
  react: { reaction: Reaction };
  chat: { text: string };
  /** A null `player` withdraws the claim. */
  claim: { player: string | null };
  answer_claim: { claimant: string; allow: boolean };
  start: Nothing;
  add_bot: { level: string };
  stand_in: { seat: number; level: string | null };
  remove: { seat?: number; player?: string };
  /** With a preset, `rules` replaces the house rules; without, it is added to them. */
  set_rules: { preset?: string; rules?: Rules };
  set_handicap: { seat: number; handicap: Rules };
  set_room: { name?: string | null; locked?: boolean; hold?: boolean; tv_sound?: boolean };
  make_host: { player: string };
  end_game: Nothing;
  /** Back to the lobby, with the same seats. */
  rematch: Nothing;
}

export type Ack = { ok: true } | { ok: false; error: string; message: string };

/** `GET /api/rooms/{code}` */
export interface RoomInfo {
  code: string;
  url: string;
  /** Who can open `url`. */
  reach: "machine" | "network" | "public";
  game: string;
  name: string | null;
  phase: Phase;
  game_id: string | null;
  socket_path: string;
}
