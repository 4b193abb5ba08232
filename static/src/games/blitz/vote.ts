// How the vote that the table is stuck stands.
import type { BlitzState } from "./types";

/** Absent players have no say. A bot votes with the people, once it has no play left. */
export function voteIn({ seats, you, table }: BlitzState) {
  const voters = [...seats.keys()].filter(
    (i) => table?.layouts[i] && (seats[i]?.bot || seats[i]?.players.some((one) => one.present)),
  );
  const missing = voters.filter((seat) => !table?.votes.includes(seat));
  return {
    cast: voters.length - missing.length,
    voters: voters.length,
    mine: table?.votes.includes(you.seat ?? -1) === true,
    peopleAgree: missing.every((seat) => seats[seat]?.bot),
  };
}
