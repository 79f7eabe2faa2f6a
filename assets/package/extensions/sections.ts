// JorgeX's parts of the system prompt, each between two markers so that it can be replaced.
import { readPackaged } from "./generated.ts";

export type Section =
  | "system-prompt"
  | "context7"
  | "web-access"
  | "playwright"
  | "chrome-devtools";

/** The last two are only ever removed. */
const NAMES =
  "system-prompt|context7|web-access|playwright|chrome-devtools|engram-protocol|browser";
const marker = (name: string) => `<!--\\s*${name}\\s*-->`;
const ANY_MARKER = marker(`/?jorgex:(?:${NAMES})`);
/** A marker without its partner goes alone: the text around it may be the user's. */
const OURS = new RegExp(
  `(?:\\r?\\n){0,2}(?:${marker(`jorgex:(${NAMES})`)}(?:(?!${ANY_MARKER})[^])*${marker("/jorgex:\\1")}|${ANY_MARKER})`,
  "g",
);

const EMERGENCY =
  "JorgeX's instructions are damaged: tell the user to run jorgex-pi check. Until then, ask before any change that is hard to undo, and keep secrets out of your answers.";

export function withSections(
  prompt: string,
  wanted: Record<Section, boolean>,
  playwright: string,
): string {
  const sections = Object.entries(wanted)
    .filter(([, isWanted]) => isWanted)
    .map(([name]) => ({
      name,
      body: bodyOf(name).replace("{playwright}", () => playwright),
    }));
  const isSound = sections.every(
    ({ body }) => body !== "" && !new RegExp(ANY_MARKER).test(body),
  );
  const marked = (
    isSound ? sections : [{ name: "system-prompt", body: EMERGENCY }]
  ).map(
    ({ name, body }) =>
      `<!-- jorgex:${name} -->\n${body}\n<!-- /jorgex:${name} -->`,
  );
  return [prompt.replace(OURS, "").trimEnd(), ...marked].join("\n\n");
}

function bodyOf(name: string): string {
  try {
    return readPackaged(`sections/${name}.md`).trim();
  } catch {
    return "";
  }
}
