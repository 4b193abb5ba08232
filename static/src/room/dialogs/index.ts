// What no one needs before the first deal. It is a download of its own: see use-dialogs.ts.
export { claimPrompts, deviceOffers } from "./claim-prompts";
export { OpenDialog } from "./open-dialog";
