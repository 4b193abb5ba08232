import type { ComponentChildren } from "preact";
import { LanguageSwitch } from "../parts/language-switch";

export function Door({ title, children }: { title: string; children?: ComponentChildren }) {
  return (
    <main class="door">
      <div class="panel stack">
        <span class="logo" />
        <h1>{title}</h1>
        {children}
        <LanguageSwitch />
      </div>
    </main>
  );
}
