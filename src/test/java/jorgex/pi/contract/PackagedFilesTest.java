package jorgex.pi.contract;

import static jorgex.pi.contract.Contract.PACKAGE;
import static jorgex.pi.contract.Contract.strings;
import static org.assertj.core.api.Assertions.assertThat;

import com.networknt.schema.Schema;
import com.networknt.schema.SchemaLocation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import jorgex.pi.Sandbox;
import jorgex.pi.lifecycle.bundle.Agent;
import jorgex.pi.lifecycle.bundle.Companion;
import jorgex.pi.realpi.PiRelease;
import jorgex.pi.theme.ThemeFormat;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** The files that ship in {@code assets/} and {@code contract/} agree with each other. */
class PackagedFilesTest {
    private static final String THEME = "assets/themes/JorgeX.json";
    private static final String HEX = "#[0-9A-F]{6}";
    private static final Set<String> OPTIONAL_TOKENS =
            Set.of("thinkingMax", "searchMatchBg", "searchMatchText", "scrollbarThumb");

    @Test
    void theManifestListsEveryAsset() throws IOException {
        List<String> listed = strings(Contract.ASSETS.path("resources"));
        assertThat(filesIn("assets")).allMatch(file -> listed.stream().anyMatch(Path.of(file)::startsWith));
        assertThat(listed).allMatch(name -> Files.exists(Contract.path(name)));
    }

    @Test
    void everySchemaIsListedAndIsASchema() throws IOException {
        // The validator carries this one with it.
        Schema meta = Contract.SCHEMAS.getSchema(SchemaLocation.of("https://json-schema.org/draft/2020-12/schema"));
        List<String> listed = PACKAGE.required("schemas")
                .valueStream()
                .map(JsonNode::stringValue)
                .toList();

        assertThat(listed)
                .containsExactlyInAnyOrderElementsOf(filesIn("contract/schemas"))
                .contains(Contract.RUNNER.required("responseSchema").stringValue())
                .allSatisfy(name -> Contract.assertValid(meta, Contract.read(name), name));
    }

    @Test
    void theTestedReleasesAreThoseThatTheRealPiTestsRun() throws IOException {
        List<String> tested = strings(PACKAGE.at("/pi/testedVersions"));

        assertThat(PiRelease.values()).extracting(PiRelease::version).isEqualTo(tested);
        assertThat(filesIn("scripts/pi-releases"))
                .containsAll(tested.stream()
                        .map("scripts/pi-releases/%s/package-lock.json"::formatted)
                        .toList());
        assertThat(PACKAGE.at("/pi/minimumVersion").asString()).isEqualTo(tested.getFirst());
        assertThat(PACKAGE.at("/pi/maximumVersion").asString()).isEqualTo(tested.getLast());
    }

    @Test
    void everyCompanionIsPinnedAndHasAnIntegrityUnlessUnverified() {
        assertThat(Contract.COMPONENTS.required("components")).isNotEmpty().allSatisfy(component -> {
            String status = component.path("status").asString();
            assertThat(Contract.COMPONENTS.required("statuses").propertyNames()).contains(status);
            assertThat(component.path("version").asString()).matches("\\d+\\.\\d+\\.\\d+");
            assertThat(component.path("integrity").asString(""))
                    .matches(status.equals("unverified") ? "" : "sha512-[A-Za-z0-9+/]{86}==");
        });
    }

    @Test
    void theCompanionsAreThoseOfTheInventoryAndOfTheRealPiTests() {
        assertThat(Contract.COMPONENTS
                        .required("components")
                        .valueStream()
                        .map(each -> "npm:" + each.path("name").asString() + "@"
                                + each.path("version").asString()))
                .containsExactlyInAnyOrderElementsOf(
                        Stream.of(Companion.values()).map(Companion::source).toList());
        JsonNode tested = Contract.read("scripts/pi-companions/package.json").path("dependencies");
        assertThat(Companion.values())
                .filteredOn(each -> each != Companion.GOAL)
                .allMatch(each ->
                        each.source().endsWith("@" + tested.path(each.npmName()).asString()));
        assertThat(Contract.read("assets/package/package.json").path("version"))
                .isEqualTo(PACKAGE.at("/package/version"));
    }

    @Test
    void everyAgentHasItsBoundaryAndSkillsThatExist() {
        List<Agent> agents = Agent.of(Sandbox.PRODUCT);
        assertThat(agents)
                .filteredOn(agent -> agent.tools().contains("bash"))
                .extracting(Agent::name)
                .containsExactly("implementer", "orchestrator", "tester", "translator");
        assertThat(agents)
                .filteredOn(agent -> agent.writes() && agent.tools().contains("git_read"))
                .extracting(Agent::name)
                .containsExactly("comment-fixer", "docs-maintainer");
        assertThat(agents)
                .flatExtracting(Agent::skills)
                .allMatch(skill -> Files.exists(Contract.path("assets/package/skills/" + skill + "/SKILL.md")));
    }

    @Test
    void theThemeHasEveryRequiredTokenAndNoneThatSomeReleaseRejects() {
        JsonNode colors = Contract.read(THEME).required("colors");

        assertThat(colors.propertyNames())
                .filteredOn(token -> !OPTIONAL_TOKENS.contains(token))
                .containsExactlyInAnyOrderElementsOf(ThemeFormat.REQUIRED_TOKENS)
                .hasSize(51);
    }

    @Test
    void theThemeIsInTheFormThatEveryReleaseReads() {
        JsonNode theme = Contract.read(THEME);

        assertThat(Contract.path(THEME)).binaryContent().startsWith('{');
        assertThat(theme.propertyNames()).containsExactly("name", "vars", "colors", "export");
        assertThat(theme.path("name").asString()).isEqualTo("JorgeX");
        assertThat(theme.path("colors")).allMatch(name -> theme.path("vars").has(name.asString()));
        assertThat(theme.path("vars")).allMatch(colour -> colour.asString().matches(HEX));
        assertThat(theme.path("export").propertyNames()).containsExactly("pageBg", "cardBg", "infoBg");
        assertThat(theme.path("export")).allMatch(colour -> colour.asString().matches(HEX));
    }

    private static List<String> filesIn(String directory) throws IOException {
        try (Stream<Path> tree = Files.walk(Contract.path(directory))) {
            return tree.filter(Files::isRegularFile)
                    .map(file -> Contract.path("").relativize(file).toString())
                    .toList();
        }
    }
}
