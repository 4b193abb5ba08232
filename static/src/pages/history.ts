import { showLocalTimes } from "../sheets/times";
import "../sheets/history.css";

showLocalTimes();
