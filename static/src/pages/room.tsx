import { render } from "preact";
import { guardThePage } from "../screens/guard";
import { pageData } from "../screens/room";
import { RoomPage } from "../screens/room-page";
import "../screens/styles/index.css";
import "../words/drawing";

guardThePage();
render(<RoomPage page={pageData()} />, document.getElementById("app") as HTMLElement);
