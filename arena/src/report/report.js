// Opens a run of the arena's report in the dialog. All that it shows is already in the page.

/** How each arrow moves through the table, in rows and columns. The dialog has a button with each of these ids. */
const ARROWS = new Map([
  ["ArrowLeft", [0, -1]],
  ["ArrowRight", [0, 1]],
  ["ArrowUp", [-1, 0]],
  ["ArrowDown", [1, 0]],
]);

const dialog = /** @type {HTMLDialogElement} */ (find("dialog"));
const table = /** @type {HTMLTableElement} */ (find("table"));
let shown = { row: 0, column: 0 };

/** @param {string} selector */
function find(selector) {
  return /** @type {HTMLElement} */ (document.querySelector(selector));
}

/**
 * @param {number} row
 * @param {number} column
 */
function runAt(row, column) {
  return table.rows[row]?.cells[column]?.querySelector("button");
}

/**
 * @param {number} row
 * @param {number} column
 */
function show(row, column) {
  const run = runAt(row, column);
  const maze = table.rows[row]?.querySelector("template");
  if (!run || !maze) return;
  shown = { row, column };
  find("#title").textContent = `${table.rows[0].cells[column].textContent} in ${table.rows[row].cells[0].textContent}`;
  find("#caption").textContent = run.dataset.caption ?? "";
  find("#picture").replaceChildren(maze.content.cloneNode(true));
  find("#picture .route").setAttribute("d", run.dataset.route ?? "");
  find("#picture .end").setAttribute("d", run.dataset.end ?? "");
  find("#picture").classList.toggle("failed", run.classList.contains("failed"));
  const fault = document.getElementById(run.id.replace("run", "fault"));
  find("#fault").replaceChildren(...(fault ? [fault.cloneNode(true)] : []));
  if (!dialog.open) dialog.showModal();
}

/** @param {string} arrow */
function move(arrow) {
  const [rows, columns] = ARROWS.get(arrow) ?? [0, 0];
  show(shown.row + rows, shown.column + columns);
}

document.addEventListener("click", ({ target }) => {
  if (target === dialog) dialog.close();
  if (!(target instanceof HTMLButtonElement)) return;
  if (ARROWS.has(target.id)) move(target.id);
  const cell = document.getElementById(target.dataset.opens ?? target.id)?.closest("td");
  if (cell?.parentElement instanceof HTMLTableRowElement) show(cell.parentElement.rowIndex, cell.cellIndex);
});

dialog.addEventListener("keydown", (event) => {
  if (!ARROWS.has(event.key)) return;
  event.preventDefault();
  move(event.key);
});
