import { render } from "preact";
import { guardThePage } from "../screens/guard";
import { pageData } from "../screens/room";
import { RoomPage } from "../screens/room-page";
import "../screens/styles/index.css";
import "../words/drawing";
// Every game needs these, and apart they would be two more downloads.
import "../art/backs";
import "../sound";

guardThePage();
render(<RoomPage page={pageData()} />, document.getElementById("app") as HTMLElement);
