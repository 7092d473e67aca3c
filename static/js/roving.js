const MOVES = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** Make a grid of buttons one stop for Tab, with arrows to move inside it. */
export function roving(grid, columns, moved = () => {}) {
  const cells = [...grid.children];
  cells.forEach((cell, place) => (cell.tabIndex = place ? -1 : 0));
  grid.addEventListener("focusin", ({ target }) => cells.forEach((cell) => (cell.tabIndex = cell === target ? 0 : -1)));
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
