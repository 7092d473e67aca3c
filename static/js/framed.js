// Tells the host page how tall the embed is: see host.js.
function report() {
  const height = Math.ceil(document.documentElement.getBoundingClientRect().height);
  parent.postMessage({ rasklad: "height", height }, "*");
}

new ResizeObserver(report).observe(document.documentElement);
addEventListener("message", ({ data }) => data?.rasklad === "measure" && report());
