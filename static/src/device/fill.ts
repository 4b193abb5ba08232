// What Safari before 15.4 and Chromium before 98 lack. Only they load this: see gate.js.
import "core-js/stable/array/at";
import "core-js/stable/string/at";
import "core-js/stable/structured-clone";
import dialogs from "dialog-polyfill";
import "./fill.css";

if (!window.HTMLDialogElement) {
  document.documentElement.classList.add("no-dialogs");
  // Registering gives a dialog methods of its own, which then hide this one.
  Object.assign(HTMLElement.prototype, {
    showModal(this: HTMLDialogElement) {
      dialogs.forceRegisterDialog(this);
      // Unlike a real one, it would throw if it were closed twice.
      const { close } = this;
      this.close = (value) => this.open && close(value);
      this.showModal();
    },
  });
}

// Enter in a form's box clicks its first button too, so the last click names the submitter.
let pressed: HTMLButtonElement | null = null;
addEventListener(
  "click",
  ({ target }) => {
    pressed = target instanceof Element ? target.closest("button") : null;
  },
  true,
);
addEventListener(
  "submit",
  (event) => {
    if (event.submitter || pressed?.form !== event.target) return;
    Object.defineProperty(event, "submitter", { value: pressed });
  },
  true,
);
