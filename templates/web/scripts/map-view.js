// The part of the map that is in view, and the tiles that show it.
hexbook.MapView = class {
  static CLOSEST = 2.5;
  static MOST_TILES = 12;

  /** `x` and `y` are the point of the map in the middle of the window. */
  x = 0;
  y = 0;
  zoom = 1;
  shown = new Map();

  constructor(element, map) {
    this.element = element;
    this.map = map;
    this.sheet = element.querySelector(".map-sheet");
    this.tiles = element.querySelector(".map-tiles");
  }

  image(name, [left, top, width, height]) {
    const src = `${hexbook.root}assets/map/${name}`;
    const image = hexbook.make("img", { src, alt: "", draggable: false });
    image.style.cssText = `left:${left}px;top:${top}px;width:${width}px;height:${height}px`;
    return image;
  }

  /** The zoom at which a box just fits the window. */
  zoomFor([, , width, height]) {
    const { clientWidth, clientHeight } = this.element;
    return Math.min(clientWidth / width, clientHeight / height, 1.6) * 0.96;
  }

  /** Bring a box as near the middle as it can be with the window still full of map. */
  fit(box, closest = Infinity) {
    const zoom = this.allowed(Math.min(this.zoomFor(box), closest));
    const middle = (axis, pixels) => {
      const [start, length] = [this.map.box[axis], this.map.box[axis + 2]];
      const margin = Math.min(pixels / zoom, length) / 2;
      return Math.min(
        Math.max(box[axis] + box[axis + 2] / 2, start + margin),
        start + length - margin,
      );
    };
    this.moveTo(middle(0, this.element.clientWidth), middle(1, this.element.clientHeight), zoom);
  }

  allowed(zoom) {
    return Math.min(Math.max(zoom, this.zoomFor(this.map.box) * 0.8), hexbook.MapView.CLOSEST);
  }

  moveTo(x, y, zoom = this.zoom) {
    const [left, top, width, height] = this.map.box;
    this.x = Math.min(Math.max(x, left), left + width);
    this.y = Math.min(Math.max(y, top), top + height);
    this.zoom = this.allowed(zoom);
    this.sheet.style.transform = `scale(${this.zoom}) translate(${-this.x}px, ${-this.y}px)`;
    this.sheet.style.setProperty("--zoom", this.zoom);
    this.layTiles();
    this.element.dispatchEvent(new Event("moved"));
  }

  /** Move by a distance on the screen. */
  pan(dx, dy) {
    this.moveTo(this.x + dx / this.zoom, this.y + dy / this.zoom);
  }

  /** Zoom, keeping one point of the map where it is on the screen. */
  zoomBy(factor, { x, y } = this) {
    const zoom = this.allowed(this.zoom * factor);
    const kept = this.zoom / zoom;
    this.moveTo(x + (this.x - x) * kept, y + (this.y - y) * kept, zoom);
  }

  /** The point of the map under a pointer. */
  pointAt({ clientX, clientY }) {
    const { left, top, width, height } = this.element.getBoundingClientRect();
    return {
      x: this.x + (clientX - left - width / 2) / this.zoom,
      y: this.y + (clientY - top - height / 2) / this.zoom,
    };
  }

  /** The part of the map in the window, as a box. */
  get box() {
    const width = this.element.clientWidth / this.zoom;
    const height = this.element.clientHeight / this.zoom;
    return [this.x - width / 2, this.y - height / 2, width, height];
  }

  /** Whether a point is in the window, and at least `margin` from its edges. */
  holds({ x, y }, margin) {
    const [, , width, height] = this.box;
    return Math.abs(x - this.x) < width / 2 - margin && Math.abs(y - this.y) < height / 2 - margin;
  }

  overlaps([left, top, width, height]) {
    const [x, y, across, down] = this.box;
    return left < x + across && x < left + width && top < y + down && y < top + height;
  }

  /** From far away the backdrop stands in for the tiles, which would be slow to draw. */
  layTiles() {
    let wanted = this.map.tiles.filter((tile) => this.overlaps(tile.box));
    if (this.map.backdrop && wanted.length > hexbook.MapView.MOST_TILES) {
      wanted = [];
      if (!this.backdrop)
        this.tiles.before((this.backdrop = this.image(this.map.backdrop, this.map.box)));
    }
    for (const [tile, image] of this.shown) {
      if (!wanted.includes(tile)) {
        image.remove();
        this.shown.delete(tile);
      }
    }
    for (const tile of wanted.filter((tile) => !this.shown.has(tile))) {
      this.shown.set(tile, this.tiles.appendChild(this.image(tile.name, tile.box)));
    }
  }
};
