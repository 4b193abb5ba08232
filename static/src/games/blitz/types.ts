// Dutch Blitz's messages, generated from the server's structs, and the table's names for their parts.
import type { Messages, TableState } from "../../net/feed";
import type * as wire from "../../net/generated/blitz";

export type * from "../../net/generated/blitz";

export type Colour = "R" | "B" | "G" | "Y";
/** A colour and a number: "R1" … "Y13". */
export type Card = string;
export type Building = wire.BlitzRules["building"];

export type BlitzState = TableState<wire.BlitzView, wire.BlitzRules, wire.BlitzHandicap>;
export type BlitzSeat = BlitzState["seats"][number];
export type MoveMade = Extract<wire.BlitzEvent, { type: "move" }>;

export interface BlitzMessages extends Messages {
  state: BlitzState;
  event: wire.BlitzEvent;
  mine: wire.BlitzMine;
  refused: wire.BlitzRefused;
  move: wire.BlitzMove;
}
