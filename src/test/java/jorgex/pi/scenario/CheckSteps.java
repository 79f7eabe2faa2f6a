package jorgex.pi.scenario;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import jorgex.pi.Sandbox;
import jorgex.pi.agent.FileState;
import jorgex.pi.agent.Snapshot;
import jorgex.pi.health.deep.Diagnosis;
import tools.jackson.databind.JsonNode;

/** The words for what {@code check} finds, and for the homes and installs that it needs. */
final class CheckSteps {
    private final Sandbox home;
    private String found = "";

    CheckSteps(Sandbox home) {
        this.home = home;
    }

    /** The id of the finding that the last {@code finds} step met. */
    String found() {
        return found;
    }

    boolean arrange(String verb, String version, String place) throws IOException {
        switch (verb) {
            case "sound-home" -> home.installed().succeed("sync");
            case "pi" -> {
                home.write("install/current-version", version);
                installPi(version, "install/releases/" + version);
            }
            case "pi-in" -> installPi(version, place);
            default -> {
                return false;
            }
        }
        return true;
    }

    /** The answer of the check that the step ran, or null if the verb is not one of these. */
    Sandbox.Answer expect(String verb, String check, String rest) {
        if (!List.of("finds", "finds-no", "only-fault", "sound", "never-reads").contains(verb)) {
            return null;
        }
        Sandbox.Answer answer = home.run("check", "--json");
        List<JsonNode> all =
                answer.json().requiredAt("/result/findings").valueStream().toList();
        List<JsonNode> named = all.stream()
                .filter(finding -> finding.path("check").asString().equals(check))
                .toList();
        List<JsonNode> faults = all.stream()
                .filter(finding -> finding.path("severity").asString().matches("error|warning"))
                .toList();
        switch (verb) {
            case "finds" -> {
                String[] severityAndWords = rest.split(" ", 2);
                List<JsonNode> matches = named.stream()
                        .filter(finding -> finding.path("severity").asString().equals(severityAndWords[0])
                                && finding.toString().contains(severityAndWords[1]))
                        .toList();
                assertThat(matches).as(all.toString()).hasSize(1);
                found = matches.getFirst().path("id").asString();
            }
            case "finds-no" -> assertThat(named).isEmpty();
            case "only-fault" -> assertThat(faults).isEqualTo(named);
            case "sound" -> assertThat(faults).isEmpty();
            default -> {
                Snapshot snapshot = new Snapshot(home.home(), List.of());
                Diagnosis diagnosis = Diagnosis.of(snapshot, Sandbox.PRODUCT, null, Instant.now());
                assertThat(Stream.concat(
                                snapshot.filesRead().stream().map(FileState::path),
                                diagnosis.setup().directories().stream()))
                        .contains(home.path("settings.json"))
                        .noneMatch(path -> path.startsWith(home.path(check)));
            }
        }
        return answer;
    }

    /** Only what we read of a Pi: its version, and a catalogue of two models. */
    private void installPi(String version, String prefix) throws IOException {
        String scope = prefix + "/node_modules/@earendil-works/";
        home.write(
                scope + "pi-coding-agent/package.json",
                "{\"name\": \"@earendil-works/pi-coding-agent\", \"version\": \"%s\"}".formatted(version));
        Path program = home.write(scope + "pi-coding-agent/dist/cli.js", "");
        Path link = Files.createDirectories(home.path(prefix + "/node_modules/.bin"))
                .resolve("pi");
        Files.deleteIfExists(link);
        Files.createSymbolicLink(link, program);
        Map.of("anthropic", "opus", "openai-codex", "gpt-5.6-sol")
                .forEach((provider, model) -> home.write(
                        scope + "pi-ai/dist/providers/data/" + provider + ".json",
                        "{\"api\": {\"m\": {\"id\": \"%s\"}}}".formatted(model)));
    }
}
