// Bundles each file in static/src/pages/ into static/dist/: hashed, minified and compressed,
// with a manifest that maps a plain name ("room.js") to the files a page needs.
import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, extname, join, parse } from "node:path";
import { brotliCompressSync, gzipSync } from "node:zlib";
import { build } from "esbuild";

const PAGES = "static/src/pages";
const PUBLIC = "static/src/public";
const DIST = "static/dist";
const COMPRESSIBLE = new Set([".js", ".css", ".svg"]);

const filesIn = (dir) => (existsSync(dir) ? readdirSync(dir).map((name) => join(dir, name)) : []);

// Rooms connect by WebSocket alone, but Socket.IO's client imports its other transports regardless.
const webSocketOnly = {
  name: "websocket-only",
  setup(bundler) {
    const filter = /engine\.io-client.*transports.(polling-xhr|polling-fetch|webtransport)/;
    bundler.onLoad({ filter }, () => ({ contents: "export let XHR, Fetch, WT;" }));
  },
};

rmSync(DIST, { recursive: true, force: true });
const { metafile } = await build({
  entryPoints: [...filesIn(PAGES), ...filesIn(PUBLIC)],
  outdir: DIST,
  entryNames: "[name]-[hash]",
  chunkNames: "chunk-[hash]",
  assetNames: "[name]-[hash]",
  loader: { ".svg": "copy", ".png": "copy", ".woff2": "copy" },
  plugins: [webSocketOnly],
  bundle: true,
  splitting: true,
  minify: true,
  metafile: true,
  format: "esm",
  target: ["es2022", "safari16"],
  logLevel: "warning",
});

const manifest = {};
for (const [path, output] of Object.entries(metafile.outputs)) {
  const source = output.entryPoint ?? Object.keys(output.inputs)[0] ?? "";
  if (source.startsWith(PAGES) || source.startsWith(PUBLIC)) {
    const { name } = parse(source);
    manifest[name + extname(path)] = basename(path);
    if (output.cssBundle) manifest[`${name}.css`] = basename(output.cssBundle);
  }
  if (COMPRESSIBLE.has(extname(path))) {
    const bytes = readFileSync(path);
    writeFileSync(`${path}.br`, brotliCompressSync(bytes));
    writeFileSync(`${path}.gz`, gzipSync(bytes, { level: 9 }));
  }
}
writeFileSync(join(DIST, "manifest.json"), JSON.stringify(manifest, null, 1));
