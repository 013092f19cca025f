// Keyboard shortcuts. Each one clicks something that is on the page.
hexbook.ready(() => {
  const help = document.querySelector("dialog.keys");
  const enabled = help.querySelector("input");
  enabled.checked = hexbook.lasting.get("keys") ?? true;
  enabled.onchange = () => hexbook.lasting.set("keys", enabled.checked);
  document.querySelector(".open-keys").onclick = () => help.showModal();

  // Focus can linger in a dialog that has just closed.
  const TYPED_IN = ":is(input:not([type=checkbox]), select, textarea):not(dialog *)";
  const CLICKS = {
    "/": ".open-search",
    "?": ".open-keys",
    m: ".open-map",
    "[": "[rel=prev]",
    "]": "[rel=next]",
    "+": "[data-map=in]",
    "=": "[data-map=in]",
    "-": "[data-map=out]",
    0: "[data-map=whole]",
  };

  // The six keys lie around the hand as the faces lie around the hex, on any keyboard.
  const FACE_KEYS = { NW: "Q", N: "W", NE: "E", SW: "A", S: "S", SE: "D" };
  const POINTY_FACE_KEYS = { NW: "W", NE: "E", W: "A", E: "D", SW: "Z", SE: "X" };
  const faces = [...document.querySelectorAll(".exits tbody .face")];
  const keys = faces.some((face) => face.textContent === "E") ? POINTY_FACE_KEYS : FACE_KEYS;
  const exits = {};
  for (const face of faces) {
    const link = face.parentNode.querySelector(".to a");
    if (!link) continue;
    const key = keys[face.textContent];
    exits[`Key${key}`] = link;
    link.ariaKeyShortcuts = key;
    face.append(hexbook.make("kbd", { ariaHidden: true }, key));
  }

  function target({ key, code, shiftKey }) {
    if (key.toLowerCase() === "r") {
      const onPage = [".glance .die", "article .roll", "article .die"];
      const dice = onPage
        .map((selector) => document.querySelectorAll(selector))
        .find((all) => all.length);
      return dice?.[shiftKey ? 1 : 0];
    }
    return CLICKS[key] ? document.querySelector(CLICKS[key]) : exits[code];
  }

  document.addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey || document.querySelector("dialog[open]"))
      return;
    if (event.key === "Escape") {
      document
        .querySelectorAll("[data-map=close], .tray .close")
        .forEach((button) => button.click());
    } else if (enabled.checked && !event.target.matches(TYPED_IN)) {
      const chosen = target(event);
      if (chosen) event.preventDefault();
      chosen?.click();
    }
  });
});
