import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { expect, test } from "vitest";
import { reach } from "./rules";

test("every card lights the squares that the engine allows, from every square", () => {
  const python = existsSync(".venv/bin/python") ? ".venv/bin/python" : "python";
  const printed = execFileSync(python, ["-m", "tests.games.duel.browser_cases"]);
  const cases = JSON.parse(printed.toString());
  expect(cases).toHaveLength(13 * 99 * 2);
  for (const [card, start, rival, evenMoves, squares] of cases) {
    expect(reach(card, start, rival, evenMoves).sort(), `${card} from ${start}`).toEqual(squares);
  }
}, 60_000);
