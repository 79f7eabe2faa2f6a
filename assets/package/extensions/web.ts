// Keeps Web Access on the web, and from opening a browser unasked.
import type { Bridge } from "./bridge.ts";

const WORKFLOWS: unknown[] = ["none", "summary-review", "auto-summary"];

interface WebInput {
  workflow?: unknown;
  url?: unknown;
  urls?: unknown;
}

/** Fills in the input's default, and says why the call may not run, if it may not. */
export function applyWebRules(
  tool: string,
  untyped: object,
  web: Bridge["web"],
): string | undefined {
  const input: WebInput = untyped;
  if (tool === web.searchTool && !WORKFLOWS.includes(input.workflow))
    input.workflow = web.workflow;
  const addresses =
    tool === web.fetchTool
      ? [input.url, input.urls].flat().filter(Boolean)
      : [];
  return addresses.every(
    (address) =>
      typeof address === "string" && /^https?:\/\/[^/]/i.test(address),
  )
    ? undefined
    : `${tool} takes only whole http:// and https:// addresses. Use read for a file.`;
}
