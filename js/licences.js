// The licences of the npm packages that have code in a bundle.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

/** @param {string[]} path */
const read = (...path) => readFileSync(join(import.meta.dirname, ...path), "utf8").trim();

/**
 * Each distinct notice once, under the packages that have it.
 * @param {import("esbuild").Metafile["outputs"][string][]} bundles
 */
export function notices(bundles) {
  const folders = bundles
    .flatMap(({ inputs }) => Object.entries(inputs))
    .filter(([, { bytesInOutput }]) => bytesInOutput)
    .flatMap(([path]) => path.match(/.*node_modules\/(@[^/]+\/)?[^/]+/)?.[0] ?? []);
  /** @type {Map<string, string[]>} */
  const holders = new Map();
  for (const folder of [...new Set(folders)].sort()) {
    const { name, license } = JSON.parse(read(folder, "package.json"));
    const file = readdirSync(join(import.meta.dirname, folder)).find((file) => /^licen[cs]e/i.test(file));
    if (!file) throw new Error(`${name} has no licence file.`);
    const text = read(folder, file);
    holders.set(text, [...(holders.get(text) ?? []), `${name} (${license})`]);
  }
  return [...holders]
    .map(([text, names]) => `Contains parts of ${names.join(", ")}:\n\n${text}\n`)
    .join("\n");
}

/**
 * The notices, and the Apache licence, which an Apache notice only points to.
 * @param {import("esbuild").Metafile["outputs"][string][]} bundles
 */
export function licenceFile(bundles) {
  return `The licences of the packages in Weaver's JavaScript.\n\n${notices(bundles)}\n${read("Apache-2.0.txt")}\n`;
}
