import "./live.js";
import "./address.js";
import "./chart-tables.js";
import "./peek.js";
import "./presets.js";
import "./share.js";
