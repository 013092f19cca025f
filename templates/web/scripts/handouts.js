// A handout has a button to print it.
hexbook.ready(() => {
  if (!document.body.matches(".handout")) return;
  const button = hexbook.make("button", { className: "print", onclick: () => print() }, "Print");
  document.querySelector("article").after(button);

  // Browsers print a page's title in the margin, and the GM's title can be a secret.
  const { title } = document;
  addEventListener("beforeprint", () => (document.title = "Handout"));
  addEventListener("afterprint", () => (document.title = title));
});
