// The JupyterLab extension: a Weaver tab, with its Launcher card and palette command.

import { puzzleInAddress, removePuzzleFromAddress } from "../board/page.js";
import { MARK_PATH } from "../board/parts.js";
import { storedValue } from "../board/stored.js";
import { addNotebooksCard } from "./notebooks.js";
import { showPictures } from "./pictures.js";
import { letBackLeave, linkToGame } from "./site.js";
import { createTab } from "./tab.js";

export const PACKAGES = [
  "@jupyterlab/application",
  "@jupyterlab/apputils",
  "@jupyterlab/coreutils",
  "@jupyterlab/launcher",
  "@jupyterlab/notebook",
  "@jupyterlab/ui-components",
  "@lumino/widgets",
];

const COMMAND = "weaver:open";
const ICON = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32">
  <rect width="32" height="32" rx="7" fill="#27395f"/>
  <path d="${MARK_PATH}" fill="none" stroke="#f7c948" stroke-width="2.8"
    stroke-linecap="round" stroke-linejoin="round"/>
</svg>`;

/** @param {any} lab everything that PACKAGES export */
export function plugin(lab) {
  const onSite = lab.PageConfig.getOption("weaverSite") === "true";
  if (onSite) letBackLeave();
  // By browser tab, so that a reload returns to the same board and a new visit opens as the player left off.
  const savedRoute = storedValue("sessionStorage", `weaver-tab ${lab.PageConfig.getBaseUrl()}`);
  const namesFile = /\.\w+$/.test(lab.PageConfig.getOption("treePath"));
  // The address is read at once, since JupyterLab rewrites it as it restores the workspace.
  const puzzle = namesFile ? null : puzzleInAddress();
  const openedToPlay =
    puzzle !== null || (!namesFile && lab.PageConfig.getOption("opensOnWeaver") === "true");

  /** @param {any} app @param {any[]} services */
  function activate(app, ...[shell, launcher, palette, restorer, notebooks]) {
    notebooks?.widgetAdded.connect((/** @type {any} */ _, /** @type {any} */ panel) => showPictures(panel));
    if (onSite && shell) linkToGame(lab, shell);
    // Notebook 7 has no tabs, and JupyterLite's kernels are not where Weaver was installed.
    if (!shell || document.querySelector("[data-jupyter-lite-root]")) return;

    if (puzzle !== null) {
      savedRoute.write({ puzzle });
      removePuzzleFromAddress();
    }

    const icon = new lab.LabIcon({ name: "weaver:icon", svgstr: ICON });
    const tabs = new lab.WidgetTracker({ namespace: "weaver" });

    app.commands.addCommand(COMMAND, {
      label: "Weaver",
      icon: (/** @type {{isPalette?: boolean}} */ { isPalette }) => (isPalette ? undefined : icon),
      execute({ activate = true }) {
        let tab = tabs.find(() => true);
        if (!tab) {
          tab = createTab(lab.Widget, app.serviceManager, savedRoute);
          Object.assign(tab.title, { label: "Weaver", icon, closable: true });
          tabs.add(tab);
          shell.add(tab, "main", { activate });
        }
        if (activate) shell.activateById(tab.id);
        return tab; // which then takes the Launcher's place
      },
    });
    launcher?.add({ command: COMMAND, category: "Other", rank: 0 });
    palette?.addItem({ command: COMMAND, category: "Weaver", args: { isPalette: true } });
    addNotebooksCard(lab, app, { icon, launcher, palette });
    restorer?.restore(tabs, { command: COMMAND, args: () => ({ activate: false }), name: () => "board" });

    // A menu or a dialog can leave the focus on nothing, and the browser's undo would then go to a notebook.
    document.body.addEventListener("keydown", ({ target }) => {
      if (target === document.body && tabs.has(shell.currentWidget)) shell.currentWidget.onActivateRequest();
    });

    if (openedToPlay) app.restored.then(() => app.commands.execute(COMMAND));
  }

  return {
    id: "weaver-widget:plugin",
    description: "Opens Weaver's board in a tab of its own.",
    autoStart: true,
    optional: [lab.ILabShell, lab.ILauncher, lab.ICommandPalette, lab.ILayoutRestorer, lab.INotebookTracker],
    activate,
  };
}
