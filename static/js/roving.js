const MOVES = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** Make a grid of buttons one stop for Tab, with arrows to move inside it. */
export function roving(grid, columns, moved = () => {}) {
  const cells = [...grid.children];
  const stopAt = (stop) => {
    for (const cell of cells) cell.tabIndex = cell === stop ? 0 : -1;
  };
  stopAt(cells[0]);
  grid.addEventListener("focusin", ({ target }) => stopAt(target));
  grid.addEventListener("keydown", (event) => {
    if (!MOVES[event.key]) return;
    event.preventDefault();
    const [across, down] = MOVES[event.key];
    const place = cells.indexOf(event.target);
    const column = (place % columns) + across;
    const next = column >= 0 && column < columns && cells[place + across + down * columns];
    if (next) {
      next.focus();
      moved(next, event);
    }
  });
}
