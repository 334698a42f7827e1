// node build.mjs FOLDER: bundles the booth into FOLDER/site, and writes FOLDER/web_files.cpp, which embeds that.
import { copyFileSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, extname, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";

import { buildSync } from "esbuild";

const here = fileURLToPath(new URL(".", import.meta.url));
const folder = resolve(process.argv[2]);
const site = join(folder, "site");

const contentTypes = {
  ".html": "text/html; charset=utf-8",
  ".css": "text/css; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".svg": "image/svg+xml",
};

const read = (path) => readFileSync(join(here, path), "utf8");
const json = (path) => JSON.parse(read(path));

/** The page says in every language what it needs, for a browser that cannot run it. */
function page() {
  const paragraphs = readdirSync(join(here, "../translations"))
    .filter((name) => extname(name) === ".json")
    .map((name) => {
      const text = json(`../translations/${name}`)["page.needs_script"].replace(
        /[&<]/g,
        (c) => `&#${c.charCodeAt(0)};`,
      );
      return `<p lang="${basename(name, ".json")}">${text}</p>`;
    });
  return read("page/index.html").replace("<!-- page.needs_script -->", () => paragraphs.join(""));
}

function bundle() {
  rmSync(site, { recursive: true, force: true });
  buildSync({
    absWorkingDir: here,
    entryPoints: ["src/booth.ts", "src/worker.ts", "page/booth.css"],
    entryNames: "[name]",
    outdir: site,
    bundle: true,
    minify: true,
    charset: "utf8",
    target: "es2020",
  });
  writeFileSync(join(site, "index.html"), page());
  copyFileSync(join(here, "../gui/ciphertally.svg"), join(site, "icon.svg"));
}

function embed() {
  const names = readdirSync(site).sort();
  const arrays = names.map((name, i) => {
    const plain = readFileSync(join(site, name));
    const gzip = gzipSync(plain, { level: 9 });
    return `constexpr unsigned char gzip_${i}[] = {${gzip.join(",")}}, plain_${i}[] = {${plain.join(",")}};`;
  });
  const rows = names.map((name, i) => `{"${name}", "${contentTypes[extname(name)]}", gzip_${i}, plain_${i}}`);
  const schemes = json("src/schemes/names.json").map((name) => `scheme_name == "${name}"`);
  const source = `// Written by app/web/${basename(import.meta.url)}.
#include "app/web/embedded/web_files.hpp"

namespace ciphertally {
namespace {
${arrays.join("\n")}
constexpr WebFile files[] = {${rows.join(", ")}};
}

std::span<const WebFile> web_files() { return files; }
bool web_booth_makes(std::string_view scheme_name) { return ${schemes.join(" || ")}; }
}
`;
  writeFileSync(join(folder, "web_files.cpp"), source);
}

bundle();
embed();
