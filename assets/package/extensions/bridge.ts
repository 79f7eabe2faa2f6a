// The runner's verdict on what this session may offer.
import { statSync } from "node:fs";
import { join } from "node:path";
import { getAgentDir } from "@earendil-works/pi-coding-agent";
import { ask } from "./runner.ts";

export interface Bridge {
  /** Why no tool may run. */
  blocked?: string;
  goalHeldBack?: string;
  notices: string[];
  servers: { name: string; definition: object }[];
  /** The command, quoted for a shell. */
  playwright?: string;
  web: { workflow: string; searchTool: string; fetchTool: string };
}

const PLAYWRIGHT_HAND_OFF = join(
  getAgentDir(),
  "jorgex-pi",
  "playwright.v1.json",
);

/** Asks when first needed, and again only when the Playwright hand-off changes. It never fails. */
export function bridgeFor(cwd: string): () => Promise<Bridge> {
  let stamp: number | undefined;
  let answer: Promise<Bridge> | undefined;
  return () => {
    const now = stampOfHandOff();
    if (!answer || now !== stamp) {
      stamp = now;
      answer = ask<Bridge>("bridge", ["--agent-dir", getAgentDir()], cwd).catch(
        withoutRunner,
      );
    }
    return answer;
  };
}

function stampOfHandOff(): number | undefined {
  try {
    return statSync(PLAYWRIGHT_HAND_OFF).ctimeMs;
  } catch {
    // It is absent, or the runner will say what is wrong with it.
    return undefined;
  }
}

function withoutRunner(failure: Error): Bridge {
  return {
    goalHeldBack: failure.message,
    notices: [
      `${failure.message} The permission policy still holds; git_read, Context7 and Goal are off.`,
    ],
    servers: [],
    web: {
      workflow: "none",
      searchTool: "web_search",
      fetchTool: "fetch_content",
    },
  };
}
