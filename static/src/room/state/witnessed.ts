// A round's end is made much of once, and only on a page that saw the round being played.
import { useEffect } from "preact/hooks";
import type { State } from "../../net/messages";

const witnessed = new Set<string>();

export const roundKey = ({ game_id, round_number }: State): string => `${game_id} ${round_number}`;
export const gameKey = ({ game_id }: State): string => `${game_id}`;

export function useWitness(state: State): void {
  const [round, game] = [roundKey(state), gameKey(state)];
  useEffect(() => {
    if (state.phase === "playing") witnessed.add(round);
    if (state.phase !== "finished") witnessed.add(game);
  }, [state.phase, round, game]);
}

/** True just once. */
export const takeWitnessed = (key: string): boolean => witnessed.delete(key);
