// Who stands where.
import type { SeatState } from "../../net/messages";

export interface Placed {
  number: number;
  /** Shared by equal totals. Null for a seat that cannot win. */
  place: number | null;
}

type Scored = Pick<SeatState, "total" | "can_win">;

/** Best first. A winner stays first, whatever has become of their seat since. */
export function placed(seats: Scored[], winner: number | null = null): Placed[] {
  const ranked = seats
    .map(({ total, can_win }, number) => ({
      number,
      running: can_win || number === winner,
      total: number === winner ? Number.MAX_SAFE_INTEGER : total,
    }))
    .sort((a, b) => Number(b.running) - Number(a.running) || b.total - a.total);
  return ranked.map(({ number, running, total }) => ({
    number,
    place: running ? 1 + ranked.findIndex((other) => other.total === total) : null,
  }));
}

/** The top three places that anyone has, each with its seats. */
export function podiumSteps(places: Placed[]): [place: number, seats: number[]][] {
  return [1, 2, 3].flatMap((step): [number, number[]][] => {
    const seats = places.filter(({ place }) => place === step).map(({ number }) => number);
    return seats.length ? [[step, seats]] : [];
  });
}
