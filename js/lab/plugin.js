// The JupyterLab extension: a Weaver tab, with its Launcher card and palette command.
import { showPictures } from "./pictures.js";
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
const ICON = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24">
  <rect x="2" y="2" width="9" height="9" rx="2" fill="#3e5794"/>
  <rect x="13" y="2" width="9" height="9" rx="2" fill="#3e5794"/>
  <rect x="2" y="13" width="9" height="9" rx="2" fill="#23824f"/>
  <rect x="13" y="13" width="9" height="9" rx="2" fill="#f0c34a"/>
</svg>`;

/**
 * Whether the page was opened to play: it names no file, and has a puzzle or comes from the `weaver` command.
 * @param {(name: string) => string} option
 */
function openedToPlay(option) {
  if (/\.\w+$/.test(option("treePath"))) return false;
  return option("opensOnWeaver") === "true" || new URLSearchParams(location.search).has("puzzle");
}

/** @param {any} lab everything that PACKAGES export */
export function plugin(lab) {
  /** @param {any} app @param {any[]} services */
  function activate(app, ...[shell, launcher, palette, restorer, notebooks]) {
    notebooks?.widgetAdded.connect((/** @type {any} */ _, /** @type {any} */ panel) => showPictures(panel));
    if (!shell) return; // Notebook 7 has no tabs

    const icon = new lab.LabIcon({ name: "weaver:icon", svgstr: ICON });
    const tabs = new lab.WidgetTracker({ namespace: "weaver" });

    app.commands.addCommand(COMMAND, {
      label: "Weaver",
      icon: (/** @type {{isPalette?: boolean}} */ { isPalette }) => (isPalette ? undefined : icon),
      execute({ activate = true }) {
        let tab = tabs.find(() => true);
        if (!tab) {
          tab = createTab(lab.Widget, app.serviceManager);
          Object.assign(tab.title, { label: "Weaver", icon, closable: true });
          tabs.add(tab);
          shell.add(tab, "main", { activate });
        }
        if (activate) shell.activateById(tab.id);
        return tab; // which then takes the Launcher's place
      },
    });
    launcher?.add({ command: COMMAND, category: "Notebook", rank: 1000 });
    palette?.addItem({ command: COMMAND, category: "Weaver", args: { isPalette: true } });
    restorer?.restore(tabs, { command: COMMAND, args: () => ({ activate: false }), name: () => "board" });

    if (openedToPlay(lab.PageConfig.getOption)) app.restored.then(() => app.commands.execute(COMMAND));
  }

  return {
    id: "weaver-widget:plugin",
    description: "Opens Weaver's board in a tab of its own.",
    autoStart: true,
    optional: [lab.ILabShell, lab.ILauncher, lab.ICommandPalette, lab.ILayoutRestorer, lab.INotebookTracker],
    activate,
  };
}
