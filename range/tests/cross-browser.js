// Where browsers differ most: history, storage and files. A whole weapon is made and saved too.

import "./address.js";
import "./drafts.js";
import "./files.js";
import "./loading.js";
import "./modifiers.js";
import "./saving.js";
