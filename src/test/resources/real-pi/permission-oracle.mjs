// Puts tool calls to the real pi-permission-system, inside a stand-in for Pi that runs no tool.
// usage: node permission-oracle.mjs PI_PACKAGE COMPANIONS CASES.json
// A case is a scratch home with its calls. The answer has, for each call, the decision and the gates that spoke.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const [piPackage, companions, casesFile] = process.argv.slice(2);
const piEntry = join(piPackage, "dist/index.js");
const { formatSkillsForPrompt, loadSkillsFromDir } = await import(
  pathToFileURL(piEntry)
);
const loader = createRequire(piEntry)("jiti").createJiti(import.meta.url, {
  alias: {
    "@earendil-works/pi-coding-agent": piEntry,
    "@earendil-works/pi-tui": join(piPackage, "../pi-tui/dist/index.js"),
  },
});
const activate = await loader.import(
  join(companions, "node_modules/@gotgenes/pi-permission-system/src/index.ts"),
  { default: true },
);

async function answersIn({ home, agent, project, calls }) {
  Object.assign(process.env, { HOME: home, PI_CODING_AGENT_DIR: agent });
  const handlers = new Map();
  const tools = calls.map((call) => call.tool);
  let gates = [];
  let asked = false;
  activate({
    on: (event, handler) => handlers.set(event, handler),
    registerCommand() {},
    setActiveTools() {},
    getActiveTools: () => tools,
    getAllTools: () => tools.map((name) => ({ name })),
    events: {
      on: () => () => {},
      emit(channel, gate) {
        if (channel === "permissions:decision") gates.push(gate);
      },
    },
  });
  const context = {
    cwd: project,
    hasUI: true,
    mode: "rpc",
    getSystemPrompt: () => "",
    sessionManager: {
      getEntries: () => [],
      getSessionId: () => "test",
      getSessionDir: () => join(agent, "sessions"),
    },
    ui: {
      notify() {},
      setStatus() {},
      // The first choice approves this once, so that the later gates are reached.
      async select(_question, choices) {
        asked = true;
        return choices[0];
      },
    },
  };
  await handlers.get("session_start")({ reason: "startup" }, context);
  const { skills } = loadSkillsFromDir({
    dir: join(agent, "skills"),
    source: "user",
  });
  await handlers.get("before_agent_start")(
    { systemPrompt: formatSkillsForPrompt(skills) },
    context,
  );
  const answers = [];
  for (const { tool, input } of calls) {
    gates = [];
    asked = false;
    const { block } = await handlers.get("tool_call")(
      { type: "tool_call", toolName: tool, toolCallId: "call", input },
      context,
    );
    const decision = block ? "deny" : asked ? "ask" : "allow";
    const deciding =
      decision === "ask"
        ? gates.find((gate) => gate.resolution === "user_approved")
        : gates.at(-1);
    answers.push({
      decision,
      pattern: deciding?.matchedPattern ?? "",
      origin: deciding?.origin ?? "",
    });
  }
  await handlers.get("session_shutdown")();
  return answers;
}

const all = [];
for (const each of JSON.parse(readFileSync(casesFile, "utf8")))
  all.push(await answersIn(each));
console.log(JSON.stringify(all));
