// What no one needs before the first deal. It is a download of its own: see use-download.ts.
export { OpenDialog } from "./open-dialog";
