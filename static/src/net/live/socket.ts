// A Socket.IO socket that knows the room's messages.
import { io, type Socket } from "socket.io-client";
import { PAGE_LANGUAGE } from "../../words/choice";
import type {
  Ack,
  Auth,
  Command,
  Commands,
  Events,
  FromServer,
  Move,
  Nonce,
  Reach,
  SeeHands,
} from "../messages";

type Heard = Omit<FromServer, "events"> & { events: Events };

type Listeners = { [Name in keyof Heard]: (body: Heard[Name]) => void };

type Emitters = Record<Command, (body: Commands[Command], answered: (ack: Ack) => void) => void> & {
  echo(body: Nonce): void;
  move(body: Move): void;
  reach(body: Reach): void;
  see_hands(body: SeeHands): void;
};

export type RoomSocket = Socket<Listeners, Emitters>;

/** A socket is used once. The library's own reconnection would send what was said offline. */
export function openSocket(path: string, auth: Auth): RoomSocket {
  const socket = io({
    path,
    auth,
    // Not every browser sends Accept-Language with a WebSocket.
    query: { language: PAGE_LANGUAGE },
    transports: ["websocket"],
    reconnection: false,
    forceNew: true,
  });
  // It goes by the wall clock, so a clock put forward would lose a move. Line does this job.
  socket.io.engine._hasPingExpired = () => false;
  return socket;
}

/** What a line passes on to its feed, as a name and a body. */
export type Message = { [Name in Passed]: [name: Name, body: Heard[Name]] }[Passed];
type Passed = "state" | "events" | "mine" | "refused" | "hands";
