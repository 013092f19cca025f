// A click on dice or on a table rolls it, and the tray shows the result.
hexbook.ready(() => {
  const { make, dice } = hexbook;
  const tray = document.querySelector(".tray");
  const log = tray.querySelector(".tray-rolls");
  const RESULTS_KEPT = 3;
  let again;

  function show(...lines) {
    tray.hidden = false;
    log.prepend(make("div", { className: "result" }, ...lines));
    while (log.children.length > RESULTS_KEPT) log.lastChild.remove();
    log.scrollTop = 0;
  }

  function line(total, source, ...outcome) {
    const words = make("div", {}, make("p", { className: "label" }, ...source), ...outcome);
    return make("div", { className: "line" }, make("b", { className: "total" }, total), words);
  }

  function rollDice(code, text) {
    const { faces, total } = dice.throw(code);
    const worthShowing = faces.length <= 20 && faces[0] !== total;
    show(line(total, [text], worthShowing ? `Rolled ${faces.join(", ")}` : ""));
  }

  /** A cell of a row, with its links made to work from this page and its dice already thrown. */
  function cell(html, className) {
    const { content } = make("template", { innerHTML: html });
    for (const name of ["href", "src"]) {
      for (const element of content.querySelectorAll(`[${name}]`)) {
        element.setAttribute(name, new URL(element.getAttribute(name), hexbook.root));
      }
    }
    for (const text of content.querySelectorAll("[data-dice]")) {
      const thrown = make("b", {}, dice.throw(text.dataset.dice).total);
      text.replaceWith(thrown, " ", make("small", {}, `(${text.textContent})`));
    }
    return make("div", { className }, content);
  }

  function cells({ columns }, row) {
    return row.cells.flatMap((html, column) => {
      const element = cell(html, "cell");
      if (row.cells.length > 1 && columns[column])
        element.prepend(make("small", {}, `${columns[column]}: `));
      return html ? element : [];
    });
  }

  function tableLine({ url, table, total, row, depth }) {
    const source = [make("a", { href: hexbook.root + url }, table.name), ` · ${table.label}`];
    const outcome = row
      ? [...cells(table, row), cell(row.detail, "detail")]
      : ["The table has no row for this roll."];
    const element = line(total, source, ...outcome);
    element.classList.toggle("nested", depth > 0);
    return element;
  }

  function markRows(rolls) {
    document.querySelectorAll(".rolled").forEach((row) => row.classList.remove("rolled"));
    for (const button of document.querySelectorAll("main .roll")) {
      for (const { index } of rolls.filter((roll) => roll.url === button.dataset.table)) {
        button.parentNode.querySelector("tbody").rows[index]?.classList.add("rolled");
      }
    }
  }

  async function rollTable(url) {
    const { rolls, cutShort } = dice.rollOn(await hexbook.load("tables"), url);
    const ending = cutShort ? [make("p", {}, `Stopped after ${rolls.length} rolls.`)] : [];
    show(...rolls.map(tableLine), ...ending);
    markRows(rolls);
  }

  document.addEventListener("click", ({ target }) => {
    const button = target.closest("[data-dice], [data-table]");
    if (!button) return;
    const { dice: code, table } = button.dataset;
    again = () => (table ? rollTable(table) : rollDice(code, button.textContent));
    again();
  });
  // A real button would let a line break between the dice and the punctuation beside them.
  for (const text of document.querySelectorAll("[data-dice]")) {
    Object.assign(text, { role: "button", tabIndex: 0, title: `Roll ${text.textContent}` });
    text.onkeydown = (event) => {
      if (event.key !== "Enter" && event.key !== " ") return;
      event.preventDefault();
      text.click();
    };
  }
  tray.querySelector(".again").onclick = () => again();
  tray.querySelector(".close").onclick = () => {
    tray.hidden = true;
    log.replaceChildren();
  };
});
