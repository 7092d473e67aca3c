import "./live.js";
import "./address.js";
import "./peek.js";
import "./presets.js";
import "./share.js";
