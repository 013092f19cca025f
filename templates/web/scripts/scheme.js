// Light or dark: the device's choice, until the reader makes one.
{
  const root = document.documentElement;
  const chosen = hexbook.lasting.get("scheme");
  if (chosen) root.dataset.scheme = chosen;

  const isDark = () => getComputedStyle(root).colorScheme === "dark";

  hexbook.ready(() => {
    const button = document.querySelector(".switch-scheme");
    button.ariaPressed = isDark();
    button.onclick = () => {
      root.dataset.scheme = isDark() ? "light" : "dark";
      hexbook.lasting.set("scheme", root.dataset.scheme);
      button.ariaPressed = isDark();
    };
  });
}
