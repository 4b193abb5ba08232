import type { SeatPlace, State } from "../../net/messages";

/** Less any free seat with nothing to show, such as one that somebody took twice by mistake. */
export const worthListing = (places: SeatPlace[], { seats, last_round }: State): SeatPlace[] =>
  places.filter(
    ({ seat, unplaced }) => unplaced !== "vacant" || seats[seat]?.total || last_round?.scores[seat],
  );
