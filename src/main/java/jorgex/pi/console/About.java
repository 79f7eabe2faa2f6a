package jorgex.pi.console;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;
import jorgex.pi.agent.Environment;
import jorgex.pi.agent.PiHome;
import jorgex.pi.console.look.Look;
import jorgex.pi.console.parts.Buttons;
import jorgex.pi.console.parts.Disclosure;
import jorgex.pi.console.parts.Facts;
import jorgex.pi.console.parts.Layout;
import jorgex.pi.console.parts.Marks;
import jorgex.pi.console.parts.Overlay;
import jorgex.pi.console.parts.Sheet;
import jorgex.pi.console.parts.Tiles;
import jorgex.pi.console.parts.Type;
import jorgex.pi.console.state.Workspace;
import jorgex.pi.scratch.RememberedFile;
import org.kordamp.ikonli.feather.Feather;

/** What this program is, where its files are, its shortcuts, and the licences of its fonts. */
final class About {
    private About() {}

    static void open(Overlay overlay, Workspace workspace, boolean isDemo, List<Command> shortcuts) {
        String version = "Version %s, on Java %s and JavaFX %s"
                .formatted(
                        workspace.product().version(),
                        System.getProperty("java.version"),
                        System.getProperty("javafx.version"));
        Map<String, String> paths = paths(workspace, isDemo);
        VBox name = new VBox(
                4,
                Type.DISPLAY.of("JorgeX Pi"),
                Type.BODY.of("Looks after the Pi coding agent, and changes only what it owns."),
                Type.MUTED.of(version));
        Sheet sheet = new Sheet(
                "About JorgeX Pi",
                Layout.row(24, EyeMark.of(144), Layout.filling(name)),
                Layout.section("Paths", Facts.panel(paths)),
                Layout.section("Shortcuts", Layout.styled(new VBox(keys(shortcuts)), "panel", "card-body")),
                Layout.section("Fonts", licence("Inter"), licence("Iosevka")));
        String details = paths.entrySet().stream()
                .map(path -> path.getKey() + ": " + path.getValue() + "\n")
                .collect(Collectors.joining("", "JorgeX Pi. " + version + "\n", ""));
        sheet.setActions(
                Buttons.plain("Copy the version and paths", Feather.COPY, () -> Buttons.copy(details)),
                Buttons.primary("Close", overlay::close));
        overlay.showSmall(
                "About JorgeX Pi",
                Layout.dressed(Layout.styled(sheet, "about"), About.class, "dialogs.css"),
                Pos.CENTER);
        sheet.startReading();
    }

    private static Map<String, String> paths(Workspace workspace, boolean isDemo) {
        PiHome home = workspace.home();
        Environment environment = home.environment();
        Map<String, String> paths = new LinkedHashMap<>();
        paths.put("Program", environment.abbreviate(workspace.product().root()));
        paths.put("Agent directory", environment.abbreviate(home.directory()));
        paths.put("Receipts and history", environment.abbreviate(home.records()));
        paths.put("Project", environment.abbreviate(home.project()));
        if (isDemo) {
            paths.put("The demo's ~", environment.home().toString());
        } else {
            paths.put(
                    "Window and choices",
                    environment.abbreviate(RememberedFile.of(environment).path()));
        }
        return paths;
    }

    private static Node keys(List<Command> shortcuts) {
        List<Node> rows = shortcuts.stream()
                .<Node>map(command -> Layout.styled(
                        Layout.row(
                                8,
                                Layout.filling(Type.BODY.line(command.title())),
                                Marks.keys(command.keys().getDisplayText())),
                        "shortcut"))
                .toList();
        int half = (rows.size() + 1) / 2;
        return new Tiles(
                240,
                32,
                List.of(
                        new VBox(rows.subList(0, half).toArray(Node[]::new)),
                        new VBox(rows.subList(half, rows.size()).toArray(Node[]::new))));
    }

    private static Node licence(String font) {
        return new Disclosure(
                "the licence of " + font,
                () -> licenceText(font),
                Type.STRONG.of(font),
                Type.MUTED.line("SIL Open Font License 1.1"));
    }

    private static Node licenceText(String font) {
        try (InputStream text =
                Objects.requireNonNull(Look.class.getResourceAsStream("fonts/" + font + "-LICENSE.txt"))) {
            Label label = Layout.styled(Type.CODE.of(""), "licence");
            label.setText(new String(text.readAllBytes(), UTF_8).strip());
            return label;
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
