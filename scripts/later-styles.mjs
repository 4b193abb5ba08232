// An esbuild plugin for `import sheet from "./x.css?later"`, which gives the address of that
// stylesheet, bundled alone. A plain import puts it in the page's own, even from a lazy module.
import { join, relative } from "node:path";
import { build } from "esbuild";

export const laterStyles = {
  name: "later-styles",
  setup(bundler) {
    const { target, supported, minify, charset, logLevel } = bundler.initialOptions;
    bundler.onResolve({ filter: /\.css\?later$/ }, ({ path, resolveDir }) => ({
      path: relative(".", join(resolveDir, path.replace("?later", ""))),
      namespace: "later",
    }));
    bundler.onLoad({ filter: /./, namespace: "later" }, async ({ path }) => {
      const { outputFiles } = await build({
        ...{ target, supported, minify, charset, logLevel },
        entryPoints: [`./${path}`],
        bundle: true,
        write: false,
        loader: { ".svg": "dataurl" },
      });
      return { contents: outputFiles[0].contents, loader: "file" };
    });
  },
};
