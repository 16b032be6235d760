// The site's front page. One bundle is both the page and the worker that runs its Python.
import { showPage } from "./page.js";
import { servePython } from "./worker.js";

if ("document" in globalThis) showPage();
else servePython();
