// embed-view.js, which embed.js loads when the first block needs it.

import { draw } from "./draw";
import type { ViewScript } from "./live-block";

(document.currentScript as ViewScript).draw = draw;
