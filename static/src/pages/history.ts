import { showProgress } from "../sheets/progress";
import { showLocalTimes } from "../sheets/times";
import "../sheets/history.css";
import "../sheets/progress.css";

showLocalTimes();
const progress = document.getElementById("progress");
if (progress) void showProgress(progress);
