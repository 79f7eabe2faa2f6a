// Loads pi-goal behind a gate, so that it starts no work while there is an objection.
import { existsSync } from "node:fs";
import { fileURLToPath } from "node:url";
import type { ExtensionAPI } from "@earendil-works/pi-coding-agent";

const RUN_ID = /^[A-Za-z0-9][\w.-]{0,127}$/;

export async function loadGoal(
  pi: ExtensionAPI,
  path: string,
  objection: () => string | undefined,
  started: () => Promise<unknown>,
): Promise<void> {
  const file = fileURLToPath(new URL(`../${path}`, import.meta.url));
  if (!existsSync(file)) return;

  async function start(
    request: unknown,
    handler: (request: unknown) => void,
  ): Promise<void> {
    await started();
    const why = objection();
    const runId = (request as { runId?: unknown } | null)?.runId;
    if (!why) {
      handler(request);
    } else if (typeof runId === "string" && RUN_ID.test(runId)) {
      const error = { code: "ACTIVATION_FAILED", message: why };
      pi.events.emit(`pi-goal:event:${runId}`, {
        type: "error",
        runId,
        operation: "start",
        error,
      });
    }
  }

  const gated: ExtensionAPI = {
    ...pi,
    registerCommand: (name, command) =>
      pi.registerCommand(name, {
        ...command,
        handler: async (args, ctx) => {
          await started();
          const why = objection();
          if (why) ctx.ui.notify(`JorgeX holds Goal back. ${why}`, "warning");
          else await command.handler(args, ctx);
        },
      }),
    sendMessage: (...message) =>
      objection() ? undefined : pi.sendMessage(...message),
    sendUserMessage: (...message) =>
      objection() ? undefined : pi.sendUserMessage(...message),
    events: {
      ...pi.events,
      on: (channel, handler) =>
        pi.events.on(
          channel,
          channel === "pi-goal:start"
            ? (request) => start(request, handler)
            : handler,
        ),
    },
  };
  const goal: { default(pi: ExtensionAPI): unknown } = await import(file);
  await goal.default(gated);
}
