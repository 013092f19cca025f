// Ticks last while the reader looks at other pages, until they are cleared.
hexbook.ready(() => {
  document.querySelectorAll(".checklist").forEach((checklist, number) => {
    const key = `${hexbook.page} checklist ${number}`;
    const boxes = [...checklist.querySelectorAll("input")];
    const tick = (ticks) => boxes.forEach((box, index) => (box.checked = Boolean(ticks?.[index])));
    const save = () =>
      hexbook.session.set(
        key,
        boxes.map((box) => box.checked),
      );

    const clear = hexbook.make("button", { className: "clear" }, "Clear the ticks");
    clear.onclick = () => {
      tick([]);
      save();
    };
    checklist.querySelector("ol").after(clear);
    checklist.onchange = save;
    tick(hexbook.session.get(key));
  });
});
