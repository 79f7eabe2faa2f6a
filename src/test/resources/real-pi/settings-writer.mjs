// Saves settings through Pi's own SettingsManager, again and again, until stdin closes.
// usage: node settings-writer.mjs PI_PACKAGE_DIR AGENT_DIR GROUP
//
// Save n adds the key settings[GROUP]["k<n>"]. So that the file stays small however long the race
// lasts, it also retires the oldest key, having first checked that every live one is still there.
// Prints "writing" after the first save, and a JSON report at the end.
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { pathToFileURL } from "node:url";

const LIVE_KEYS = 50;
const PAUSE_MS = 10;

const [piPackage, agentDir, group] = process.argv.slice(2);
const { SettingsManager } = await import(
  pathToFileURL(join(piPackage, "dist/core/settings-manager.js"))
);

const live = [];
const lost = new Set();
const faults = new Set();
let saves = 0;
let lockTimeouts = 0;

// Pi queues a failed load or save instead of throwing. Any failure but a busy lock is a broken file.
function wentWell(manager) {
  const errors = manager.drainErrors().map((entry) => entry.error);
  for (const error of errors) {
    if (error.code === "ELOCKED") lockTimeouts++;
    else faults.add(error.message);
  }
  return errors.length === 0;
}

async function saveOnce() {
  const manager = SettingsManager.create(agentDir, agentDir, {
    projectTrusted: false,
  });
  if (!wentWell(manager)) return;
  manager.globalSettings[group] ??= {};
  const keys = manager.globalSettings[group];
  for (const key of live) if (!(key in keys)) lost.add(key);

  // No public setter takes a key of the caller's choice; these are the steps that they all take.
  const added = `k${saves}`;
  keys[added] = saves;
  manager.markModified(group, added);
  const full = live.length === LIVE_KEYS;
  if (full) {
    delete keys[live[0]];
    manager.markModified(group, live[0]);
  }
  manager.save();
  await manager.flush();
  if (!wentWell(manager)) return;

  if (full) live.shift();
  live.push(added);
  if (++saves === 1) console.log("writing");
}

process.stdin.resume();
while (!process.stdin.readableEnded) {
  await saveOnce();
  await sleep(PAUSE_MS);
}
console.log(
  JSON.stringify({
    saves,
    lockTimeouts,
    live,
    lost: [...lost],
    faults: [...faults],
  }),
);
