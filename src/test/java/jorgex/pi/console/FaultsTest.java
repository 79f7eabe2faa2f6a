package jorgex.pi.console;

import static jorgex.pi.faults.LivedInHome.CRASH;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeoutException;
import javafx.scene.Node;
import javafx.scene.control.ListView;
import jorgex.pi.Sandbox;
import jorgex.pi.faults.Controls;
import jorgex.pi.faults.LivedInHome;
import jorgex.pi.faults.Modes;
import jorgex.pi.faults.Unprivileged;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;

class FaultsTest {
    @Test
    void everyPageShowsControlCharactersAsEscapes(@TempDir Path scratch) throws Exception {
        try (Window window =
                new Window(LivedInHome.in(scratch, Controls.SAMPLE).sandbox().home(), 1000, 1000)) {
            List<String> texts = new ArrayList<>();
            for (Destination page : Destination.ALL) {
                texts.addAll(textsOf(page.name(), window));
                for (Node node : window.nodes()) {
                    if (node instanceof ListView<?> list) {
                        texts.addAll(textsOfMarkedItems(list, window));
                    }
                }
            }
            window.click("Sync");
            window.click("Review the sync");
            texts.addAll(window.texts());

            assertThat(texts.stream().distinct())
                    .filteredOn(text ->
                            Controls.ANY.matcher(text.replaceAll("[\t\n]", " ")).find() || text.contains("Unexpected"))
                    .isEmpty();
            assertThat(List.of("root", "package", "theme", "model", "Plan", "key", "rule"))
                    .allMatch(name -> texts.stream().anyMatch(text -> text.contains(name + "\\u001b[31m")));
        }
    }

    @Test
    void pagesFollowDirectoriesThatGoAndComeBack(@TempDir Path scratch) throws Exception {
        LivedInHome home = LivedInHome.in(scratch);
        Path agent = home.sandbox().home().directory();
        Path project = home.sandbox().home().project();
        try (Window window = new Window(home.sandbox().home())) {
            window.comeAlive();
            Map<Path, String> before = filesAfterATour(home, window);
            assertThat(textsOf("work", window)).contains("Objective");

            Files.move(project, scratch.resolve("project"));
            window.awaitNo("Objective");
            Files.move(scratch.resolve("project"), project);
            window.await("Objective");

            textsOf("history", window);
            Files.move(project, scratch.resolve("project"));
            Files.move(agent, scratch.resolve("agent"));
            window.await("No changes yet");
            filesAfterATour(home, window);
            assertThat(List.of(agent, project)).noneMatch(Files::exists);

            textsOf("history", window);
            Files.move(scratch.resolve("project"), project);
            Files.move(scratch.resolve("agent"), agent);
            window.await("Set the theme to JorgeX");
            assertThat(filesAfterATour(home, window)).containsOnlyKeys(before.keySet());
        }
    }

    @Test
    void aPlanForADirectoryThatHasGoneMakesNoneInItsPlace(@TempDir Path scratch) throws Exception {
        Sandbox home = new Sandbox(scratch).registered();
        Path agent = home.home().directory();
        try (Window window = new Window(home.home())) {
            window.click("Sync");
            window.click("Review the sync");
            Map<String, String> before = home.allFiles();

            Files.move(agent, scratch.resolve("away"));
            window.click("Apply the sync");
            assertThat(window.texts()).contains("settings.json changed while you were reviewing");
            assertThat(agent).doesNotExist();

            Files.move(scratch.resolve("away"), agent);
            window.click("Apply the sync");
            assertThat(home.allFiles()).isEqualTo(before);

            window.click("Apply the sync");
            assertThat(home.read("settings.json")).contains("gentle-engram", "defaultModel");
        }
    }

    @Test
    @ExtendWith(Unprivileged.class)
    void pagesSayWhatTheyMayNotReadOrWrite(@TempDir Path scratch) throws Exception {
        LivedInHome home = LivedInHome.in(scratch);
        try (Window window = new Window(home.sandbox().home())) {
            Map<Path, String> before = filesAfterATour(home, window);
            try (Modes _ = Modes.readOnly(scratch)) {
                filesAfterATour(home, window);
                window.click("Sync");
                window.click("Review the sync");
                assertThat(window.texts()).anyMatch(text -> text.contains("settings.json is read-only"));
            }
            try (Modes _ = Modes.closing(home.sandbox().path(".."))) {
                for (Destination page : Destination.ALL) {
                    assertThat(String.join("\n", textsOf(page.name(), window)))
                            .as(page.name())
                            .containsPattern("(?i)(cannot|could not) be read")
                            .doesNotContainPattern(CRASH);
                }
            }
            assertThat(filesAfterATour(home, window)).isEqualTo(before);
            assertThat(textsOf("usage", window)).contains("$1.00");
        }
    }

    private static Map<Path, String> filesAfterATour(LivedInHome home, Window window) throws Exception {
        for (Destination page : Destination.ALL) {
            assertThat(String.join("\n", textsOf(page.name(), window)))
                    .as(page.name())
                    .doesNotContainPattern(CRASH);
        }
        return home.files();
    }

    private static List<String> textsOf(String page, Window window) throws TimeoutException {
        window.act(() -> window.model.destination().set(Destination.named(page)));
        return window.texts();
    }

    private static List<String> textsOfMarkedItems(ListView<?> list, Window window) throws TimeoutException {
        List<String> texts = new ArrayList<>();
        for (int index = 0; index < list.getItems().size(); index++) {
            int chosen = index;
            if (String.valueOf(list.getItems().get(index)).contains("[31m")) {
                window.act(() -> {
                    list.getSelectionModel().select(chosen);
                    list.scrollTo(chosen);
                });
                texts.addAll(window.texts());
            }
        }
        return texts;
    }
}
