// Asks the jorgex-pi program, which makes every decision.
import { type ExecFileException, execFile } from "node:child_process";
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
        const answer = envelopeIn<T>(stdout);
        if (!answer) {
          reject(new Error(silenceOf(failure)));
        } else if (answer.error) {
          const { message, remedy = "" } = answer.error;
          reject(new Error(`${message} ${remedy}`.trim()));
        } else {
          resolve(answer.result);
        }
      },
    );
  });
}

/** An exception in the callback would end Pi. */
function envelopeIn<T>(stdout: string): Envelope<T> | undefined {
  try {
    return stdout.startsWith("{") ? JSON.parse(stdout) : undefined;
  } catch {
    return undefined;
  }
}

function silenceOf(failure: ExecFileException | null): string {
  if (failure?.name === "AbortError") return "Cancelled.";
  if (failure?.killed)
    return `${generated.runner} did not answer within ${LIMITS.timeout / 1000} seconds.`;
  const why = failure?.code ?? failure?.signal ?? "no answer";
  return `${generated.runner} did not answer (${why}). Run jorgex-pi install again.`;
}
