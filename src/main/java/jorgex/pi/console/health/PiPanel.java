package jorgex.pi.console.health;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.layout.VBox;
import jorgex.pi.agent.Problem;
import jorgex.pi.console.look.Tone;
import jorgex.pi.console.page.Host;
import jorgex.pi.console.parts.Buttons;
import jorgex.pi.console.parts.Choosers;
import jorgex.pi.console.parts.Count;
import jorgex.pi.console.parts.Disclosure;
import jorgex.pi.console.parts.Facts;
import jorgex.pi.console.parts.Layout;
import jorgex.pi.console.parts.Marks;
import jorgex.pi.console.parts.Type;
import jorgex.pi.console.review.ProbeDialog;
import jorgex.pi.console.state.Workspace;
import jorgex.pi.host.PiInstall;
import jorgex.pi.host.PiSearch;
import jorgex.pi.host.Place;
import org.kordamp.ikonli.feather.Feather;

/** The Pi that was found and what it starts with, or where it was looked for. */
record PiPanel(Host host, PiSearch search) {
    VBox summary(Glance glance) {
        PiInstall install = search.install();
        Map<String, String> facts = new LinkedHashMap<>();
        VBox body = Layout.styled(new VBox(), "card-body");
        if (install == null) {
            body.getChildren().add(Type.BODY.of("Pi itself was not found. The checks need only its settings."));
        } else {
            facts.put("Version", install.version());
            facts.put(
                    "Found in",
                    pathOf(install.place()) + " (" + install.place().kind().description() + ")");
        }
        facts.put("Model", glance.model());
        facts.put("Theme", glance.theme());
        facts.put("Packages", glance.packages());
        body.getChildren().add(Facts.of(facts));
        pointer().ifPresent(body.getChildren()::add);
        body.getChildren()
                .add(
                        install == null
                                ? searched()
                                : Buttons.plain(
                                        "Verify with Pi",
                                        Feather.PLAY,
                                        () -> ProbeDialog.open(
                                                host,
                                                host.workspace().home(),
                                                true,
                                                host.workspace().chosenPi())));
        Button point = Buttons.plain(install == null ? "Point to Pi…" : "Point to another Pi…", this::point);
        return Panels.titled(Feather.TERMINAL, "Your Pi", point, body);
    }

    Disclosure searched() {
        return new Disclosure(
                "where we looked",
                () -> Layout.styled(Facts.of(placesByKind()), "searched"),
                Type.STRONG.of("Where we looked"),
                Type.MUTED.line(Count.of(search.places().size(), "place")));
    }

    /** If the user has pointed to a place: whether Pi is there, and the way to take that back. */
    Optional<Node> pointer() {
        if (search.places().getFirst().kind() != Place.Kind.CHOSEN) {
            return Optional.empty();
        }
        Button forget = Buttons.plain(
                "Forget the chosen place", () -> host.workspace().piLocation().set(Optional.empty()));
        Problem problem = search.wrongChoice();
        return Optional.of(problem == null ? forget : new VBox(12, Marks.notice(Tone.WARNING, problem), forget));
    }

    void point() {
        Workspace workspace = host.workspace();
        Path start = workspace
                .piLocation()
                .get()
                .orElse(workspace.home().environment().home());
        Choosers.directory(
                "The directory that holds Pi",
                start,
                host.overlay(),
                workspace.worker(),
                chosen -> workspace.piLocation().set(Optional.of(chosen)));
    }

    private Map<String, String> placesByKind() {
        Map<String, String> kinds = new LinkedHashMap<>();
        for (Place place : search.places()) {
            kinds.merge(place.kind().description(), pathOf(place), (earlier, path) -> earlier + "   " + path);
        }
        return kinds;
    }

    private String pathOf(Place place) {
        return host.workspace().home().environment().abbreviate(place.path());
    }
}
