package jorgex.pi.contract;

import static jorgex.pi.Sandbox.MAPPER;
import static jorgex.pi.contract.Contract.ASSETS;
import static jorgex.pi.contract.Contract.RESPONSE;
import static jorgex.pi.contract.Contract.RUNNER;
import static jorgex.pi.contract.Contract.assertValid;
import static jorgex.pi.contract.Contract.strings;
import static org.assertj.core.api.Assertions.assertThat;

import com.networknt.schema.Schema;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import jorgex.pi.Sandbox;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

/** Runs every command in every {@link Situation} once, and holds what it said and wrote to the contract. */
class EveryCommandTest {
    private static final List<String> LOOKS = List.of(
            "status",
            "doctor",
            "models",
            "ownership",
            "check",
            "settings",
            "packages",
            "skills",
            "policy show",
            "policy explain bash dd",
            "policy explain read {",
            "fix receipt-damaged --dry-run",
            "history",
            "sync --dry-run",
            "cleanup --dry-run",
            "theme list",
            "theme check",
            "theme preview --width 30",
            "header",
            "bridge",
            "bridge --project missing",
            "git-read diff",
            "pi info",
            "pi compact none",
            "trial list",
            "trial compare none",
            "work",
            "work --project missing",
            "tidy --dry-run",
            "tidy --project missing",
            "header --project missing");
    private static final List<String> CHANGES = List.of(
            "undo",
            "upgrade",
            "sync",
            "cleanup",
            "undo",
            "install",
            "uninstall",
            "usage",
            "usage --project missing",
            "history");
    private static final Map<String, String> ROOTS =
            Map.of("PI_CODING_AGENT_DIR", "", "HOME", "../home/", "XDG_CONFIG_HOME", "../xdg/");
    private static final List<Visit> VISITS = new ArrayList<>();

    @BeforeAll
    static void visitEverySituation(@TempDir Path scratch) throws IOException {
        for (Situation situation : Situation.values()) {
            Sandbox home = new Sandbox(scratch.resolve(situation.name()));
            home.set("XDG_CONFIG_HOME", home.path("../xdg").toString());
            for (String preserved : paths("preservedExternalState")) {
                home.write(preserved.endsWith(".json") ? preserved : preserved + "/state", "{}");
            }
            situation.arrange(home);
            for (String line : Stream.concat(LOOKS.stream(), CHANGES.stream()).toList()) {
                VISITS.add(Visit.of(situation, home, line));
            }
        }
    }

    @Test
    void everyAnswerIsOneValidRecord() {
        for (Visit visit : VISITS) {
            assertThat(visit.answer().err()).as("%s", visit).isEmpty();
            assertThat(visit.answer().out()).as("%s", visit).hasLineCount(1).endsWith("}\n");
            assertValid(RESPONSE, visit.answer().json(), visit);
            assertThat(visit.answer().json().path("command").asString()).isEqualTo(visit.command());
        }
    }

    @Test
    void theExitCodeFollowsOk() {
        for (Visit visit : VISITS) {
            String meaning = visit.answer().json().required("ok").booleanValue()
                    ? "success"
                    : visit.answer().errorCode().equals("UNVERIFIED") ? "internal" : "unhealthy";
            assertThat(visit.answer().exit())
                    .as("%s", visit)
                    .isEqualTo(RUNNER.required("exitCodes").required(meaning).intValue());
        }
    }

    @Test
    void everyCommandWasSeenToSucceedAndAllButModelsToFail() {
        List<String> commands = new ArrayList<>(strings(RUNNER.path("commands")));
        commands.addAll(strings(RUNNER.at("/additionalCommands/names")));

        assertThat(commandsThatExited(0)).containsExactlyInAnyOrderElementsOf(commands);
        commands.remove("models");
        assertThat(commandsThatExited(1)).containsExactlyInAnyOrderElementsOf(commands);
    }

    @Test
    void theActionsAreExactlyThoseOfTheSchema() {
        Set<String> seen = VISITS.stream()
                .filter(visit -> !visit.command().equals("fix"))
                .flatMap(visit -> visit.answer().actions().stream())
                .filter(action -> !action.matches(
                        definition("installAction").path("pattern").asString()))
                .collect(Collectors.toSet());

        assertThat(seen)
                .containsExactlyInAnyOrderElementsOf(
                        strings(definition("action").path("enum")));
    }

