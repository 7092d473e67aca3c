// A combo's controls as the text that the server reads: a group is "name:count", and a way is "A+B>=1,C=0".
import { quoted, splitAtLast } from "./text.js";

const SIGNS = /[+,<>=≥≤"*]/;

/** A colon in the count would end the name. */
export const groupText = (name, count) => (name || count ? `${name}:${count.replaceAll(":", ";")}` : "");

export const groupCells = (text) => splitAtLast(text, ":");

/** A comma in the count would end the condition. */
export const needFrom = (names, sign, count) => ({ names, sign, count: count.replaceAll(",", ".") });

const needText = ({ names, sign, count }) => names.map((name) => quoted(name, SIGNS)).join("+") + sign + count;

export const wayText = (needs) => needs.map(needText).join(",");
