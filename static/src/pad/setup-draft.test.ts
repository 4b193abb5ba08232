import { expect, test } from "vitest";
import { candidates, roomAmong, roomsOffered } from "./setup-draft";

const OWN = [{ code: "OWN", name: "Cabin", members: [] }];

test("a room that the keeper no longer has is dropped from a pad that is not yet stored", () => {
  const offered = roomsOffered(OWN, null);
  expect([roomAmong(offered, "OWN"), roomAmong(offered, "LEFT")]).toEqual(["OWN", null]);
});

test("a stored pad keeps such a room, which is listed so that it can be taken off", () => {
  expect(roomAmong(roomsOffered([], "LEFT"), "LEFT")).toBe("LEFT");
  expect(roomsOffered(OWN, "OWN")).toEqual(OWN);
});

test("members come before guests, and nobody is offered twice or to themselves", () => {
  const members = ["Ana", "Ben", "Cy", "Di"].map((name) => ({
    id: name,
    name,
    mine: name === "Ana",
  }));
  const seats = [
    { id: "1", name: "Ben, as he was called", member: "Ben" },
    { id: "2", name: "cy" },
  ];
  expect(candidates(seats, members, ["Oma", "di", "Cy", "Oma"])).toEqual([
    { name: "Di", member: "Di" },
    { name: "Oma" },
  ]);
});
