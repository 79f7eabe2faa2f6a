// Writes down what an extension beside ours can see, a JSON line each.
import { appendFileSync } from "node:fs";

const note = (what, data) =>
  appendFileSync("witness.jsonl", `${JSON.stringify({ what, data })}\n`);

export default function witness(pi) {
  pi.events.on("jorgex:quality-capabilities", (report) =>
    note("capabilities", report),
  );
  pi.events.on("pi-mcp-adapter:runtime-register:v1", ({ name, definition }) =>
    note("server", { name, definition }),
  );
  pi.events.on("pi-goal:event:r1", (event) => note("goal", event));
  pi.on(
    "before_agent_start",
    () => void pi.events.emit("pi-goal:start", { runId: "r1" }),
  );
  // It comes after ours, so it sees the input as amended, and keeps the call from reaching the network.
  pi.on("tool_call", ({ input }) => ({
    block: true,
    reason: `witnessed ${JSON.stringify(input)}`,
  }));
}
