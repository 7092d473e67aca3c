// Tells the host page how tall the embed is: see host.js.
const report = () => parent.postMessage({ rasklad: "height", height: Math.ceil(document.documentElement.getBoundingClientRect().height) }, "*");

new ResizeObserver(report).observe(document.documentElement);
addEventListener("message", ({ data }) => data?.rasklad === "measure" && report());
