import { showArsenal } from "./arsenal/view.js";
import { showDirections } from "./directions/view.js";
import { offerDrafts } from "./disk/drafts-list.js";
import { acceptDrops } from "./disk/drop.js";
import { followOrigins } from "./disk/origins.js";
import { showPoints } from "./points/view.js";
import { followAddress } from "./settings/address.js";
import { OPENING } from "./settings/opening.js";
import { Store } from "./settings/store.js";
import { offerUndo } from "./settings/undo.js";
import { showTabs } from "./ui/tabs.js";
import { showWeapons } from "./weapon/view.js";

const store = new Store(OPENING);
followOrigins(store);
followAddress(store);
offerDrafts(store);
offerUndo(store);
acceptDrops(store);
showTabs(store);
showArsenal(store);
showDirections(store);
showPoints(store);

/** What is on each target. */
export const lanes = showWeapons(store);
