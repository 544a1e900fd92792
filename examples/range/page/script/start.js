// Apart from main.js, so that a page that cannot load says why.

import { showNotice } from "./ui/messages.js";

try {
  await import("./main.js");
} catch (error) {
  showNotice(`The range could not start. Serve it with "cargo xtask range". (${String(error)})`);
}
