package jorgex.pi.console.appearance;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.VBox;
import javafx.util.Subscription;
import jorgex.pi.agent.Environment;
import jorgex.pi.agent.Problem;
import jorgex.pi.console.look.Tone;
import jorgex.pi.console.page.Host;
import jorgex.pi.console.parts.Buttons;
import jorgex.pi.console.parts.Choosers;
import jorgex.pi.console.parts.Inputs;
import jorgex.pi.console.parts.Layout;
import jorgex.pi.console.parts.Marks;
import jorgex.pi.console.parts.Sheet;
import jorgex.pi.console.parts.Type;
import jorgex.pi.console.state.Workspace;
import jorgex.pi.host.PiInstall;
import jorgex.pi.host.PiSearch;
import jorgex.pi.host.Place;
import org.jspecify.annotations.Nullable;

/** Which Pi was found and where we looked, with a way to point to another. */
final class PiDialog {
    private final Workspace workspace;
    private final Environment environment;
    private final TextField path = new TextField();
    private final VBox outcome = new VBox(4);
    private final VBox choice = new VBox(8);
    private final VBox places = new VBox();
    private final Sheet sheet;

    private PiDialog(Host host) {
        workspace = host.workspace();
        environment = workspace.home().environment();
        path.setPromptText("The pi program, or the folder that it is installed in");
        path.setAccessibleText("Where Pi is installed");
        path.setOnAction(_ -> lookWhereTyped());
        Node browse = Buttons.plain(
                "Browse…",
                () -> Choosers.directory(
                        "Where Pi is installed", environment.home(), path, workspace.worker(), this::lookIn));
        choice.getChildren()
                .add(Layout.row(8, Layout.filling(path), Buttons.plain("Look there", this::lookWhereTyped), browse));
        sheet = new Sheet(
                "Where Pi is",
                outcome,
                Layout.section("Point to Pi", choice),
                Layout.section("Where we looked", places));
        sheet.setActions(Buttons.plain("Close", host.overlay()::close));
    }

    static void open(Host host, GalleryModel model) {
        PiDialog dialog = new PiDialog(host);
        Subscription following = model.catalogue().map(Catalogue::pi).subscribe(search -> {
            if (search != null) {
                dialog.show(search);
            }
        });
        Layout.dressed(
                Inputs.dressed(Layout.styled(dialog.sheet, "appearance", "pi-dialog")),
                PiDialog.class,
                "appearance.css");
        host.overlay().show("Where Pi is", dialog.sheet, host.overlay()::close);
        dialog.sheet.sceneProperty().subscribe((_, _) -> following.unsubscribe());
    }

    private void show(PiSearch search) {
        PiInstall install = search.install();
        outcome.getChildren()
                .setAll(
                        Type.DISPLAY.of(install == null ? "Pi was not found" : "Pi " + install.version()),
                        install == null
                                ? Type.BODY.of(
                                        "Its built-in themes are missing, and the others are judged as the newest Pi would.")
                                : Type.CODE.of(environment.abbreviate(install.directory())));
        Optional<Path> chosen = workspace.piLocation().get();
        path.setText(chosen.map(environment::abbreviate).orElse(""));
        complain(search.wrongChoice());
        if (chosen.isPresent()) {
            choice.getChildren()
                    .add(Buttons.plain(
                            "Forget this place", () -> workspace.piLocation().set(Optional.empty())));
        }
        List<Node> rows = search.places().stream().map(this::row).toList();
        places.getChildren().setAll(Layout.styled(Layout.rows(rows), "panel"));
    }

    private Node row(Place place) {
        Label kind = Layout.rigid(Type.MUTED.line(place.kind().description()));
        return Layout.row(16, Layout.filling(Type.CODE.line(environment.abbreviate(place.path()))), kind);
    }

    private void lookWhereTyped() {
        String typed = path.getText().strip();
        try {
            workspace
                    .piLocation()
                    .set(Optional.of(typed).filter(text -> !text.isEmpty()).map(environment::locate));
        } catch (InvalidPathException | IllegalStateException _) {
            complain(new Problem("INVALID_PATH", "That is not a path.", "Type it again, or browse to it."));
        }
    }

    private void lookIn(Path directory) {
        workspace.piLocation().set(Optional.of(directory));
    }

    private void complain(@Nullable Problem problem) {
        choice.getChildren().remove(1, choice.getChildren().size());
        if (problem != null) {
            choice.getChildren().add(Marks.notice(Tone.WARNING, problem));
        }
    }
}
