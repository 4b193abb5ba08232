import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Line } from "./line";

const site = vi.hoisted(() => ({ owner: "/a", frozen: new Set<string>() }));

vi.mock("../api", () => ({
  ApiError: Error,
  api: async () => ({ socket_path: site.owner }),
}));

// A frozen node neither answers nor refuses.
vi.mock("./socket", () => ({
  openSocket(path: string) {
    const answer = (reply: () => void) => setTimeout(() => site.frozen.has(path) || reply());
    const socket = {
      io: { on() {}, engine: { transport: { close() {} } } },
      on(name: string, hear: (state: object) => void) {
        if (name === "state") answer(() => hear({ you: {} }));
      },
      emit: (_name: string, _body: object, acknowledge: () => void) => answer(acknowledge),
      onAny() {},
      offAny: () => socket,
      off: () => socket,
      disconnect() {},
    };
    return socket;
  },
}));

beforeEach(() => {
  vi.useFakeTimers();
  vi.stubGlobal("document", { hidden: false });
  vi.spyOn(Math, "random").mockReturnValue(1); // the longest pause before each new try
  site.owner = "/a";
  site.frozen.clear();
});

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
  vi.restoreAllMocks();
});

test.each([9000, 9500, 10_000, 11_000])(
  "a page is back within 3 s of a takeover that comes %i ms after its node froze",
  async (takeoverMs) => {
    const line = new Line("K7MQ2X", "player", { info() {}, status() {}, message() {} });
    await line.dial();
    await vi.advanceTimersByTimeAsync(10);
    expect(line.status).toBe("live");

    site.frozen.add("/a");
    await vi.advanceTimersByTimeAsync(takeoverMs);
    expect(line.status).toBe("reconnecting");

    site.owner = "/b";
    await vi.advanceTimersByTimeAsync(3000);
    expect(line.status).toBe("live");
  },
);
