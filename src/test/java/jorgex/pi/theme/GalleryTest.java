package jorgex.pi.theme;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import jorgex.pi.Sandbox;
import jorgex.pi.agent.FileState;
import jorgex.pi.agent.Flaw;
import jorgex.pi.agent.Snapshot;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GalleryTest {
    private Sandbox home;
    private Snapshot snapshot;

    @BeforeEach
    void makeHome(@TempDir Path scratch) throws IOException {
        home = new Sandbox(scratch.toRealPath());
    }

    @Test
    void ourThemeIsOfferedUntilPiHasIt() {
        assertThat(rows()).containsExactly("JorgeX PRODUCT NOT_INSTALLED NO");

        home.succeed("sync");
        assertThat(rows()).containsExactly("JorgeX USER FOUND ALWAYS");

        theme("themes/JorgeX.json", "JorgeX");
        assertThat(rows()).containsExactly("JorgeX PRODUCT SHADOWED NO", "JorgeX USER FOUND ALWAYS");
    }

    @Test
    void aProjectCountsOnlyOnceItIsTrusted() {
        theme("themes/mine.json", "night");
        Path ofProject = theme("../project/.pi/themes/ours.json", "night");
        json("../project/.pi/settings.json", "{'theme': 'night'}");
        assertThat(rows()).endsWith("night USER FOUND NO", "night PROJECT UNTRUSTED NO");

        json("settings.json", "{'defaultProjectTrust': 'always'}");
        assertThat(rows()).endsWith("night PROJECT FOUND ALWAYS", "night USER SHADOWED NO");
        assertThat(gallery().entries().getLast().shadowedBy()).isEqualTo(ofProject);
        assertThat(gallery().selectedIn()).isEqualTo(home.path("../project/.pi/settings.json"));

        json("trust.json", "{'" + home.path("..") + "': false}");
        assertThat(rows()).endsWith("night PROJECT UNTRUSTED NO");
    }

    @Test
    void eachHalfOfAPairIsSelectedOrMissing() {
        theme("themes/day.json", "day");
        home.write("themes/night.json", "{");
        json("settings.json", "{'theme': 'day/night'}");

        assertThat(rows()).endsWith("day USER FOUND WHEN_LIGHT", "night USER REJECTED WHEN_DARK");
        assertThat(gallery().missing()).containsExactly("night");

        json("settings.json", "{'theme': 'light/system'}");
        assertThat(gallery().missing()).isEmpty();
    }

    @Test
    void packagesAreReadByManifestFilterAndPin() {
        theme("npm/node_modules/@a/b/looks/one.json", "one");
        theme("npm/node_modules/@a/b/looks/two.json", "two");
        theme("npm/node_modules/@a/b/themes/unlisted.json", "unlisted");
        json("npm/node_modules/@a/b/package.json", "{'version': '1.0.0', 'pi': {'themes': ['looks/*.json']}}");
        theme("npm/node_modules/old/themes/old.json", "old");
        json("npm/node_modules/old/package.json", "{'version': '1.0.0'}");
        theme("git/example.org/me/looks/themes/git.json", "git");
        json("settings.json", """
                {'packages': [{'source': 'npm:@a/b@1.0.0', 'themes': ['!two.json']}, 'npm:old@2.0.0', 'npm:absent',
                  'https://me:password@example.org/me/looks.git']}
                """);

        assertThat(rows())
                .containsExactly(
                        "JorgeX PRODUCT NOT_INSTALLED NO",
                        "one PACKAGE FOUND NO",
                        "two PACKAGE SWITCHED_OFF NO",
                        "old PACKAGE WRONG_VERSION NO",
                        "git PACKAGE FOUND NO");
        assertThat(gallery().named("git").source()).isEqualTo("git:example.org/me/looks");
    }

    @Test
    void aWatcherLearnsOfEveryFileAndDirectory() {
        Path theme = theme("../home/étoile/night.json", "night");
        json("settings.json", "{'themes': ['~/étoile']}");

        assertThat(gallery().directories()).contains(theme.getParent(), home.path("themes"));
        assertThat(snapshot.filesRead())
                .extracting(FileState::path)
                .contains(theme, home.path("settings.json"), home.path("trust.json"));
    }

    @Test
    void oddSettingsAndLoopsOfLinksCostNoTheme() throws IOException {
        theme("more/night.json", "night");
        Files.createSymbolicLink(home.path("more/again"), home.path("more"));
        json("settings.json", """
                {'themes': [7, 'a\\u0000b', 'file://%', '![', 'more'], 'theme': 5,
                 'packages': [null, {}, 'npm:', 'git:', 'git:a.b/../..', {'source': 'settings.json', 'themes': 1}]}
                """);

        assertThat(rows()).endsWith("night USER_SETTING FOUND NO").hasSize(2);
    }

    @Test
    void whatCannotBeSearchedIsNamed() {
        for (int index = 0; index <= 5000; index++) {
            home.write("vast/" + index, "");
        }
        json("settings.json", "{'themes': ['vast']}");
        json("../project/.pi/settings.json", "{,}");

        assertThat(gallery().flaws())
                .extracting(Flaw::path)
                .containsExactly(home.path("../project/.pi/settings.json"), home.path("vast"));
    }

    private Path theme(String file, String name) {
        return home.write(file, new Sample(name).text());
    }

    private void json(String file, String singleQuoted) {
        home.write(file, singleQuoted.replace('\'', '"'));
    }

    private Gallery gallery() {
        snapshot = new Snapshot(home.home(), List.of());
        return Gallery.of(snapshot, Sandbox.PRODUCT, null);
    }

    private List<String> rows() {
        return gallery().entries().stream()
                .map(entry -> entry.name() + " " + entry.origin() + " " + entry.reach() + " " + entry.selected())
                .toList();
    }
}
