import "./live.js";
import "./peek.js";
import "./presets.js";
import "./share.js";
