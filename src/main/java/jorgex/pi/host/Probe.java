package jorgex.pi.host;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import jorgex.pi.agent.Child;
import jorgex.pi.agent.PiHome;
import jorgex.pi.agent.Progress;
import jorgex.pi.agent.Refusal;
import jorgex.pi.agent.Snapshot;
import jorgex.pi.agent.Versions;
import jorgex.pi.agent.loading.Scope;
import jorgex.pi.host.Answer.Verdict;
import jorgex.pi.host.trial.ConfigCopy;
import jorgex.pi.json.Dummies;
import jorgex.pi.json.Json;
import jorgex.pi.json.Secrets;
import jorgex.pi.scratch.ScratchDirectory;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/**
 * Asks the real Pi about a home. Pi writes files and runs key commands as it starts, so it gets a scratch copy with
 * dummies for keys, a scratch HOME and project, and the word to stay offline.
 *
 * @param isBare leaves out the extensions, which otherwise run as at any start
 */
public record Probe(Snapshot snapshot, @Nullable PiInstall pi, boolean isBare, Duration patience, Progress progress) {
    public static final Duration USUAL_PATIENCE = Duration.ofMinutes(2);
    private static final String BARE =
            " --no-extensions --no-skills --no-prompt-templates --no-themes --no-context-files --no-tools";

    private interface Question {
        Answer ask(Rpc rpc) throws Rpc.Silence;
    }

    /** Whether the program runs, and is the release that its package says. */
    public Answer info() {
        return apart((program, project, version) -> {
            try (Child child = program.start(project, List.of("--version"))) {
                child.finish(patience, progress);
                String said = child.output().strip();
                if (!child.hasSucceeded() || !Versions.isExact(said)) {
                    return Answer.of(Verdict.UNKNOWN, "Pi did not say its version.");
                }
                return (said.equals(version)
                                ? Answer.of(Verdict.YES, "Pi " + said + " runs.")
                                : Answer.of(
                                        Verdict.NO,
                                        "The program is Pi " + said + ", but its package says " + version + "."))
                        .with("version", said)
                        .with("program", String.join(" ", program.command()));
            }
        });
    }

    /** Whether Pi starts on its settings, and with a model unless it was given no credentials. */
    public Answer state(boolean needsAModel) {
        return ask(rpc -> {
            JsonNode response = rpc.ask(Json.object().put("type", "get_state"), patience);
            JsonNode model = response.at("/data/model");
            String ignored = rpc.complaint("(?i).*(?:warning|error).*(?:settings|models\\.json).*");
            if (!response.path("success").booleanValue(false) || !ignored.isEmpty()) {
                return Answer.of(
                        Verdict.NO,
                        ignored.isEmpty()
                                ? refusalIn(response)
                                : "Pi starts, but ignores a file. "
                                        + ignored.replace("models.json error: Availability refresh", "auth.json"));
            }
            if (model.path("id").stringValue("unknown").equals("unknown")) {
                return needsAModel
                        ? Answer.of(Verdict.NO, "Pi starts, but has no model that it can use.")
                        : Answer.of(Verdict.YES, "Pi starts. It has no credentials here, so no model was tried.");
            }
            String named = snapshot.settings()
                    .value()
                    .path("defaultModel")
                    .stringValue(model.path("id").stringValue());
            String instead = named.equals(model.path("id").stringValue())
                    ? "."
                    : ", not with your default " + Secrets.maskName(named) + ".";
            return Answer.of(Verdict.YES, "Pi starts with " + nameOf(model) + instead)
                    .with("model", nameOf(model))
                    .with("contextWindow", model.path("contextWindow").asString(""))
                    .with("thinkingLevel", response.at("/data/thinkingLevel").stringValue(""));
        });
    }

    /** Whether Pi offers exactly this model, as {@code provider/id} or by its id alone. */
    public Answer model(String wanted) {
        return ask(rpc -> {
            JsonNode response = rpc.ask(Json.object().put("type", "get_available_models"), patience);
            if (!response.path("success").booleanValue(false)) {
                return Answer.of(Verdict.NO, refusalIn(response));
            }
            List<JsonNode> models = Scope.items(response.at("/data/models")).toList();
            if (models.isEmpty()) {
                return Answer.of(Verdict.UNKNOWN, "Pi lists no model at all, as it does without credentials.");
            }
            return models.stream()
                    .filter(model -> nameOf(model).equals(wanted)
                            || model.path("id").stringValue("").equals(wanted))
                    .findFirst()
                    .map(model -> Answer.of(Verdict.YES, "Pi offers " + nameOf(model) + ".")
                            .with("model", nameOf(model))
                            .with("contextWindow", model.path("contextWindow").asString("")))
                    .orElse(Answer.of(
                            Verdict.NO,
                            wanted + " is not among the " + models.size() + " that Pi has credentials for."));
        });
    }

    static String nameOf(JsonNode model) {
        return model.path("provider").stringValue("") + "/" + model.path("id").stringValue("");
    }

    static String refusalIn(JsonNode response) {
        return "Pi refused: " + Rpc.shown(response.path("error").stringValue("it gave no reason."));
    }

    private Answer ask(Question question) {
        return apart((program, project, version) -> {
            try (Rpc rpc = new Rpc(
                    program,
                    version,
                    project,
                    List.of(("--offline --no-session --no-approve" + (isBare ? BARE : "")).split(" ")),
                    progress)) {
                return question.ask(rpc).with("version", version);
            } catch (Rpc.Silence silence) {
                return silence.answer().with("version", version);
            }
        });
    }

    private interface Errand {
        Answer run(PiProgram program, Path project, String version);
    }

    private Answer apart(Errand errand) {
        try (ScratchDirectory scratch = ScratchDirectory.create("probe")) {
            PiProgram program = PiProgram.of(pi, snapshot.home().environment());
            ConfigCopy copy = new ConfigCopy(
                    PiInstall.setupOf(snapshot, pi), ConfigCopy.Keys.DUMMIES, _ -> !isBare, List.of(), isBare);
            Path agent = copy.writeTo(scratch);
            Map<String, String> variables = Dummies.in(program.variables());
            variables.keySet().removeIf(name -> name.startsWith("XDG_") || name.equals(PiHome.SESSIONS_VARIABLE));
            variables.putAll(Map.of(
                    PiHome.VARIABLE,
                    agent.toString(),
                    "HOME",
                    scratch.makeDirectory("home").toString(),
                    "PI_OFFLINE",
                    "1",
                    "PI_SKIP_VERSION_CHECK",
                    "1",
                    "PI_TELEMETRY",
                    "0"));
            Answer answer = errand.run(
                    new PiProgram(program.command(), variables),
                    scratch.makeDirectory("project"),
                    Objects.requireNonNull(pi).version());
            if (copy.lacksAPackage() && answer.verdict() == Verdict.YES) {
                answer = new Answer(
                        Verdict.UNKNOWN,
                        answer.message() + " But that is without a package which it has yet to fetch.",
                        answer.facts());
            }
            // Its complaints name the copy's files.
            return new Answer(
                            answer.verdict(),
                            answer.message()
                                    .replace(
                                            agent.toString(),
                                            snapshot.home().directory().toString()),
                            answer.facts())
                    .with("leftOut", String.join(" ", copy.notes()));
        } catch (Refusal refusal) {
            return Answer.preventedBy(refusal.problem());
        }
    }
}
