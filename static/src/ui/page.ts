// What the server-drawn pages' scripts have in common.

/** An element that the page's template always has. */
export function part<Found extends Element = HTMLElement>(
  selector: string,
  within: ParentNode = document,
): Found {
  const found = within.querySelector<Found>(selector);
  if (!found) throw new Error(`The page has no ${selector}`);
  return found;
}

export function make<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  if (tag === "bdi") element.setAttribute("translate", "no");
  element.append(...children);
  return element;
}

/**
 * Runs `submit` with the name of the button pressed, one press at a time, and shows any failure in
 * the form. If it returns an address, the page goes there. Templates disable the buttons: pressed
 * before this has run, they would only reload the page.
 */
export function onSubmit(
  form: HTMLFormElement,
  submit: (button: string) => Promise<string | undefined>,
): void {
  const problem = part(".problem", form);
  const setBusy = (busy: boolean) => {
    for (const button of form.querySelectorAll("button")) button.disabled = busy;
  };
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    const focused = document.activeElement as HTMLElement | null;
    setBusy(true);
    problem.textContent = "";
    try {
      const address = await submit(event.submitter?.getAttribute("name") ?? "");
      if (address) return go(address);
    } catch (error) {
      problem.textContent = (error as Error).message;
    }
    setBusy(false);
    if (document.activeElement === document.body) focused?.focus();
  });
  addEventListener("pageshow", (event) => event.persisted && setBusy(false));
  setBusy(false);
}

/** In place of this page, which is now out of date. */
function go(address: string): void {
  // With a # in this page's address, going to the same path might only scroll.
  history.replaceState(null, "", location.pathname + location.search);
  location.replace(address);
}
