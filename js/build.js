// Bundles each folder's index.js and index.css, and the JupyterLab extension, into weaver_widget/static/.
//   node build.js           writes the bundles, and the licences of the packages in them
//   node build.js --check   fails if a committed file is stale
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join, relative, sep } from "node:path";
import { buildSync } from "esbuild";
import { licenceFile, notices } from "./licences.js";

const here = import.meta.dirname;
const out = join(here, "../weaver_widget/static");
const extension = join(out, "labextensions/weaver-widget");

/** @param {string[]} path */
const read = (...path) => readFileSync(join(...path), "utf8");

/** @param {import("esbuild").BuildOptions} options */
const bundle = (options) =>
  buildSync({
    ...options,
    absWorkingDir: here,
    bundle: true,
    minify: true,
    charset: "utf8",
    target: ["chrome111", "firefox115", "safari16.4"],
    metafile: true,
    write: false,
  });

const entryPoints = readdirSync(here)
  .flatMap((folder) =>
    ["index.js", "index.css"].map((file) => ({ in: join(here, folder, file), out: folder })),
  )
  .filter((entry) => existsSync(entry.in));

const container = bundle({
  entryPoints: ["lab/container.js"],
  outdir: join(extension, "static"),
  format: "iife",
});
const builds = [bundle({ entryPoints, outdir: out, format: "esm" }), container];

const bundles = Object.assign({}, ...builds.map(({ metafile }) => metafile.outputs));

/** A bundle is copied into notebooks and saved pages, so it carries its own notices. @param {string} path */
function footer(path) {
  const text = notices([bundles[relative(here, path).replaceAll(sep, "/")]]);
  return text && `/*!\n${text}*/\n`;
}

/** JupyterLab lets browsers keep an extension's code for a year, so its address must change with it. */
function extensionManifest() {
  const manifest = JSON.parse(read(here, "lab/package.json"));
  const hash = createHash("sha256").update(container.outputFiles[0].contents).digest("hex");
  manifest.jupyterlab._build.load += `?v=${hash.slice(0, 16)}`;
  return `${JSON.stringify(manifest, null, 2)}\n`;
}

const files = [
  ...builds
    .flatMap(({ outputFiles }) => outputFiles)
    .map(({ path, text }) => ({ path, text: text + footer(path) })),
  { path: join(extension, "package.json"), text: extensionManifest() },
  { path: join(out, "third-party-licences.txt"), text: licenceFile(Object.values(bundles)) },
];

for (const { path, text } of files) {
  if (!process.argv.includes("--check")) {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text);
  } else if (!existsSync(path) || read(path) !== text) {
    console.error(`${path} is stale: run "npm run build" in js/.`);
    process.exitCode = 1;
  }
}
