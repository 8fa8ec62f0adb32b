// A classic script, so that it runs before the first paint, and even where modules cannot load.
{
  /** @type {string | null} */
  let theme = null;
  try {
    theme = localStorage.getItem("gasket-motion-theme");
  } catch {
    // Storage is blocked, so the system's preference decides.
  }
  theme ??= matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  document.documentElement.dataset.theme = theme;

  const message =
    location.protocol === "file:"
      ? "This page needs a web server. Run scripts/serve in the project's folder, and open the address that it prints."
      : "Part of this page could not be downloaded. Reload to try again. In a fresh checkout, run scripts/serve.";
  let failed = location.protocol === "file:";
  const tell = () => {
    const curtain = document.getElementById("curtain-text");
    if (failed && curtain) curtain.textContent = message;
  };
  addEventListener("DOMContentLoaded", tell);
  addEventListener(
    "error",
    ({ target }) => {
      failed ||= target instanceof HTMLScriptElement && target.type === "module";
      tell();
    },
    { capture: true },
  );
}
