package jorgex.pi.realpi;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import jorgex.pi.Sandbox;
import jorgex.pi.agent.Snapshot;
import jorgex.pi.agent.loading.EffectiveSettings;
import jorgex.pi.agent.loading.Reach;
import jorgex.pi.agent.loading.Scope;
import jorgex.pi.agent.loading.Setup;
import jorgex.pi.agent.loading.Skill;
import jorgex.pi.agent.loading.Trust;
import jorgex.pi.health.deep.Diagnosis;
import jorgex.pi.health.deep.Finding;
import jorgex.pi.health.deep.Severity;
import jorgex.pi.host.Model;
import jorgex.pi.host.ModelChoice;
import jorgex.pi.host.PiInstall;
import jorgex.pi.host.PiSearch;
import jorgex.pi.json.Json;
import jorgex.pi.json.JsonDocument;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/** Starts each release of Pi in each home of {@code homes.txt}, and holds what we foretold against what it did. */
@Tag("real-pi")
class DiagnosisIT {
    private static final Path RESOURCES = Path.of("src/test/resources/real-pi").toAbsolutePath();

    /** What a start of Pi comes to. One that stops has nothing else to say. */
    private record Start(
            boolean stops,
            List<String> ignoredScopes,
            boolean modelsOrKeysAreFaulty,
            boolean readsProject,
            String model,
            Set<String> skills,
            JsonNode settings) {
        static final Start STOPPED = new Start(true, List.of(), false, false, "", Set.of(), null);
    }

    @ParameterizedTest
    @EnumSource
    void everyStartIsAsForetold(PiRelease pi, @TempDir Path scratch) throws Exception {
        List<String> stories = Stream.of(
                        Files.readString(RESOURCES.resolve("homes.txt")).split("(?m)^# "))
                .skip(1)
                .toList();
        List<String> disagreements = new ArrayList<>();
        try (var pool = java.util.concurrent.Executors.newFixedThreadPool(2)) {
            for (var outcome : stories.stream()
                    .map(story -> pool.submit(() -> disagreement(story, pi, scratch)))
                    .toList()) {
                outcome.get().ifPresent(disagreements::add);
            }
        }
        assertThat(stories).hasSizeGreaterThanOrEqualTo(60);
        assertThat(String.join("\n", disagreements)).isEmpty();
    }

    private static Optional<String> disagreement(String story, PiRelease pi, Path scratch) throws Exception {
        List<String> lines = story.strip().lines().toList();
        PiHome home = new PiHome(Files.createTempDirectory(scratch, "").toRealPath());
        home.signInToCodex();
        for (String line : lines.subList(1, lines.size())) {
            write(line.split(" ", 2), home);
        }
        Snapshot snapshot = home.look();
        PiInstall install = PiSearch.of(snapshot, pi.packageRoot()).install();
        Diagnosis diagnosis = Diagnosis.of(snapshot, Sandbox.PRODUCT, install, Instant.now());
        List<Finding> faults = diagnosis.findings().stream()
                .filter(finding -> finding.severity().compareTo(Severity.WARNING) <= 0)
                .toList();
        if (lines.getFirst().startsWith("sound:") && !faults.isEmpty()) {
            return Optional.of(
                    lines.getFirst() + "\n  false alarm: " + faults.getFirst().message());
        }
        Start foretold = foretold(faults, diagnosis.setup(), install);
        Start real = real(home, pi);
        return foretold.equals(real)
                ? Optional.empty()
                : Optional.of(lines.getFirst() + "\n  we: " + foretold + "\n  Pi: " + real);
    }

