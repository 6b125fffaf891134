// embed-view.js, which embed.js loads when the first block needs it.

import { draw } from "./draw";

Object.assign(document.currentScript as HTMLScriptElement, { draw });
