// The map beside the text: where this page lies, what is under the pointer, layers and legend.
hexbook.ready(() => {
  const { make, session, lasting } = hexbook;
  const pane = document.querySelector(".map-pane");
  const mapWindow = pane.querySelector(".map-window");
  const caption = pane.querySelector(".map-caption");
  const opener = document.querySelector(".open-map");
  const slot = document.querySelector(".map-slot");
  const READING_ZOOM = 0.95;
  const SMALLEST_LEGIBLE = 0.75;
  const ZOOM_STEP = 1.4;
  let map, view, hexes, side;

  function ring(name, ringed, around = "") {
    const outline = ({ x, y }) =>
      `M${map.corners.map(([dx, dy]) => `${x + dx} ${y + dy}`).join("L")}Z`;
    pane
      .querySelector(`.map-rings .${name}`)
      .setAttribute("d", around + ringed.map(outline).join(""));
  }

  function hexAt(point) {
    let [nearest, least] = [undefined, side * side];
    for (const hex of hexes.values()) {
      const distance = (hex.x - point.x) ** 2 + (hex.y - point.y) ** 2;
      if (distance < least) [nearest, least] = [hex, distance];
    }
    return nearest;
  }

  let pointedAt;
  function describe(hex) {
    if (hex === pointedAt) return;
    pointedAt = hex;
    ring("hover", hex ? [hex] : []);
    mapWindow.classList.toggle("on-link", Boolean(hex?.hasPage));
    const words = hex ? [make("b", {}, `${hex.number} ${hex.name}`), " ", hex.about] : [];
    caption.replaceChildren(...words);
  }

  function open(point, { ctrlKey, metaKey }) {
    const hex = hexAt(point);
    describe(hex);
    if (!hex?.hasPage) return;
    const address = `${hexbook.root}hexes/${hex.number}.html`;
    if (ctrlKey || metaKey) window.open(address);
    else location.href = address;
  }

  function boxAround(group, margin) {
    const span = (axis) => {
      const places = group.map((hex) => hex[axis]).sort((a, b) => a - b);
      return [places[0] - margin, places.at(-1) - places[0] + 2 * margin];
    };
    const [[left, width], [top, height]] = [span("x"), span("y")];
    return [left, top, width, height];
  }

  function everything() {
    return hexes.size ? boxAround([...hexes.values()], 1.2 * side) : map.box;
  }

  /**
   * Keep the last page's view, and move it only if this page's hexes are not all in it.
   * In the page's slot, where the pane is inert, show just those hexes.
   */
  function showThisPage() {
    const here = hexes.get(document.body.dataset.hex);
    const group = (map.groups[hexbook.page] ?? []).flatMap((number) => hexes.get(number) ?? []);
    const subject = here ? [here] : group;
    ring("here", here ? [here] : []);
    ring("here-halo", here ? [here] : []);
    const [left, top, width, height] = map.box;
    if (group.length)
      ring("veil", [...new Set(group)], `M${left} ${top}h${width}v${height}h${-width}Z`);

    const box = subject.length && boxAround(subject, 2 * side);
    const last = session.get("view");
    if (pane.inert) {
      view.fit(box || everything());
    } else if (last) {
      view.moveTo(...last);
      if (!subject.every((hex) => view.holds(hex, side))) view.fit(box, view.zoom);
    } else if (box && view.zoomFor(everything()) < SMALLEST_LEGIBLE) {
      view.fit(box, READING_ZOOM);
    } else {
      view.fit(everything());
    }
  }

  function addLayer({ key, label, name }) {
    const box = make("input", { type: "checkbox", name: key, checked: Boolean(lasting.get(key)) });
    let image;
    const show = () => {
      if (box.checked)
        pane.querySelector(".map-rings").before((image ??= view.image(name, map.box)));
      else image?.remove();
    };
    box.onchange = () => {
      lasting.set(key, box.checked);
      show();
    };
    show();
    pane.querySelector(".map-switches").append(make("label", {}, box, label));
  }

  function addLegend() {
    const legend = pane.querySelector(".map-legend");
    const item = ([label, svg]) =>
      make("li", {}, make("span", { innerHTML: svg, ariaHidden: true }), label);
    legend.hidden = !map.legend.length;
    legend.ontoggle = () => legend.querySelector("ul").replaceChildren(...map.legend.map(item));
  }

  /** Pointing at a link to a hex shows where that hex is. */
  function followLinks({ target }) {
    const number = target
      .closest("a")
      ?.getAttribute("href")
      ?.match(/hexes\/(.+)\.html/)?.[1];
    describe(hexes.get(number));
  }

  async function start() {
    map = await hexbook.load("map");
    side = Math.max(...map.corners.flat());
    hexes = new Map();
    for (const [number, x, y, hasPage, name, about] of map.hexes) {
      hexes.set(number, { number, x: x * side, y: y * side, hasPage, name, about });
    }
    mapWindow.style.setProperty("--map-paper", map.paper);
    view = new hexbook.MapView(mapWindow, map);
    showThisPage();
    // An untouched view of the whole map is not kept, so that a hex still opens at a readable size.
    const keep = () => pane.inert || session.set("view", [view.x, view.y, view.zoom]);
    if (document.body.dataset.hex) keep();
    mapWindow.addEventListener("moved", keep);
    hexbook.steerMap(view, { point: (point) => describe(point && hexAt(point)), open });
    map.layers.forEach(addLayer);
    addLegend();
    if (!hexes.size) caption.textContent = "Nothing has been mapped yet.";
    document.querySelector("main").addEventListener("pointerover", followLinks);
    document.querySelector("main").addEventListener("focusin", followLinks);
  }

  /** Where there is no room for it beside the text, the map covers the page. */
  function cover(covering) {
    document.body.classList.toggle("map-open", covering);
    for (const part of document.querySelectorAll(".skip, .masthead, .chapters, main"))
      part.inert = covering;
    settle();
    if (view && slot) showThisPage();
    (covering ? mapWindow : opener).focus();
  }

  /** Until then it lies in the page's slot, if there is one, as a picture to tap. */
  function settle() {
    pane.inert = Boolean(slot?.clientWidth) && !document.body.matches(".map-open");
    const parent = pane.inert ? slot : document.body;
    if (pane.parentNode !== parent) parent.append(pane);
  }

  if (slot) {
    slot.hidden = false;
    slot.onclick = () => cover(true);
    addEventListener("resize", settle);
    settle();
  }

  opener.onclick = (event) => {
    event.preventDefault();
    if (mapWindow.clientWidth && !pane.inert) mapWindow.focus();
    else cover(true);
  };
  const actions = {
    in: () => view?.zoomBy(ZOOM_STEP),
    out: () => view?.zoomBy(1 / ZOOM_STEP),
    whole: () => view?.fit(everything()),
    close: () => document.body.matches(".map-open") && cover(false),
  };
  pane.querySelector(".map-buttons").onclick = (event) => {
    event.stopPropagation();
    actions[event.target.closest("button")?.dataset.map]?.();
  };

  // Nothing is loaded until the map has room on the screen.
  let started;
  new ResizeObserver(() => {
    if (!mapWindow.clientWidth) return;
    started ??= start();
    view?.layTiles();
  }).observe(mapWindow);
});
