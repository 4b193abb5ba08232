// What lets a TV back into a locked room. It is stored, so that it outlasts a reload.
import { readStored, store } from "../../device/storage";

export class ScreenPass {
  private readonly key: string;
  value: string | null;

  constructor(code: string) {
    this.key = `blitz-table screen ${code}`;
    this.value = readStored(this.key);
  }

  keep(value: string | null): void {
    if (value === this.value) return;
    this.value = value;
    store(this.key, value);
  }
}
