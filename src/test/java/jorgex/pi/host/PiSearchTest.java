package jorgex.pi.host;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.jimfs.Configuration;
import com.google.common.jimfs.Jimfs;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import jorgex.pi.Sandbox;
import jorgex.pi.agent.FileState;
import jorgex.pi.agent.Snapshot;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PiSearchTest {
    private static final String PACKAGE = "/node_modules/@earendil-works/pi-coding-agent";

    private Sandbox home;
    private Snapshot snapshot;

    @BeforeEach
    void makeHome(@TempDir Path scratch) throws IOException {
        home = new Sandbox(scratch.toRealPath());
    }

    @ParameterizedTest
    @CsvSource({
        "NPM, home/.npm-global/lib",
        "NPM, system/usr/local/lib",
        "NVM, home/.nvm/versions/node/v22.19.0/lib",
        "FNM, home/.local/share/fnm/node-versions/v24.1.0/installation/lib",
        "VOLTA, home/.volta/tools/image/packages/@earendil-works/pi-coding-agent/lib",
        "MISE, home/.local/share/mise/installs/node/24/lib",
        "ASDF, home/.asdf/installs/nodejs/24.1.0/lib",
        "PNPM, home/Library/pnpm/global/5",
        "YARN, home/.config/yarn/global",
        "BUN, home/.bun/install/global",
        "NIX, home/.nix-profile/lib",
        "HOMEBREW, system/opt/homebrew/lib"
    })
    void findsPiWithNoPath(Place.Kind kind, String prefix) {
        Path directory = install("../" + prefix, "1.11.0");
        PiSearch search = search(null);

        assertThat(search.install())
                .isEqualTo(new PiInstall("1.11.0", directory, search.places().getLast()));
        assertThat(search.install().place().kind()).isEqualTo(kind);
    }

    @ParameterizedTest
    @CsvSource({
        "NPM, Roaming/npm",
        "NVM, Roaming/nvm/v24.1.0",
        "FNM, Roaming/fnm/node-versions/v24.1.0/installation",
        "VOLTA, Local/Volta/tools/image/packages/@earendil-works/pi-coding-agent",
        "PNPM, Local/pnpm/global/5",
        "YARN, Local/Yarn/Data/global",
        "PATH, On Path",
        "PATH, Quoted",
        "NPM, Roaming/prefix"
    })
    void findsPiOnWindows(Place.Kind kind, String prefix) throws IOException {
        try (FileSystem windows = Jimfs.newFileSystem(Configuration.windows())) {
            home = new Sandbox(windows.getPath("C:\\u"))
                    .set("APPDATA", "C:\\u\\Roaming")
                    .set("LOCALAPPDATA", "C:\\u\\Local")
                    .set("Path", "C:\\Windows;no|path;c:\\U\\on path;\"C:\\u\\Quoted\"");
            home.write("../home/.npmrc", "prefix=${APPDATA}\\prefix\r\n");
            home.write("../" + prefix + "/pi.cmd", "");

            assertFoundOnlyOnceInstalled(kind, prefix);
        }
    }

    @ParameterizedTest
    @CsvSource({
        "FNM, home/Library/Application Support/fnm/node-versions/v24.1.0/installation/lib",
        "PNPM, home/library/PNPM/global/5",
        "HOMEBREW, system/opt/homebrew/lib"
    })
    void findsPiOnMacOsInAnyCase(Place.Kind kind, String prefix) throws IOException {
        try (FileSystem mac = Jimfs.newFileSystem(Configuration.osX())) {
            home = new Sandbox(mac.getPath("/Users/u"));

            assertFoundOnlyOnceInstalled(kind, prefix);
        }
    }

    @Test
    void theChoiceBeatsAManagedInstallWhichBeatsPathWhichBeatsTheRest() throws IOException {
        install("../home/.nvm/versions/node/v9.0.0/lib", "0.0.1");
        install("../home/.nvm/versions/node/v24.0.0/lib", "0.0.2");
        assertThat(search(null).install().version()).isEqualTo("0.0.2");

        link("../bin/pi", install("../outil é", "0.0.3").resolve("dist/bundle/cli.js"));
        home.set("PATH", "::relative:" + home.path("../empty") + ":" + home.path("../bin"));
        assertThat(search(null).install().version()).isEqualTo("0.0.3");

        install("install/releases/0.0.4", "0.0.4");
        install("install/releases/0.0.9", "0.0.9");
        Path current = home.write("install/current-version", "0.0.4\r\n");
        assertThat(search(null).install().version()).isEqualTo("0.0.4");
        assertThat(snapshot.filesRead()).extracting(FileState::path).contains(current);

        assertThat(search(install("../mine", "0.0.5")).install().version()).isEqualTo("0.0.5");
    }

    @Test
    void theUserMayPointAtAnyPartOfAnInstall() throws IOException {
        Path directory = install("../prefix/lib", "0.85.1");
        Path program = link("../prefix/bin/pi", directory.resolve("dist/bundle/cli.js"));
        Path script = home.write("../prefix/pi.cmd", "");

        for (Path chosen : List.of(directory, program, script, program.getParent(), home.path("../prefix"))) {
            assertThat(search(chosen).install().directory()).isEqualTo(directory);
            assertThat(search(chosen).wrongChoice()).isNull();
        }
    }

    @Test
    void aWrongChoiceIsNamedAndTheSearchGoesOn() {
        install("../home/own/lib", "1.11.0");
        home.write("../home/.npmrc", "fund=false\r\nprefix = ${HOME}/own\r\n");
        PiSearch search = search(home.path("../gone"));

        assertThat(search.install().version()).isEqualTo("1.11.0");
        assertThat(search.wrongChoice().message()).contains(home.path("../gone").toString());
    }

    @Test
    void lookalikesAreNotPi() {
        install("elsewhere", "1.11.0");
        home.write("install/current-version", "../../elsewhere");
        home.write("../other/package.json", "{\"name\": \"pi\", \"version\": \"3.1.4\"}");
        home.set("PATH", home.write("../other/pi", "").getParent().toString());
        PiSearch search = search(null);

        assertThat(search.install()).isNull();
        assertThat(search.places())
                .extracting(Place::path)
                .contains(home.path("install"), home.path("../other"), home.path("../home/.nvm/versions/node"))
                .allMatch(path -> path.startsWith(home.path("..")));
    }

    private void assertFoundOnlyOnceInstalled(Place.Kind kind, String prefix) throws IOException {
        assertThat(search(null).install()).isNull();
        Path directory = install("../" + prefix, "1.11.0");

        PiInstall found = search(null).install();

        assertThat(found).isNotNull();
        assertThat(found.directory().toRealPath()).isEqualTo(directory.toRealPath());
        assertThat(found.place().kind()).isEqualTo(kind);
    }

    private Path install(String prefix, String version) {
        home.write(prefix + PACKAGE + "/dist/bundle/cli.js", "");
        String manifest = "{\"name\": \"@earendil-works/pi-coding-agent\", \"version\": \"" + version + "\"}";
        return home.write(prefix + PACKAGE + "/package.json", manifest).getParent();
    }

    private Path link(String name, Path target) throws IOException {
        Files.createDirectories(home.path(name).getParent());
        return Files.createSymbolicLink(home.path(name), target);
    }

    private PiSearch search(Path chosen) {
        snapshot = new Snapshot(home.home(), List.of());
        return PiSearch.of(snapshot, chosen, home.path("../system"));
    }
}
