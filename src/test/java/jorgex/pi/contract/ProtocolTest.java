package jorgex.pi.contract;

import static java.nio.charset.StandardCharsets.UTF_8;
import static jorgex.pi.Sandbox.MAPPER;
import static jorgex.pi.contract.Contract.RESPONSE;
import static jorgex.pi.contract.Contract.RUNNER;
import static jorgex.pi.contract.Contract.assertValid;
import static jorgex.pi.contract.Contract.strings;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import javax.xml.xpath.XPathFactory;
import jorgex.pi.Sandbox;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.xml.sax.InputSource;
import tools.jackson.databind.JsonNode;

/** The runner's commands, exit codes, version and limits are those that the contract states. */
class ProtocolTest {
    private final List<String> commands = strings(RUNNER.path("commands"));
    private final List<String> additional = strings(RUNNER.at("/additionalCommands/names"));
    private Sandbox home;

    @BeforeEach
    void makeHome(@TempDir Path scratch) {
        home = new Sandbox(scratch);
    }

    @Test
    void theSchemaAndTheHelpListTheContractsCommands() {
        List<String> all = new ArrayList<>(commands);
        all.addAll(additional);
        List<String> inHelp = Pattern.compile("(?m)^  ([a-z-]+)  ")
                .matcher(home.succeed("--help").out())
                .results()
                .map(match -> match.group(1))
                .toList();

        // The window is the one command that does not answer with a record.
        assertThat(inHelp).filteredOn(name -> !name.equals("console")).containsExactlyInAnyOrderElementsOf(all);
        all.add("unknown");
        assertThat(strings(RESPONSE.getSchemaNode().at("/properties/command/enum")))
                .isEqualTo(all);
    }

    @Test
    void onlyTheContractsCommandsAnswerInJsonUnasked() {
        assertThat(commands).allMatch(command -> home.run(command).out().startsWith("{"));
        assertThat(additional)
                .noneMatch(command -> home.run(command.replace("fix", "fix any")
                                .replace("policy", "policy show")
                                .replace("git-read", "git-read log")
                                .split(" "))
                        .out()
                        .startsWith("{"));
    }

    @Test
    void badUsage() {
        assertFails(home.run(), "usage", "USAGE");
        assertFails(home.run("Sync"), "usage", "USAGE");
        assertFails(home.run("sync", "--json", "now"), "usage", "USAGE");
    }

    @Test
    void anInternalFailure() {
        assertFails(home.set("HOME", "relative").run("status"), "internal", "INTERNAL");
    }

    @Test
    void aHeldLock() throws IOException {
        Files.createDirectory(home.path("settings.json.lock"));

        assertFails(home.run("sync"), "unhealthy", "CONFIG_LOCKED");
    }

    @Test
    void anAnswerMayFillTheBoundButNotPassIt() {
        int bound = RUNNER.requiredAt("/stdout/maxBytes").intValue();
        int room = bound - bytes(statusWithEngramAt("/x"));

        assertThat(bytes(statusWithEngramAt("/x" + "x".repeat(room)))).isEqualTo(bound);
        assertFails(statusWithEngramAt("/x" + "x".repeat(room + 1)), "internal", "OUTPUT_LIMIT");
    }

    @Test
    void theVersionIsThePoms() throws Exception {
        String version = XPathFactory.newInstance()
                .newXPath()
                .evaluate(
                        "/*/*[local-name()='version']",
                        new InputSource(Contract.path("pom.xml").toUri().toString()));
        JsonNode declared = Contract.PACKAGE.required("package");
        JsonNode reported = home.succeed("models").json().required("package");

        assertThat(declared.path("version").asString()).isEqualTo(version);
        assertThat(reported.path("version").asString()).isEqualTo(version);
        assertThat(reported.path("name").asString())
                .isEqualTo(declared.path("name").asString());
        assertThat(home.succeed("--version").out()).contains(version);
    }

    @Test
    void syncWritesTheDefaultsWhereTheContractSays() {
        home.succeed("sync");

        JsonNode settings = MAPPER.readTree(declaredFile("/experience/settings"));
        JsonNode defaults = RUNNER.requiredAt("/experience/defaults");
        assertThat(settings.properties()).containsAll(defaults.properties());
        assertThat(MAPPER.readTree(declaredFile("/experience/receipt")).path("fields"))
                .isEqualTo(defaults);
        assertThat(declaredFile("/permissions/config"))
                .hasSameBinaryContentAs(
                        Contract.path(RUNNER.at("/permissions/defaults").stringValue()));
        assertThat(declaredFile("/permissions/receipt")).content().contains("configSha256");
    }

    private Path declaredFile(String pointer) {
        return home.path(RUNNER.requiredAt(pointer).stringValue().replaceFirst("^PI_CODING_AGENT_DIR/", ""));
    }

    /** Status repeats this path once, which sets the answer's length to the byte. */
    private Sandbox.Answer statusWithEngramAt(String path) {
        return home.set("ENGRAM_BIN", path).run("status");
    }

    private static int bytes(Sandbox.Answer answer) {
        return answer.out().getBytes(UTF_8).length;
    }

    private static void assertFails(Sandbox.Answer answer, String exit, String code) {
        assertValid(RESPONSE, answer.json(), code);
        assertThat(answer.errorCode()).isEqualTo(code);
        assertThat(answer.exit())
                .isEqualTo(RUNNER.required("exitCodes").required(exit).intValue());
    }
}
