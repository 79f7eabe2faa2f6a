// For the agents that have no shell: Git's diff and log, checked and run by the runner.
import {
  type ExtensionAPI,
  getAgentDir,
} from "@earendil-works/pi-coding-agent";
import { Type } from "typebox";
import { ask } from "./runner.ts";

/** pi-subagents drops an extension's tool from an agent's list of tools, so the boundary is kept here. */
const BOUNDARY = [
  "read",
  "grep",
  "find",
  "ls",
  "git_read",
  "edit",
  "write",
  "contact_supervisor",
  "structured_output",
];

export default function gitRead(pi: ExtensionAPI): void {
  pi.registerTool({
    name: "git_read",
    label: "Git",
    description:
      "Run git diff or git log. Give options, then commits or ranges, then -- and paths. Only options that read are accepted, and the content of protected files is withheld.",
    parameters: Type.Object({
      action: Type.Unsafe<"diff" | "log">({
        type: "string",
        enum: ["diff", "log"],
      }),
      args: Type.Optional(
        Type.Array(Type.String(), {
          description: 'Such as ["--stat", "main...HEAD", "--", "src"]',
        }),
      ),
    }),
    async execute(_id, { action, args = [] }, signal, _onUpdate, ctx) {
      const request = ["--agent-dir", getAgentDir(), "--", action, ...args];
      const { output } = await ask<{ output: string }>(
        "git-read",
        request,
        ctx.cwd,
        signal,
      );
      return {
        content: [{ type: "text", text: output || "Git printed nothing." }],
        details: {},
      };
    },
  });
  pi.on("session_start", () => pi.setActiveTools(BOUNDARY));
  pi.on("tool_call", ({ toolName }) =>
    BOUNDARY.includes(toolName)
      ? undefined
      : { block: true, reason: `This agent has no ${toolName} tool.` },
  );
}
