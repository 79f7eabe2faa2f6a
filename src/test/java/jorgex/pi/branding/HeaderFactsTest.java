package jorgex.pi.branding;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import jorgex.pi.Sandbox;
import jorgex.pi.agent.Snapshot;
import jorgex.pi.branding.HeaderFacts.Status;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class HeaderFactsTest {
    private static final String PACKAGE = "npm/node_modules/jorgex-pi/";

    private Sandbox home;

    @BeforeEach
    void makeHome(@TempDir Path scratch) {
        home = new Sandbox(scratch);
    }

    @Test
    void countsWhatIsListedAndReallyThere() {
        home.registered().write(PACKAGE + "package.json", """
                \uFEFF{"version": "0.8.30", "pi-subagents": {"agents": ["./agents"]},
                 "pi": {"skills": ["./skills/tdd", "skills/tdd/SKILL.md", "./skills/gone", "./more"]}}
                """);
        List.of(
                        "agents/tester.md",
                        "agents/translator.md",
                        "agents/notes.txt",
                        "primary/orchestrator.md",
                        "skills/tdd/SKILL.md",
                        "skills/tdd/reference.md",
                        "skills/unlisted/SKILL.md",
                        "more/one/SKILL.md",
                        "more/two/SKILL.md")
                .forEach(name -> home.write(PACKAGE + name, ""));

        assertThat(facts()).isEqualTo(new HeaderFacts("1.11.0", "0.8.30", 2, 3, "project", Status.REGISTERED));
    }

    @Test
    void whatTheManifestDoesNotSpellOutIsUnknown() {
        home.registered().write(PACKAGE + "package.json", "{\"version\": 1, \"pi\": {\"skills\": [\"skills/*\"]}}");

        assertThat(facts()).isEqualTo(nothingKnown(Status.REGISTERED));
    }

    @Test
    void aPackageOnDiskCountsOnlyIfRegistered() {
        home.write(PACKAGE + "package.json", "{\"version\": \"0.8.29\"}");

        assertThat(facts()).isEqualTo(nothingKnown(Status.NOT_REGISTERED));
    }

    @Test
    void theVersionInSettingsIsNotTakenForAnInstall() {
        home.registered();

        assertThat(facts()).isEqualTo(nothingKnown(Status.NOT_INSTALLED));
    }

    @Test
    void aBrokenFileLeavesTheStateUnknown() {
        home.registered().write(PACKAGE + "package.json", "{");
        assertThat(facts()).isEqualTo(nothingKnown(Status.UNKNOWN));

        home.write(PACKAGE + "package.json", "{\"version\": \"0.8.29\"}");
        home.write("settings.json", "{");
        assertThat(facts()).isEqualTo(nothingKnown(Status.UNKNOWN));
    }

    private HeaderFacts facts() {
        return HeaderFacts.read(new Snapshot(home.home(), List.of()), "1.11.0");
    }

    private static HeaderFacts nothingKnown(Status status) {
        return new HeaderFacts("1.11.0", null, null, null, "project", status);
    }
}
