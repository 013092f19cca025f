// Finds pages by number, name or text. It knows nothing of the page.
hexbook.search = {
  PLAIN_LETTERS: {
    ß: "ss",
    æ: "ae",
    œ: "oe",
    ø: "o",
    ł: "l",
    đ: "d",
    ð: "d",
    þ: "th",
    ı: "i",
    ς: "σ",
  },

  /** Text without its case, accents and apostrophes. */
  fold(text) {
    return text.toLowerCase().replace(/[^\0-\x7f]+|'/g, (run) =>
      run
        .normalize("NFKD")
        .toLowerCase()
        .replace(/[\u0300-\u036f'’]/g, "")
        .replace(/[ßæœøłđðþıς]/g, (letter) => this.PLAIN_LETTERS[letter]),
    );
  },

  /** Every page, ready to be searched. */
  async load() {
    const parts = (await hexbook.load("search")).map(async (name) =>
      (await hexbook.load(name)).map(([url, title, about, hex, others, text]) => ({
        url,
        title,
        about,
        hex,
        text,
        name: this.fold(title),
        labels: this.fold(`${others} ${about} ${hex}`),
        words: this.fold(text),
      })),
    );
    return (await Promise.all(parts)).flat();
  },

  /** The words to look for. "3,4" and "03.04" are hex 0304. */
  terms(query) {
    const parts = query
      .trim()
      .match(/^(\d{1,3})\s*[.,]\s*(\d{1,3})$/)
      ?.slice(1)
      .map(Number);
    if (!parts) return this.fold(query).split(/\s+/).filter(Boolean);
    const width = Math.max(...parts) > 99 ? 3 : 2;
    return [parts.map((part) => String(part).padStart(width, "0")).join("")];
  },

  /** The pages that have every term, best first. */
  find(pages, terms) {
    const phrase = terms.join(" ");
    const ranks = Array.from({ length: 7 }, () => []);
    for (const page of terms.length ? pages : []) {
      const { name, labels, words } = page;
      if (
        terms.every((term) => name.includes(term) || labels.includes(term) || words.includes(term))
      ) {
        ranks[this.rank(page, terms, phrase)].push(page);
      }
    }
    return [].concat(...ranks);
  },

  rank({ url, name, labels, words, hex }, terms, phrase) {
    const isHex = url.startsWith("hexes/");
    if (name === phrase || (isHex && (hex === phrase || hex === `0${phrase}`))) return 0;
    if (name.startsWith(phrase)) return 1;
    if (name.includes(` ${phrase}`)) return 2;
    if (terms.every((term) => name.includes(term))) return 3;
    if (terms.every((term) => name.includes(term) || labels.includes(term))) return 4;
    return words.startsWith(phrase) || words.includes(` ${phrase}`) ? 5 : 6;
  },

  /** The text as [before, match, after], around the first term that the title lacks. */
  snippet({ name, text, words }, terms) {
    const term =
      [terms.join(" "), ...terms].find((term) => words.includes(term) && !name.includes(term)) ??
      "";
    const at = words.indexOf(term);
    const [start, end] = [at, at + term.length].map((place) => this.unfolded(text, place));
    const before =
      start > 40 ? `…${text.slice(start - 40, start).replace(/^\S*\s/, "")}` : text.slice(0, start);
    return [before, text.slice(start, end), text.slice(end, end + 160)];
  },

  /** Where a place in the folded text lies in the text itself. Folding changes lengths. */
  unfolded(text, place) {
    if (this.fold(text.slice(0, place)).length === place) return place;
    let [low, high] = [0, text.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (this.fold(text.slice(0, middle)).length < place) low = middle + 1;
      else high = middle;
    }
    return low;
  },
};