    @ParameterizedTest
    @ValueSource(strings = {"installation", "engram", "context7", "permissions", "experience"})
    void theStatesAreExactlyThoseOfTheSchema(String part) {
        List<String> declared = definition(part).findValues("state").stream()
                .flatMap(state -> state.has("enum") ? state.path("enum").valueStream() : state.valueStream())
                .map(JsonNode::stringValue)
                .toList();
        Set<String> seen = VISITS.stream()
                .filter(visit -> visit.command().equals("status"))
                .map(visit ->
                        visit.answer().json().at("/result/" + part + "/state").asString())
                .collect(Collectors.toSet());

        assertThat(seen).containsExactlyInAnyOrderElementsOf(declared);
    }

    /** Without this, a schema that accepted anything would pass every test above. */
    @Test
    void theSchemaRefusesAnExtraKeyAnywhere() {
        List<JsonNode> spoilt = VISITS.stream()
                .filter(visit ->
                        visit.situation() == Situation.SYNCED || visit.situation() == Situation.SETTINGS_MALFORMED)
                .flatMap(visit -> Mutations.withAnExtraKey(visit.answer().json()).stream())
                .toList();

        assertThat(spoilt)
                .isNotEmpty()
                .noneMatch(answer -> RESPONSE.validate(answer).isEmpty());
    }

    @ParameterizedTest
    @CsvSource({
        "solLifecycle, jorgex-pi/sol-",
        "experienceLifecycle, jorgex-pi/experience-",
        "permissionsLifecycle, jorgex-pi/permissions-lifecycle",
        "themeLifecycle, jorgex-pi/theme-",
        "installLifecycle, jorgex-pi/install-",
        "historyEntry, jorgex-pi/history/"
    })
    void everyStateFileThatIsWrittenIsValid(String schemaName, String prefix) {
        Schema schema = Contract.schema(schemaName);
        List<String> written = VISITS.stream()
                .flatMap(visit -> visit.files().entrySet().stream()
                        .filter(file -> file.getKey().startsWith(prefix)
                                && visit.touched().contains(file.getKey())))
                .map(Map.Entry::getValue)
                .toList();

        assertThat(written).isNotEmpty().allSatisfy(text -> assertValid(schema, MAPPER.readTree(text), prefix));
    }

    @Test
    void theWritesAreExactlyThoseDeclared() {
        List<String> managed = paths("managedExternalWrites");

        // Making the directories that lead to a managed path is part of writing it.
        assertThat(touched())
                .filteredOn(name -> !name.startsWith("../home/.cache"))
                .allMatch(name -> managed.stream().anyMatch(path -> within(name, path) || within(path, name)));
        assertThat(managed).allMatch(path -> touched().stream().anyMatch(name -> within(name, path)));
    }

    @Test
    void preservedStateIsLeftAlone() {
        assertThat(paths("preservedExternalState"))
                .isNotEmpty()
                .noneMatch(path -> touched().stream().anyMatch(name -> within(name, path)));
    }

    @Test
    void lookingWritesNothing() {
        assertThat(VISITS)
                .filteredOn(visit -> LOOKS.contains(visit.line()))
                .allSatisfy(visit -> assertThat(visit.touched()).isEmpty());
    }

    private static Set<String> commandsThatExited(int exit) {
        return VISITS.stream()
                .filter(visit -> visit.answer().exit() == exit)
                .map(Visit::command)
                .collect(Collectors.toSet());
    }

    private static JsonNode definition(String name) {
        return RESPONSE.getSchemaNode().required("$defs").required(name);
    }

    private static Set<String> touched() {
        return VISITS.stream().flatMap(visit -> visit.touched().stream()).collect(Collectors.toSet());
    }

    /** One of the manifest's lists, as paths from the agent directory. */
    private static List<String> paths(String list) {
        return ASSETS.required(list)
                .valueStream()
                .map(entry -> ROOTS.get(entry.required("root").stringValue())
                        .concat(entry.required("relativePath").stringValue()))
                .toList();
    }

    private static boolean within(String name, String directory) {
        return Path.of(name).startsWith(directory);
    }
}
