import { execFile } from "node:child_process";
import { promisify } from "node:util";
import * as vscode from "vscode";
import { LanguageClient } from "vscode-languageclient/node";

/** Files are also chosen by name, so that the server runs beside an extension that owns their language. */
const documentSelector = [{ language: "amdgcn" }, { scheme: "file", pattern: "**/*.{s,S,asm,amdgcn,inc}" }];

let client: LanguageClient | undefined;
/** Restarts take turns, so that no two servers run. */
let lastRestart: Promise<void> = Promise.resolve();

export function activate(context: vscode.ExtensionContext): Promise<void> {
  const restart = (): Promise<void> => (lastRestart = lastRestart.then(startServer, startServer));
  context.subscriptions.push(
    vscode.commands.registerCommand("amdhsa.restart", restart),
    vscode.workspace.onDidChangeConfiguration((change) => change.affectsConfiguration("amdhsa.path") && restart()),
  );
  return restart();
}

export async function deactivate(): Promise<void> {
  const running = client;
  client = undefined;
  await running?.dispose();
}

async function startServer(): Promise<void> {
  await deactivate();
  const command = vscode.workspace.getConfiguration("amdhsa").get<string>("path") || "amdhsa";
  const options = { cwd: vscode.workspace.workspaceFolders?.[0]?.uri.fsPath };
  try {
    await promisify(execFile)(command, ["--version"], options);
  } catch (error) {
    void explainFailure(command, error as NodeJS.ErrnoException);
    return;
  }
  client = new LanguageClient("amdhsa", { command, args: ["lsp"], options }, { documentSelector });
  await client.start();
}

async function explainFailure(command: string, error: NodeJS.ErrnoException): Promise<void> {
  const cause = error.code === "ENOENT" ? `Cannot find "${command}".` : `Cannot run "${command}": ${error.message.trim()}.`;
  const remedy = 'Install it with "cargo install --locked --path ." in the amdhsa source directory, or set amdhsa.path to the program.';
  const choice = await vscode.window.showErrorMessage(`${cause} ${remedy}`, "Set the path", "Try again");
  if (choice === "Set the path") {
    await vscode.commands.executeCommand("workbench.action.openSettings", "amdhsa.path");
  } else if (choice === "Try again") {
    await vscode.commands.executeCommand("amdhsa.restart");
  }
}
