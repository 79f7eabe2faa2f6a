// Paints the header that the console previews, from the rows that install laid out.
import { basename } from "node:path";
import {
  type ExtensionAPI,
  type ExtensionContext,
  type Theme,
  VERSION,
} from "@earendil-works/pi-coding-agent";
import { sliceByColumn, visibleWidth } from "@earendil-works/pi-tui";
import { generated, type Row } from "./generated.ts";

const { duration, frame, layouts } = generated.header;

export default function header(pi: ExtensionAPI): void {
  pi.on("session_start", (event, ctx) =>
    show(ctx, event.reason === "startup" && wantsMotion()),
  );
  pi.registerCommand("jorgex:header", {
    description: "Show Pi's header (builtin) or JorgeX's (custom)",
    getArgumentCompletions: (typed) =>
      ["builtin", "custom"]
        .filter((value) => value.startsWith(typed) && value !== typed)
        .map((value) => ({ value, label: value })),
    handler: async (choice, ctx) => {
      if (choice.trim() === "custom") show(ctx, false);
      if (choice.trim() === "builtin" && ctx.mode === "tui")
        ctx.ui.setHeader(undefined);
    },
  });
}

function wantsMotion(): boolean {
  const { JORGEX_PI_MOTION: motion, CI, TERM } = process.env;
  return (
    process.stdout.isTTY &&
    motion !== "reduce" &&
    (motion === "full" || (!CI && TERM !== "dumb"))
  );
}

function show(ctx: ExtensionContext, reveals: boolean): void {
  if (ctx.mode !== "tui") return;
  const facts: Record<string, string> = {
    piVersion: VERSION,
    workspace: printable(basename(ctx.cwd) || ctx.cwd),
  };
  ctx.ui.setHeader((tui, theme) => {
    const start = performance.now();
    const progress = () =>
      reveals ? Math.min(1, (performance.now() - start) / duration) : 1;
    const timer = setInterval(() => {
      tui.requestRender();
      if (progress() === 1) clearInterval(timer);
    }, frame);
    return {
      render: (width) => {
        const layout = layouts.findLast(({ from }) => width >= from);
        return (
          layout?.rows.map((row) =>
            cut(
              paint(row, facts, theme),
              width,
              layout.moves ? progress() : 1,
              row,
            ),
          ) ?? []
        );
      },
      invalidate: () => {},
      dispose: () => clearInterval(timer),
    };
  });
}

function paint(row: Row, facts: Record<string, string>, theme: Theme): string {
  return row.spans
    .map(({ text, token, bold }) => {
      const filled = text.replace(
        /\{(\w+)\}/g,
        (_, name: string) => facts[name] ?? "",
      );
      const coloured =
        token && !process.env.NO_COLOR ? theme.fg(token, filled) : filled;
      return bold ? theme.bold(coloured) : coloured;
    })
    .join("");
}

/** A line wider than the terminal would crash Pi. */
function cut(
  line: string,
  width: number,
  progress: number,
  { wait }: Row,
): string {
  const cells = Math.ceil(
    (Math.min(width, visibleWidth(line)) * (progress - wait)) / (1 - wait),
  );
  return cells > 0 ? `${sliceByColumn(line, 0, cells, true)}\x1b[0m` : "";
}

/** A directory's name must not steer the terminal. */
function printable(name: string): string {
  return name
    .replaceAll("\t", "   ")
    .replace(
      /[\p{Cc}\u2028-\u202E\u2066-\u2069]/gu,
      (odd) => `\\u${odd.charCodeAt(0).toString(16).padStart(4, "0")}`,
    );
}
