// Throws dice and rolls on tables. It knows nothing of the page.
hexbook.dice = {
  MOST_ROLLS: 30,

  /** `code` is "count sides bonus digits", where digits is 1 for a d66. */
  throw(code) {
    const [count, sides, bonus, digits] = code.split(" ").map(Number);
    const faces = Array.from({ length: count }, () => 1 + Math.floor(Math.random() * sides));
    const total = digits ? Number(faces.join("")) : faces.reduce((sum, face) => sum + face, 0);
    return { faces, total: total + bonus };
  },

  /**
   * Roll on a table and on every table that its row leads to, in reading order.
   * Tables may lead to each other, so the chain is cut short at MOST_ROLLS.
   */
  rollOn(tables, url) {
    const rolls = [];
    const waiting = [{ url, depth: 0 }];
    while (waiting.length && rolls.length < this.MOST_ROLLS) {
      const { url, depth } = waiting.shift();
      const table = tables[url];
      const { total } = this.throw(table.dice);
      const index = table.rows.findIndex((row) => row.totals.includes(total));
      const row = table.rows[index];
      rolls.push({ url, table, total, index, row, depth });
      waiting.unshift(...(row?.then ?? []).map((next) => ({ url: next, depth: depth + 1 })));
    }
    return { rolls, cutShort: waiting.length > 0 };
  },
};
