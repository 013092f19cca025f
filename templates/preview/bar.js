// The preview's controls: reload on save, show the problems, switch the view.
(() => {
  const bar = document.getElementById("_preview");
  const form = bar.querySelector("form");
  const list = bar.querySelector("pre");
  const page = decodeURIComponent(location.pathname);
  const address = (name, query) => `/_preview/${name}?${new URLSearchParams(query)}`;
  const ask = async (name, query, signal) => (await fetch(address(name, query), { signal })).json();
  const pause = (ms) => new Promise((resume) => setTimeout(resume, ms));

  function keepScrollPosition() {
    const key = `hexbook-preview-scroll ${page}`;
    // A notice stands in for the page for a while, and must not make us forget the place.
    if (document.body.classList.contains("preview-notice")) return;
    addEventListener("pagehide", () => sessionStorage.setItem(key, scrollY));
    const kept = sessionStorage.getItem(key);
    if (kept && performance.getEntriesByType("navigation")[0].type === "reload") {
      history.scrollRestoration = "manual";
      addEventListener("load", () => scrollTo({ top: Number(kept), behavior: "instant" }));
    }
  }

  async function reloadOnSave() {
    // Browsers allow few connections to one host, so a tab that is out of sight gives its own up.
    let waiting = new AbortController();
    document.addEventListener("visibilitychange", () => waiting.abort());
    for (;;) {
      waiting = new AbortController();
      const since = bar.dataset.version;
      const asked = document.hidden ? Promise.reject() : ask("save", { since }, waiting.signal);
      const version = await asked.catch(() => pause(500));
      if (version && String(version) !== since) return location.reload();
    }
  }

  async function showProblems() {
    const { tally, errors, text } = await ask("problems", { page });
    const button = form.elements.problems;
    button.textContent = tally;
    button.hidden = !tally;
    button.classList.toggle("errors", errors);
    list.textContent = text || "The GM’s view lists the problems.";
    const show = (shown) => {
      list.hidden = !shown;
      button.setAttribute("aria-expanded", shown);
    };
    show(Boolean(text) && (errors || sessionStorage.getItem("hexbook-preview-open") === "true"));
    button.addEventListener("click", () => {
      show(list.hidden);
      sessionStorage.setItem("hexbook-preview-open", !list.hidden);
    });
  }

  form.addEventListener("change", () => {
    // After a page that the players lack, the next switch starts from the last real one.
    const lacking = page.endsWith("/unknown.html") && sessionStorage.getItem("hexbook-preview-page");
    sessionStorage.setItem("hexbook-preview-page", lacking || page);
    const asOf = form.elements.asOf?.value;
    const to = `${asOf ? `/as-of/${asOf}` : ""}/${form.elements.folder.value}/`;
    location.assign(address("switch", { page: lacking || page, to }));
  });

  keepScrollPosition();
  reloadOnSave();
  showProblems().catch(() => {}); // The preview has stopped, or the page is being left.
})();
