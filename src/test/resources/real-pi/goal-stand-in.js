// Stands in for pi-goal: a managed run that starts at once.
export default function goal(pi) {
  pi.events.on("pi-goal:start", ({ runId }) =>
    pi.events.emit(`pi-goal:event:${runId}`, { type: "started" }),
  );
  pi.registerCommand("goal", {
    description: "Stand-in",
    handler: async () => console.error("goal ran"),
  });
}
