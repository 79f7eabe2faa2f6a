// usage: theme-oracle.mjs PI_PACKAGE QUESTIONS_FILE
// Asks one release's own modules about theme files and Pi homes, and prints the answers as one line of JSON.
import {
  copyFileSync,
  existsSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { basename, join } from "node:path";
import { pathToFileURL } from "node:url";

const [piPackage, questionsFile] = process.argv.slice(2);
const questions = JSON.parse(readFileSync(questionsFile, "utf8"));
const { agent, project, tokens } = questions;
process.env.PI_CODING_AGENT_DIR = agent;
process.env.COLORTERM = "truecolor";

const inPi = (name) => join(piPackage, "dist", name);
const load = (name) => import(pathToFileURL(inPi(name)));
const themes = await load("modes/interactive/theme/theme.js");
const { DefaultResourceLoader } = await load("core/resource-loader.js");
const { SettingsManager } = await load("core/settings-manager.js");
const { ProjectTrustStore } = await load("core/trust-manager.js");

// 0.84.2 has its schema built in. 1.11.0 installs it before it loads resources, and 0.85.1 only afterwards.
const schemaIn = async (name) => {
  const file = `modes/interactive/theme/${name}`;
  return existsSync(inPi(file))
    ? (await load(file)).validateThemeJson
    : undefined;
};
const earlySchema = await schemaIn("theme-schema.js");
const lateSchema = await schemaIn("theme-json.js");

async function startUp(loadThemes) {
  themes.setThemeJsonValidator?.(earlySchema);
  const loaded = await loadThemes();
  themes.setThemeJsonValidator?.(earlySchema ?? lateSchema);
  themes.setRegisteredThemes(loaded);
  return loaded;
}

function attempt(work) {
  try {
    return [work()];
  } catch {
    return [];
  }
}

// The parameters of a token's escape sequence, without the part that says foreground or background.
function paint(theme, token) {
  const [sequence = theme.getBgAnsi(token)] = attempt(() =>
    theme.getFgAnsi(token),
  );
  return sequence.slice(3, -1);
}

async function verdictOn(source) {
  const file = join(agent, "themes", basename(source));
  copyFileSync(source, file);
  try {
    const [loaded] = await startUp(() =>
      attempt(() => themes.loadThemeFromPath(file)),
    );
    const theme = themes.getThemeByName(
      loaded?.name || basename(file, ".json"),
    );
    for (const token of theme ? tokens : []) paint(theme, token);
    return theme ? "loads" : "rejects";
  } catch {
    return "crashes";
  } finally {
    rmSync(file);
  }
}

function coloursOf(file) {
  return ["truecolor", "256color"].map((mode) => {
    const theme = themes.loadThemeFromPath(file, mode);
    return tokens.map((token) => paint(theme, token));
  });
}

// The accent of the theme that each name leads to, in a home with these files.
async function accentsIn(files) {
  for (const [file, text] of Object.entries(files)) writeFileSync(file, text);
  const projectTrusted = new ProjectTrustStore(agent).get(project) === true;
  const settingsManager = SettingsManager.create(project, agent, {
    projectTrusted,
  });
  const loader = new DefaultResourceLoader({
    cwd: project,
    agentDir: agent,
    settingsManager,
    noExtensions: true,
  });
  await startUp(async () => {
    await loader.reload();
    return loader.getThemes().themes;
  });
  const found = questions.names.map((name) => [
    name,
    themes.getThemeByName(name),
  ]);
  found.push([
    "the selected one",
    themes.getThemeByName(settingsManager.getTheme() ?? ""),
  ]);
  return Object.fromEntries(
    found
      .filter(([, theme]) => theme)
      .map(([name, theme]) => [name, paint(theme, "accent")]),
  );
}

const answers = {
  verdicts: [],
  colours: questions.palettes.map(coloursOf),
  homes: [],
};
for (const file of questions.files)
  answers.verdicts.push(await verdictOn(file));
for (const files of questions.homes) answers.homes.push(await accentsIn(files));
console.log(JSON.stringify(answers));
