import { expect, test } from "vitest";
import type { Answer } from "../feed";
import { Commander } from "./commands";

function commander() {
  const sent: unknown[] = [];
  const waiting: ((answer: Answer) => void)[] = [];
  const commands = new Commander({
    request(name, body) {
      sent.push([name, JSON.parse(JSON.stringify(body))]);
      return new Promise((answer) => waiting.push(answer));
    },
  });
  return { commands, sent, answer: () => waiting.shift()?.({ ok: true }) };
}

test("a command says which scene it is for, unless it suits any", () => {
  const { commands, sent } = commander();
  commands.send("start", {}, 7);
  commands.send("ready", { scene: 6 }, 7);
  commands.send("chat", { text: "Hi", scene: 6 }, 7);
  expect(sent).toEqual([
    ["start", { scene: 7 }],
    ["ready", { scene: 6 }],
    ["chat", { text: "Hi" }],
  ]);
});

test("a command is not sent again until it has been answered", async () => {
  const { commands, sent, answer } = commander();
  const addBot = () => commands.send("add_bot", { level: "easy" }, 1);
  const both = Promise.all([addBot(), addBot()]);
  answer();
  expect(await both).toEqual([{ ok: true }, { ok: true }]);
  expect(sent).toHaveLength(1);
  addBot();
  expect(sent).toHaveLength(2);
});

test("a value that is changed and changed back ends where it was left", () => {
  const { commands, sent } = commander();
  for (const posts of [4, 5, 4]) commands.send("set_rules", { rules: { posts } }, 1);
  expect(sent).toHaveLength(3);
});
