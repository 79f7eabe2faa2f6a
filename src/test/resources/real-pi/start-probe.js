// A Pi extension that writes down what the Pi around it has loaded.
import { writeFileSync } from "node:fs";
import { getAgentDir, SettingsManager } from "@earendil-works/pi-coding-agent";

export default function probe(pi) {
  pi.on("session_start", (_event, context) => {
    const projectTrusted = context.isProjectTrusted();
    const manager = SettingsManager.create(context.cwd, getAgentDir(), {
      projectTrusted,
    });
    const report = {
      projectTrusted,
      settings: {
        ...manager.settings,
        defaultProjectTrust: manager.getGlobalSettings().defaultProjectTrust,
      },
      ignoredScopes: manager.drainErrors().map((error) => error.scope),
      skills: pi
        .getCommands()
        .filter((command) => command.source === "skill")
        .map(
          (skill) =>
            `${skill.name.slice("skill:".length)} ${skill.sourceInfo.path}`,
        ),
      modelsError: context.modelRegistry.getError() ?? "",
      model:
        context.model && context.model.id !== "unknown"
          ? `${context.model.provider}/${context.model.id}`
          : "",
    };
    writeFileSync(`${context.cwd}/../report.json`, JSON.stringify(report));
  });
}
