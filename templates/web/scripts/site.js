// What the other scripts share: addresses, data files, remembered settings and start-up.
"use strict";

const hexbook = {
  root: new URL("..", document.currentScript.src).href,
  data: {},
  loading: new Map(),

  /** The value in assets/data/<name>.js, which is loaded the first time that it is wanted. */
  load(name) {
    if (!this.loading.has(name)) {
      const loaded = new Promise((resolve, reject) => {
        const script = this.make("script", { src: `${this.root}assets/data/${name}.js` });
        script.onload = () => resolve(this.data[name]);
        script.onerror = () => {
          this.loading.delete(name);
          reject(new Error(`Could not load ${script.src}`));
        };
        document.head.append(script);
      });
      this.loading.set(name, loaded);
    }
    return this.loading.get(name);
  },

  /** An element with these properties. Strings among the children are text, never HTML. */
  make(tag, properties = {}, ...children) {
    const element = Object.assign(document.createElement(tag), properties);
    element.append(...children);
    return element;
  },

  /** Settings for this site alone. A browser that refuses storage just forgets them. */
  memory(storage) {
    return {
      get: (key) => {
        try {
          return JSON.parse(window[storage].getItem(this.root + key));
        } catch {
          return null;
        }
      },
      set: (key, value) => {
        try {
          window[storage].setItem(this.root + key, JSON.stringify(value));
        } catch {}
      },
    };
  },

  /** This page's address from the root of the site. Some hosts drop the ".html". */
  get page() {
    const path = location.href.split(/[?#]/)[0].slice(this.root.length);
    return path.endsWith(".html") ? path : `${path}.html`;
  },

  ready(start) {
    document.addEventListener("DOMContentLoaded", start);
  },
};

hexbook.lasting = hexbook.memory("localStorage");
hexbook.session = hexbook.memory("sessionStorage");
document.documentElement.classList.add("scripted");

hexbook.ready(() => {
  document.body.insertAdjacentHTML("beforeend", hexbook.data.controls);
  document.querySelector(".masthead").append(document.querySelector(".masthead-buttons"));
  document.querySelector(".chapters").scrollLeft =
    (document.querySelector(".chapters [aria-current]")?.offsetLeft ?? 0) - innerWidth / 3;
  for (const dialog of document.querySelectorAll("dialog")) {
    dialog.addEventListener("click", (event) => {
      if (event.target === dialog || event.target.matches(".close")) dialog.close();
    });
  }
});
