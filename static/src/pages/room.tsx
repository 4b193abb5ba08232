import { render } from "preact";
import { RoomPage } from "../room/page";
import { pageData } from "../room/state/room";
import { guardThePage } from "../ui/guard";
import "../room/styles/index.css";
import "../words/drawing";
// Every game needs these, and apart they would be two more downloads.
import "../art/backs";
import "../device/sound";

guardThePage();
render(<RoomPage page={pageData()} />, document.getElementById("app") as HTMLElement);
