// Gathers all that the extension ships into dist/.
import { copyFileSync } from "node:fs";
import { basename } from "node:path";
import { buildSync } from "esbuild";

buildSync({ entryPoints: ["src/extension.ts"], outdir: "dist", bundle: true, platform: "node", external: ["vscode"] });
for (const file of ["../amdgcn.tmLanguage.json", "../../LICENSE-MIT", "../../LICENSE-APACHE"]) {
  copyFileSync(file, `dist/${basename(file)}`);
}
copyFileSync("node_modules/vscode-languageclient/License.txt", "dist/LICENSE-vscode-languageclient");
