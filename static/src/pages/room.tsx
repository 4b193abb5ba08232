import { render } from "preact";
import { pageData } from "../screens/room";
import { RoomPage } from "../screens/room-page";
import "../screens/styles/index.css";

render(<RoomPage page={pageData()} />, document.getElementById("app") as HTMLElement);
