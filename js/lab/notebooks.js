// The Launcher card that copies Weaver's notebooks to the user's files and opens their front page. Under
// JupyterHub nobody runs the `weaver` command, which otherwise does this.
import { SAFE_IMPORTS, startSession } from "./kernel.js";

const COMMAND = "weaver:notebooks";
const LABEL = "Lektioner · Lessons"; // in both languages, like the page that it opens

/** @param {string} folder */
const codeFor = (folder) => `${SAFE_IMPORTS}
from pathlib import Path
from weaver_widget.resources import copy_for_launcher
copy_for_launcher(Path("${folder}").absolute())`;

/**
 * Run code in a kernel of its own, in the server's top folder.
 * @param {any} services JupyterLab's service manager
 * @param {string} code
 */
async function runOnce(services, code) {
  const path = `weaver-copy-${Date.now()}`; // the server would give two windows one session for one path
  const session = await startSession(services, path, LABEL);
  try {
    const { content } = await session.kernel.requestExecute({ code, store_history: false }).done;
    if (content.status !== "ok") throw new Error(`${content.ename}: ${content.evalue}`);
  } finally {
    await session.shutdown();
  }
}

/**
 * @param {any} lab everything that the plugin's packages export
 * @param {any} app
 * @param {{icon: any, launcher: any, palette: any}} parts
 */
export function addNotebooksCard(lab, app, { icon, launcher, palette }) {
  // A JupyterLab that `weaver` started has the notebooks in its top folder.
  const folder = lab.PageConfig.getOption("opensOnWeaver") === "true" ? "" : "weaver-notebooks/";

  app.commands.addCommand(COMMAND, {
    label: LABEL,
    caption: "Hent og åbn lektionerne · Fetch and open the lessons",
    icon: (/** @type {{isPalette?: boolean}} */ { isPalette }) => (isPalette ? undefined : icon),
    async execute() {
      try {
        await runOnce(app.serviceManager, codeFor(folder));
      } catch (error) {
        return lab.showErrorMessage(LABEL, error);
      }
      return app.commands.execute("filebrowser:open-path", { path: `${folder}00-start.ipynb` });
    },
  });
  launcher?.add({ command: COMMAND, category: "Other", rank: 0.5 });
  palette?.addItem({ command: COMMAND, category: "Weaver", args: { isPalette: true } });
}
