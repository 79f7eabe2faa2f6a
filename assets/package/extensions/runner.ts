// Asks the jorgex-pi program, which makes every decision.
import { execFile } from "node:child_process";
import { generated } from "./generated.ts";

const LIMITS = { timeout: 60_000, maxBuffer: 4 << 20 };

interface Envelope<T> {
  result: T;
  error?: { message: string; remedy?: string };
}

export function ask<T>(
  command: string,
  args: string[],
  cwd: string,
  signal?: AbortSignal,
): Promise<T> {
  return new Promise((resolve, reject) => {
    execFile(
      generated.runner,
      [command, "--json", ...args],
      { cwd, signal, ...LIMITS },
      (failure, stdout) => {
        if (!/^\{.*\}\n$/s.test(stdout)) {
          const why = failure?.code ?? failure?.signal ?? "no answer";
          reject(
            new Error(
              `${generated.runner} did not answer (${why}). Run jorgex-pi install again.`,
            ),
          );
          return;
        }
        const { result, error }: Envelope<T> = JSON.parse(stdout);
        if (error)
          reject(new Error(`${error.message} ${error.remedy ?? ""}`.trim()));
        else resolve(result);
      },
    );
  });
}
