// The search dialog: results as the reader types, chosen by arrow keys, Enter or a click.
hexbook.ready(() => {
  const { make, search } = hexbook;
  const dialog = document.querySelector("dialog.search");
  const input = dialog.querySelector("input");
  const list = dialog.querySelector("[role=listbox]");
  const count = dialog.querySelector(".search-count");
  const RESULTS_SHOWN = 30;
  let pages;
  let chosen = 0;

  function result(page, terms, index) {
    const [before, match, after] = search.snippet(page, terms);
    const place = page.title.startsWith(page.hex) ? "" : page.hex;
    return make(
      "a",
      { href: hexbook.root + page.url, id: `_result-${index}`, role: "option", tabIndex: -1 },
      make("b", {}, page.title),
      make("small", {}, [page.about, place].filter(Boolean).join(" · ")),
      make("span", {}, before, match && make("mark", {}, match), after),
    );
  }

  function choose(index) {
    const options = [...list.children];
    chosen = (index + options.length) % options.length;
    options.forEach((option, each) => (option.ariaSelected = each === chosen));
    input.setAttribute("aria-activedescendant", options[chosen]?.id ?? "");
    options[chosen]?.scrollIntoView({ block: "nearest" });
  }

  function summary(found) {
    if (found > RESULTS_SHOWN) return `The best ${RESULTS_SHOWN} of ${found} pages`;
    return ["Nothing found", "1 page"][found] ?? `${found} pages`;
  }

  async function update() {
    let loaded;
    try {
      if (!pages) count.textContent = "Loading…";
      loaded = await (pages ??= search.load());
    } catch {
      pages = undefined;
      count.textContent = "The search could not be loaded.";
      return;
    }
    const terms = search.terms(input.value);
    const found = search.find(loaded, terms);
    list.replaceChildren(...found.slice(0, RESULTS_SHOWN).map((page, i) => result(page, terms, i)));
    count.textContent = terms.length ? summary(found.length) : "";
    choose(0);
  }

  let updated;
  document.querySelector(".open-search").onclick = () => {
    dialog.showModal();
    input.select();
    updated = update();
  };
  input.oninput = () => (updated = update());
  input.onkeydown = (event) => {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step) choose(chosen + step);
    else if (event.key === "Escape") dialog.close();
    else return;
    event.preventDefault();
  };
  input.form.onsubmit = async (event) => {
    event.preventDefault();
    await updated;
    list.children[chosen]?.click();
  };
  list.onclick = () => dialog.close();
});
