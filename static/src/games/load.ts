import { loadStyles } from "../ui/later";
import type { GameUi } from "./game";

/** The bundler splits out every `<name>/index.ts`, so a room downloads only its own game. */
export async function loadGame(name: string): Promise<GameUi> {
  const module: { default: GameUi } = await import(`./${name}/index.ts`);
  if (module.default.styles) await loadStyles(module.default.styles);
  return module.default;
}
