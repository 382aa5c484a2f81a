// The bundle, with a stand-in for VS Code.
import assert from "node:assert/strict";
import Module, { createRequire } from "node:module";
import { test } from "node:test";

test("a missing program is reported with its remedy", async () => {
  const [shown, executed] = [[], []];
  const api = {
    workspace: { getConfiguration: () => ({ get: () => "/no/such/amdhsa" }), onDidChangeConfiguration() {} },
    commands: { registerCommand() {}, executeCommand: async (...command) => executed.push(command) },
    window: { showErrorMessage: async (message, first) => shown.push(message) && first },
    ...Object.fromEntries(["CompletionItem", "CodeLens", "DocumentLink", "CodeAction", "Diagnostic", "CallHierarchyItem",
      "TypeHierarchyItem", "SymbolInformation", "InlayHint", "CancellationError"].map((base) => [base, Object])),
  };
  const load = Module._load;
  Module._load = (name, ...rest) => (name === "vscode" ? api : load(name, ...rest));
  await createRequire(import.meta.url)("../dist/extension.js").activate({ subscriptions: [] });

  assert.match(shown.join(), /^Cannot find "\/no\/such\/amdhsa"\. Install it with "cargo install .* set amdhsa\.path/);
  assert.deepEqual(executed, [["workbench.action.openSettings", "amdhsa.path"]]);
});
