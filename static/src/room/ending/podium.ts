import type { SeatPlace } from "../../net/messages";

/** The top three places that anyone has, each with its seats. */
export function podiumSteps(places: SeatPlace[]): [place: number, seats: number[]][] {
  return [1, 2, 3].flatMap((step): [number, number[]][] => {
    const seats = places.filter(({ place }) => place === step).map(({ seat }) => seat);
    return seats.length ? [[step, seats]] : [];
  });
}
