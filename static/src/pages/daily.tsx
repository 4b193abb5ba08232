import { render } from "preact";
import { Today } from "../daily/page";
import { part } from "../ui/page";
import "../daily/daily.css";
import "../words/drawing";

const today = part("#today");
render(<Today hasName={today.hasAttribute("data-named")} />, today);
