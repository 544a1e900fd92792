import { showDirections } from "./directions/view.js";
import { acceptDrops } from "./file/disk.js";
import { showPoints } from "./points/view.js";
import { followAddress } from "./settings/address.js";
import { OPENING } from "./settings/opening.js";
import { Store } from "./settings/store.js";
import { offerUndo } from "./settings/undo.js";
import { showTabs } from "./ui/tabs.js";
import { showWeapons } from "./weapon/view.js";

const store = new Store(OPENING);
followAddress(store);
offerUndo(store);
acceptDrops(store);
showTabs(store);
showDirections(store);
showPoints(store);

/** What is on each target. */
export const lanes = showWeapons(store);
