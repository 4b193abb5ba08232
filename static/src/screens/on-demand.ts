// What no one needs before the first deal. It is a download of its own: see use-on-demand.ts.
export { OpenDialog } from "./dialogs/open-dialog";
