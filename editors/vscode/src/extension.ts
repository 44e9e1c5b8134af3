// Starts `fight lsp`, which does all the work.

import { execFile } from "node:child_process";
import { basename, resolve } from "node:path";
import { promisify } from "node:util";
import { commands, type ExtensionContext, window, workspace } from "vscode";
import { LanguageClient } from "vscode-languageclient/node";

const SETTING = "fighttree.path";

let client: LanguageClient | undefined;
/** Restarts wait for one another, so that two servers never run at once. */
let restarts: Promise<void> = Promise.resolve();

export function activate(context: ExtensionContext): Promise<void> {
  const outputChannel = window.createOutputChannel("fighttree", { log: true });
  const start = async (): Promise<void> => {
    const command = program();
    try {
      await deactivate();
      // The client would report a missing program several times over, and not say what to do.
      await promisify(execFile)(command, ["lsp", "--help"]);
      const documentSelector = ["file", "untitled"].map((scheme) => ({ scheme, language: "fight" }));
      client = new LanguageClient("fighttree", { command, args: ["lsp"] }, { documentSelector, outputChannel });
      await client.start();
    } catch (error) {
      outputChannel.error(String(error));
      void offerSetting(command);
    }
  };
  const restart = (): Promise<void> => {
    restarts = restarts.then(start);
    return restarts;
  };
  context.subscriptions.push(
    outputChannel,
    commands.registerCommand("fighttree.restart", restart),
    workspace.onDidChangeConfiguration((change) => change.affectsConfiguration(SETTING) && restart()),
  );
  return restart();
}

export async function deactivate(): Promise<void> {
  const old = client;
  client = undefined;
  if (old?.isRunning()) await old.dispose();
}

function program(): string {
  const setting = workspace.getConfiguration().get<string>(SETTING)?.trim() || "fight";
  const folder = workspace.workspaceFolders?.[0]?.uri.fsPath ?? "";
  return basename(setting) === setting ? setting : resolve(folder, setting);
}

async function offerSetting(command: string): Promise<void> {
  const message = `"${command} lsp" could not be started. Install fight, or say where it is.`;
  if (await window.showErrorMessage(message, "Open the setting")) {
    await commands.executeCommand("workbench.action.openSettings", SETTING);
  }
}
