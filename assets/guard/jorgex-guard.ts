// JorgeX's guard: no tool runs unless the permission policy decides on it.
// It lies in extensions/, which Pi loads even when it cannot read its settings and so drops every package.
// It is one file, since Pi does not start if an import is missing, and it needs no other program.
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, realpathSync } from "node:fs";
import { createRequire } from "node:module";
import { join, resolve, sep } from "node:path";
import { fileURLToPath } from "node:url";
import {
  type ExtensionAPI,
  type ExtensionContext,
  getAgentDir,
  hasTrustRequiringProjectResources,
  ProjectTrustStore,
  VERSION,
} from "@earendil-works/pi-coding-agent";

const SETTINGS = join(getAgentDir(), "settings.json");
const JORGEX = /(^|[:/\\])jorgex-pi(\/?$|[@#]|\.git)/;
/** Tells children, which Pi takes to be trusted everywhere, which project policy their parent accepted. */
const ACCEPTED = "JORGEX_PI_ACCEPTED_POLICY";

interface Settings {
  packages?: (string | { source?: string } | null)[];
  defaultProjectTrust?: string;
}

export default function guard(pi: ExtensionAPI): void {
  const settings = readSettings();
  if (settings && !listsJorgeX(settings)) return;
  const cause = causeOfAbsence(settings);
  let ready = false;
  let piDecidedTrust = false;

  const objection = (ctx: ExtensionContext): string | undefined =>
    ready
      ? projectObjection(
          ctx.cwd,
          piDecidedTrust
            ? ctx.isProjectTrusted()
            : isTrusted(ctx.cwd, settings),
        )
      : `the permission system is not running. ${cause} Then type /reload.`;

  pi.events.on("permissions:ready", () => {
    ready = true;
  });
  pi.on("session_shutdown", () => {
    ready = false;
  });
  pi.on("session_start", (_, ctx) => {
    // Pi calls a project trusted when it saw nothing to ask about, and a policy can appear later.
    piDecidedTrust =
      hasTrustRequiringProjectResources(ctx.cwd) && !isChild(ctx);
  });
  // This follows every extension's session_start.
  pi.on("resources_discover", (_, ctx) => {
    const why = objection(ctx);
    if (why) ctx.ui.notify(`JorgeX blocks every tool: ${why}`, "error");
  });
  pi.on("tool_call", async (call, ctx) => {
    const why =
      objection(ctx) ??
      (call.toolName === "subagent"
        ? await launchObjection(call.input as Launch, pi, ctx, settings)
        : undefined);
    return why
      ? { block: true, reason: `JorgeX blocked this call: ${why}` }
      : undefined;
  });
}

function readSettings(): Settings | undefined {
  try {
    const text = existsSync(SETTINGS) ? readFileSync(SETTINGS, "utf8") : "";
    // Pi empties the file for a moment while it saves.
    const value: unknown = JSON.parse(
      text.replace(/^\uFEFF/, "") ||
        (existsSync(`${SETTINGS}.lock`) ? "" : "{}"),
    );
    return typeof value === "object" && value !== null ? value : undefined;
  } catch {
    return undefined;
  }
}

function listsJorgeX(settings: Settings): boolean {
  return [settings.packages ?? []]
    .flat()
    .some((entry) =>
      JORGEX.test(String(typeof entry === "string" ? entry : entry?.source)),
    );
}

function causeOfAbsence(settings: Settings | undefined): string {
  if (existsSync(`${SETTINGS}.lock`)) {
    return `${SETTINGS} was locked, so Pi loaded no package. If the lock stays, run: jorgex-pi check.`;
  }
  return settings
    ? "Pi did not load pi-permission-system. For the cause and its repair, run: jorgex-pi check."
    : `${SETTINGS} is not valid JSON, so Pi loaded no package. Mend it; jorgex-pi check shows the line.`;
}

// A project's own policy. The permission system obeys it whether or not the project is trusted.

function projectObjection(
  project: string,
  trusted: boolean,
): string | undefined {
  const files = policyFilesIn(project);
  if (files.length === 0) return undefined;
  const digest = createHash("sha256")
    .update(files.map((file) => readFileSync(file, "utf8")).join("\0"))
    .digest("hex");
  if (trusted) process.env[ACCEPTED] = digest;
  if (process.env[ACCEPTED] === digest) return undefined;
  return (
    `you have not saved a decision to trust this project, and ${JSON.stringify(files[0])} could lift what you deny. ` +
    "Read that file. To accept it, type /trust and start Pi again, or start Pi with --approve."
  );
}

/** The indent stops at a line's end, or a file of blank lines would take quadratic time. */
const POLICY_KEY =
  /^[^\S\n\r\u2028\u2029]*["']?(permission|acceptance)["']?\s*:/m;

function policyFilesIn(project: string): string[] {
  const agents = join(project, ".pi", "agents");
  const policies = [
    "extensions/pi-permission-system/config.json",
    "agent/pi-permissions.jsonc",
  ]
    .map((name) => join(project, ".pi", name))
    .filter((file) => existsSync(file));
  // An acceptance block can name commands, which pi-subagents runs outside the policy.
  const withPermissions = (existsSync(agents) ? readdirSync(agents) : [])
    .map((name) => join(agents, name))
    .filter((file) => file.endsWith(".md") && existsSync(file))
    .filter((file) => POLICY_KEY.test(readFileSync(file, "utf8")));
  return [...policies, ...withPermissions].filter(
    (file) => !file.startsWith(getAgentDir() + sep),
  );
}

/** For a project that Pi has not decided on. */
function isTrusted(project: string, settings: Settings | undefined): boolean {
  if (policyFilesIn(project).length === 0 || wasGiven("--no-approve", "-na"))
    return false;
  if (wasGiven("--approve", "-a") && resolve(project) === process.cwd())
    return true;
  return (
    new ProjectTrustStore(getAgentDir()).get(project) ??
    settings?.defaultProjectTrust === "always"
  );
}

function wasGiven(...spellings: string[]): boolean {
  return process.argv.some((argument) => spellings.includes(argument));
}

function isChild(ctx: ExtensionContext): boolean {
  return (
    process.env.PI_SUBAGENT_CHILD === "1" ||
    ctx.getSystemPrompt().includes("<active_agent ")
  );
}

// Subagents. One in the foreground loads only the extensions that it lists.

interface Launch {
  action?: string;
  agent?: string;
  agentScope?: string;
  async?: boolean;
  cwd?: string;
  gate?: string;
  output?: unknown;
  acceptance?: unknown;
  workflow?: string;
  workflowScript?: string;
  workflowScriptPath?: string;
}

interface Contract {
  tools: { configuredExtensions: string[]; disableAmbientExtensions: boolean };
}

interface Preflight {
  resolveSubagentLaunchContract(
    launch: object,
  ): Promise<{ contract?: Contract; message?: string }>;
}

async function launchObjection(
  launch: Launch,
  pi: ExtensionAPI,
  ctx: ExtensionContext,
  settings: Settings | undefined,
): Promise<string | undefined> {
  const cwd = resolve(ctx.cwd, launch.cwd ?? ".");
  const elsewhere =
    cwd === ctx.cwd
      ? undefined
      : projectObjection(cwd, isTrusted(cwd, settings));
  if (elsewhere) return elsewhere;
  if (
    runsUnseen(launch) &&
    !(
      ctx.hasUI &&
      (await ctx.ui.confirm(UNSEEN, JSON.stringify(launch, null, 2)))
    )
  ) {
    return "workflows, gate commands and an output other than a plain report file act outside the permission policy, so each needs the user's consent. Launch each agent with a call of its own, and run checks with bash.";
  }
  if (launch.action !== undefined || typeof launch.agent !== "string")
    return undefined;

  const preflight = await preflightOf(pi);
  if (!preflight) {
    if (launch.async === false)
      return "there is no telling whether a foreground agent loads the policy.";
    launch.async = true;
    return undefined;
  }
  const { contract, message } = await preflight.resolveSubagentLaunchContract({
    agent: launch.agent.trim(),
    agentScope: launch.agentScope,
    parentModel: ctx.model && {
      provider: ctx.model.provider,
      id: ctx.model.id,
    },
    cwd,
  });
  if (!contract) return message ?? "the agent cannot be examined.";
  // From Pi 1.0 on, pi-subagents cannot start a child in the background.
  const hasBackground = VERSION.startsWith("0.");
  if (loadsGuardAndPolicy(contract)) {
    if (!hasBackground) launch.async = false;
    return undefined;
  }
  if (launch.async !== false && !contract.tools.disableAmbientExtensions) {
    // Its own file or the configuration could otherwise still put it in the foreground.
    launch.async = true;
    return undefined;
  }
  return `the agent ${launch.agent} would run without the permission policy. Use a JorgeX agent${
    hasBackground ? ", run this one in the background" : ""
  }, or list jorgex-guard.ts and pi-permission-system in its subagentOnlyExtensions.`;
}

const UNSEEN = "Run this outside the permission policy?";

function runsUnseen(launch: Launch): boolean {
  const hasCommand =
    launch.gate !== undefined ||
    /"verify\\?"\s*:/.test(JSON.stringify(launch.acceptance ?? ""));
  const isWorkflow =
    (launch.workflow ?? launch.workflowScript ?? launch.workflowScriptPath) !==
    undefined;
  const writesAnywhere =
    typeof launch.output === "string" &&
    !/^[\w-]+(\/[\w-]+)*(\.(md|txt|json))?$/.test(launch.output);
  return (
    launch.action !== "validate" && (hasCommand || isWorkflow || writesAnywhere)
  );
}

/** pi-subagents' own account of what a launch would load, from the copy that registered the tool. */
async function preflightOf(pi: ExtensionAPI): Promise<Preflight | undefined> {
  try {
    const owner =
      pi.getAllTools().find((tool) => tool.name === "subagent")?.sourceInfo
        .path ?? "";
    return await import(createRequire(owner).resolve("pi-subagents/preflight"));
  } catch {
    return undefined;
  }
}

/** Whatever the permission system's file is called, the guard in the child blocks until it is ready. */
function loadsGuardAndPolicy({ tools }: Contract): boolean {
  const self = realpathSync(fileURLToPath(import.meta.url));
  const listed = tools.configuredExtensions
    .filter((path) => existsSync(path))
    .map((path) => realpathSync(path));
  return listed.includes(self) && listed.some((path) => path !== self);
}
