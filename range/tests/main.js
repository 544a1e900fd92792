// One process, so that the tests share a build and a browser.

import "./arsenal.js";
import "./cross-browser.js";
import "./drawing.js";
import "./editing.js";
import "./falloff.js";
import "./keyboard.js";
import "./layout.js";
import "./lessons.js";
import "./links.js";
import "./parents.js";
import "./pellets.js";
import "./summaries.js";
import "./timeline.js";
import "./typed.js";
import "./typing.js";
import "./undo.js";
import "./version-2.js";
import "./weapon.js";
import "./zoom.js";
// Last, to give its builds time.
import "./code.js";
