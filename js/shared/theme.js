const systemDark = matchMedia("(prefers-color-scheme: dark)");

/** The host's own word on its theme; the system's only where the host has none. */
function isDark() {
  const { dataset, classList } = document.body;
  if (dataset.jpThemeLight) return dataset.jpThemeLight === "false";
  if (dataset.vscodeThemeKind) return !dataset.vscodeThemeKind.endsWith("light");
  if (dataset.theme) return dataset.theme === "dark";
  if (classList.contains("dark") || classList.contains("theme-dark")) return true;
  if (classList.contains("light") || classList.contains("theme-light")) return false;
  return systemDark.matches;
}

/**
 * Keep `data-theme` on a widget's root in step with the host. CSS alone cannot: marimo draws widgets in a
 * shadow root, where selectors do not see the body.
 * @param {HTMLElement} root
 * @returns {() => void} stops following
 */
export function followTheme(root) {
  const update = () => {
    root.dataset.theme = isDark() ? "dark" : "light";
  };
  const observer = new MutationObserver(update);
  observer.observe(document.body, { attributes: true });
  systemDark.addEventListener("change", update);
  update();
  return () => {
    observer.disconnect();
    systemDark.removeEventListener("change", update);
  };
}
