package jorgex.pi.console.sync;

import java.util.Optional;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import jorgex.pi.console.look.Tone;
import jorgex.pi.console.parts.Buttons;
import jorgex.pi.console.parts.Count;
import jorgex.pi.console.parts.ErrandBar;
import jorgex.pi.console.parts.Layout;
import jorgex.pi.console.parts.Marks;
import jorgex.pi.console.parts.Sheet;
import jorgex.pi.console.parts.Type;
import jorgex.pi.lifecycle.bundle.Companion;
import org.kordamp.ikonli.feather.Feather;

/** Asks leave to fetch the companions, and shows how that goes. */
final class FetchView {
    private static final String TITLE = "Fetch the companions";

    private FetchView() {}

    static Sheet of(FetchModel model, Runnable back, Runnable goOn) {
        VBox failures = new VBox(8);
        failures.managedProperty().bind(model.failures().map(all -> !all.isEmpty()));
        model.failures()
                .subscribe(all -> failures.getChildren()
                        .setAll(all.stream()
                                .map(why -> Marks.notice(Tone.DANGER, Type.BODY.of(why)))
                                .toList()));
        Sheet sheet = new Sheet(
                TITLE,
                new VBox(
                        8,
                        Type.DISPLAY.of(TITLE),
                        Type.MUTED.of("JorgeX works with these extensions, which are not on this machine yet."),
                        ErrandBar.of(model.errand),
                        failures),
                Layout.styled(
                        Layout.rows(model.missing.stream().map(FetchView::row).toList()), "panel"),
                Marks.bulleted(
                        Tone.ACCENT,
                        Feather.INFO,
                        Type.BODY.of(
                                "Pi fetches them from npm, which runs their install scripts. Your settings change only after you have reviewed the install.")));
        Button fetch = Buttons.primary("Fetch " + Count.of(model.missing.size(), "package"), model::fetch);
        Button without = Buttons.plain("Go on without them", goOn);
        Button leave = Buttons.plain("Back", back);
        Stream.of(fetch, without, leave)
                .forEach(button ->
                        button.disableProperty().bind(model.errand.activity().map(Optional::isPresent)));
        sheet.setActions(leave, without, fetch);
        return sheet;
    }

    private static Node row(Companion companion) {
        HBox row = Layout.row(
                16,
                Marks.emblem(Tone.NEUTRAL, Feather.PACKAGE),
                Layout.filling(new VBox(2, Type.STRONG.of(companion.purpose()), Type.CODE.of(companion.source()))));
        if (companion == Companion.PERMISSIONS) {
            row.getChildren().add(Marks.badge(Tone.ACCENT, Feather.SHIELD, "Required"));
        }
        return row;
    }
}
