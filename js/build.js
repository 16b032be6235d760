// Bundles each folder's index.js and index.css into weaver_widget/static/.
//   node build.js [FOLDER...]   writes the bundles
//   node build.js --check       fails if a committed bundle is stale
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { buildSync } from "esbuild";

const here = import.meta.dirname;
const check = process.argv.includes("--check");
const named = process.argv.slice(2).filter((argument) => argument !== "--check");

const entryPoints = (named.length ? named : readdirSync(here))
  .flatMap((folder) =>
    ["index.js", "index.css"].map((file) => ({ in: join(here, folder, file), out: folder })),
  )
  .filter((entry) => existsSync(entry.in));

const { outputFiles } = buildSync({
  entryPoints,
  absWorkingDir: here,
  outdir: "../weaver_widget/static",
  bundle: true,
  minify: true,
  format: "esm",
  charset: "utf8",
  target: ["chrome111", "firefox115", "safari16.4"],
  write: false,
});

for (const { path, text } of outputFiles) {
  if (!check) {
    writeFileSync(path, text);
  } else if (!existsSync(path) || readFileSync(path, "utf8") !== text) {
    console.error(`${path} is stale: run "npm run build" in js/.`);
    process.exitCode = 1;
  }
}
