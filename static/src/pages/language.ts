// The switch at the foot of every ordinary page.
import { sitePath } from "../net/site";
import { chooseLanguage, PAGE_LANGUAGE } from "../words/choice";
import { noteLanguage } from "../words/noted";

const choice = document.querySelector<HTMLSelectElement>(".language-switch select");
choice?.addEventListener("change", () => chooseLanguage(choice.value));
void noteLanguage(sitePath("/"), PAGE_LANGUAGE);
