import { render } from "preact";
import { pageData } from "../screens/room";
import { TvPage } from "../screens/tv-page";
import "../screens/styles/index.css";
import "../screens/styles/tv.css";
import "../words/drawing";

document.documentElement.classList.add("tv");
render(<TvPage page={pageData()} />, document.getElementById("app") as HTMLElement);