    private static void write(String[] nameAndText, PiHome home) throws IOException {
        String text = (nameAndText.length == 1 ? "" : nameAndText[1])
                .replace("LOCAL", "\"baseUrl\": \"http://127.0.0.1:1/v1\", \"api\": \"openai-completions\"")
                .replace("<HOME>", home.file("../..").normalize().toString())
                .replaceAll("SKILL (\\S+)", "---<CR>name: $1<CR>description: A skill.<CR>---<CR>")
                .replace(
                        "TOOL",
                        "export default (pi) => pi.registerTool({name: 'twin', description: '', parameters: {type: 'object'}, execute() {}})")
                .replace(
                        "THEME a/b",
                        Files.readString(Sandbox.PRODUCT.asset("themes/JorgeX.json"))
                                .replace("JorgeX", "a/b"))
                .replace("<CR>", "\r\n")
                .replace("<TAB>", "\t")
                .replace("<BOM>", "\uFEFF");
        Path file = home.file(nameAndText[0].replace("PROJECT", "../../project/.pi/settings.json"))
                .normalize();
        Files.createDirectories(file.getParent());
        Files.writeString(
                file,
                text.replace("<E9>", "é"),
                text.contains("<E9>") ? java.nio.charset.StandardCharsets.ISO_8859_1 : UTF_8);
    }

    private static Start foretold(List<Finding> faults, Setup setup, PiInstall install) {
        List<Finding> errors = faults.stream()
                .filter(finding -> finding.severity() == Severity.ERROR)
                .toList();
        if (errors.stream().anyMatch(error -> error.message().matches(".*Pi (stops|crashes) at start.*"))) {
            return Start.STOPPED;
        }
        List<String> ignored = errors.stream()
                .filter(error -> error.check().matches("settings-unreadable|lock-dead"))
                .map(error -> error.path().startsWith(setup.user().directory()) ? "global" : "project")
                .toList();
        ModelChoice choice = new ModelChoice(setup, install);
        return new Start(
                false,
                ignored,
                faults.stream()
                        .anyMatch(fault -> fault.check().matches("models-ignored|provider-dropped|auth-unreadable")),
                setup.trust().state() == Trust.State.TRUSTED,
                choice.used().map(Model::reference).orElse(""),
                Skill.in(setup).stream()
                        .filter(skill -> skill.reach() == Reach.FOUND)
                        .map(skill -> skill.name() + " " + skill.file())
                        .collect(Collectors.toCollection(TreeSet::new)),
                errors.stream().anyMatch(error -> error.check().equals("lock-dead"))
                        ? Sandbox.MAPPER.createObjectNode()
                        : merged(choice.settings()));
    }

    private static JsonNode merged(EffectiveSettings effective) {
        ObjectNode settings = Json.object();
        for (EffectiveSettings.Setting setting : effective.settings()) {
            if (setting.winner() != null) {
                ObjectNode owner = settings;
                for (String name : JsonDocument.parentOf(setting.member())) {
                    owner = owner.withObjectProperty(name);
                }
                JsonNode value = setting.winner().value();
                // Pi keeps the lists that it gathers apart, and merges only the tools.
                if (setting.name().equals("defaultTools")
                        && setting.other() != null
                        && setting.other().fate() == EffectiveSettings.Fate.JOINED) {
                    value = Json.array()
                            .addAll((ArrayNode) setting.other().layer().value())
                            .addAll((ArrayNode) value);
                }
                owner.set(setting.member().getLast(), value);
            }
        }
        return Sandbox.MAPPER.readTree(Json.compact(settings));
    }

    private static Start real(PiHome home, PiRelease pi) throws Exception {
        String probe = RESOURCES.resolve("start-probe.js").toString();
        Child.Output output =
                home.run(pi.program(), "--mode", "rpc", "--offline", "--no-session", "--extension", probe);
        if (output.exitCode() != 0) {
            return Start.STOPPED;
        }
        JsonNode report = Sandbox.MAPPER.readTree(home.read("../../report.json"));
        return new Start(
                false,
                report.required("ignoredScopes")
                        .valueStream()
                        .map(JsonNode::asString)
                        .toList(),
                !report.required("modelsError").asString().isEmpty(),
                report.required("projectTrusted").asBoolean() && Files.exists(home.file("../../project/.pi")),
                report.required("model").asString(),
                new TreeSet<>(Scope.strings(report.required("skills"))),
                report.required("settings"));
    }
}
