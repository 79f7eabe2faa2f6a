// What `jorgex-pi install` worked out for this copy of the package.
import { readFileSync } from "node:fs";
import type { ThemeColor } from "@earendil-works/pi-coding-agent";

export interface Row {
  /** The share of the reveal that passes before this row begins. */
  wait: number;
  spans: { text: string; token?: ThemeColor; bold: boolean }[];
}

export interface Capability {
  needs: "bootstrap" | "permissions" | "stack";
  met?: object;
  unmet: object;
}

interface Generated {
  runner: string;
  header: {
    duration: number;
    frame: number;
    layouts: { from: number; moves: boolean; rows: Row[] }[];
  };
  capabilities: Capability[];
  /** The extension of pi-goal, if it is this package's to load. */
  goal?: string;
}

export function readPackaged(name: string): string {
  return readFileSync(new URL(`../${name}`, import.meta.url), "utf8");
}

export const generated: Generated = JSON.parse(readPackaged("generated.json"));
