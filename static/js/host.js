// Rasklad: fits each embedded calculator's frame to its content. It reads and sends nothing else.
(() => {
  const origin = new URL(document.currentScript.src).origin;
  const frames = () => [...document.querySelectorAll("iframe")].filter((frame) => frame.src.startsWith(`${origin}/`));

  addEventListener("message", ({ source, data }) => {
    const frame = frames().find((each) => each.contentWindow === source);
    if (frame && data?.rasklad === "height" && data.height > 0)
      frame.style.height = `${Math.min(data.height, 20000)}px`;
  });
  for (const frame of frames()) frame.contentWindow?.postMessage({ rasklad: "measure" }, "*");
})();
