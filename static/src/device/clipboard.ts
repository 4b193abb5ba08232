/** Plain http has no clipboard API, but a selection can still be copied. */
export async function copy(box: HTMLInputElement): Promise<boolean> {
  box.select();
  box.setSelectionRange(0, box.value.length);
  if (document.execCommand("copy")) return true;
  try {
    await navigator.clipboard.writeText(box.value);
    return true;
  } catch {
    return false;
  }
}
