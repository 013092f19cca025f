// Throws dice and rolls on tables. It knows nothing of the page.
hexbook.dice = {
  MOST_ROLLS: 30,
  MOST_TRIES: 1000,

  /** `code` is "count sides bonus digits", where digits is 1 for a d66. */
  throw(code) {
    const [count, sides, bonus, digits] = code.split(" ").map(Number);
    const faces = Array.from({ length: count }, () => 1 + Math.floor(Math.random() * sides));
    const total = digits ? Number(faces.join("")) : faces.reduce((sum, face) => sum + face, 0);
    return { faces, total: total + bonus };
  },

  /** After "roll twice", a GM ignores any further "roll twice". */
  pick(table, again) {
    for (let tries = 1; ; tries++) {
      const { total } = this.throw(table.dice);
      const index = table.rows.findIndex((row) => row.totals.includes(total));
      const row = table.rows[index];
      const ignored = again && row?.then.some((onward) => onward.again);
      if (!ignored || tries === this.MOST_TRIES) return { total, index, row };
    }
  },

  /** One entry for each roll that a row asks for. */
  following(row, depth) {
    return (row?.then ?? []).flatMap(({ url, times, again }) => {
      const count = typeof times === "number" ? times : this.throw(times).total;
      return Array.from({ length: Math.min(count, this.MOST_ROLLS) }, () => ({ url, depth, again }));
    });
  },

  /**
   * Roll on a table and on every table that its row leads to, in reading order.
   * Tables may lead to each other, so the chain is cut short at MOST_ROLLS.
   */
  rollOn(tables, url) {
    const rolls = [];
    const waiting = [{ url, depth: 0 }];
    while (waiting.length && rolls.length < this.MOST_ROLLS) {
      const { url, depth, again } = waiting.shift();
      const table = tables[url];
      const { total, index, row } = this.pick(table, again);
      rolls.push({ url, table, total, index, row, depth });
      waiting.unshift(...this.following(row, depth + 1));
    }
    return { rolls, cutShort: waiting.length > 0 };
  },
};
