import { say } from "./say";

export const whyUnplaced = (reason: "vacant" | "missed_rounds"): string =>
  reason === "vacant"
    ? say("Free seat, so it cannot win")
    : say("Has missed too many rounds to win");
