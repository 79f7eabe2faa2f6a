// Joins the companions to a session, as the runner directs. Pi's start does not wait for the runner.
import type {
  ExtensionAPI,
  ExtensionContext,
} from "@earendil-works/pi-coding-agent";
import { type Bridge, bridgeFor } from "./bridge.ts";
import { generated } from "./generated.ts";
import { type Section, withSections } from "./sections.ts";
import { applyWebRules } from "./web.ts";

const REGISTER = "pi-mcp-adapter:runtime-register:v1";

interface Registration {
  version: 1;
  name: string;
  definition: object;
  result?: { ok: boolean; registration?: { dispose(): Promise<void> } };
}

export default async function bootstrap(pi: ExtensionAPI): Promise<void> {
  let bridge = bridgeFor(process.cwd());
  let session: object | undefined;
  let known: Bridge | undefined;
  let permitted = false;
  let registrations: Registration[] = [];

  function announce(): void {
    const bootstrap = session !== undefined && !known?.blocked;
    const met = {
      bootstrap,
      permissions: bootstrap && permitted,
      stack: false,
    };
    pi.events.emit("jorgex:quality-capabilities", {
      namespace: "jorgex.quality.capabilities",
      version: 1,
      runtime: "pi",
      capabilities: generated.capabilities.map((each) =>
        met[each.needs] ? each.met : each.unmet,
      ),
    });
  }

  function adopt(answer: Bridge, ctx: ExtensionContext): void {
    known = answer;
    registrations = answer.servers.map((server) => ({ version: 1, ...server }));
    for (const registration of registrations)
      pi.events.emit(REGISTER, registration);
    for (const notice of answer.notices)
      ctx.ui.notify(`JorgeX: ${notice}`, "warning");
    if (answer.blocked) {
      ctx.ui.notify(`JorgeX blocks every tool: ${answer.blocked}`, "error");
      announce();
    }
  }

  pi.events.on("permissions:ready", () => {
    permitted = true;
    if (session) announce();
  });

  pi.on("session_start", (_, ctx) => {
    const own = {};
    session = own;
    bridge = bridgeFor(ctx.cwd);
    void bridge().then((answer) => session === own && adopt(answer, ctx));
    announce();
  });

  pi.on("session_shutdown", async () => {
    session = known = undefined;
    permitted = false;
    announce();
    await Promise.allSettled(
      registrations
        .splice(0)
        .map(({ result }) => result?.registration?.dispose()),
    );
  });

  pi.on("before_agent_start", async (event) => {
    const { blocked, playwright, web } = await bridge();
    const isRegistered = (name: string) =>
      registrations.some((each) => each.name === name && each.result?.ok);
    const wanted: Record<Section, boolean> = {
      "system-prompt": true,
      context7: isRegistered("context7"),
      "web-access":
        !blocked &&
        pi
          .getActiveTools()
          .some((tool) => tool === web.searchTool || tool === web.fetchTool),
      playwright: playwright !== undefined,
      "chrome-devtools": isRegistered("chrome-devtools"),
    };
    return {
      systemPrompt: withSections(event.systemPrompt, wanted, playwright ?? ""),
    };
  });

  pi.on("tool_call", async (call) => {
    const { blocked, web } = await bridge();
    const why = blocked ?? applyWebRules(call.toolName, call.input, web);
    return why
      ? { block: true, reason: `JorgeX blocked this call: ${why}` }
      : undefined;
  });

  if (generated.goal) {
    const { loadGoal } = await import("./goal.ts");
    const objection = () => {
      if (!permitted) return "The permission system is not running.";
      return known
        ? (known.blocked ?? known.goalHeldBack)
        : "JorgeX is still starting.";
    };
    await loadGoal(pi, generated.goal, objection, () => bridge());
  }
}
