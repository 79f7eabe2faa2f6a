package jorgex.pi.console.health;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import jorgex.pi.agent.PiHome;
import jorgex.pi.console.code.FilePanel;
import jorgex.pi.console.parts.Buttons;
import jorgex.pi.console.parts.Disclosure;
import jorgex.pi.console.parts.Layout;
import jorgex.pi.console.parts.Marks;
import jorgex.pi.console.parts.Type;
import org.kordamp.ikonli.feather.Feather;

/** The findings, each of which opens onto its evidence and its repair. What the user opened stays open. */
final class FindingsList {
    private final PiHome home;
    private final Consumer<Notice> onRepair;
    private final Map<String, Disclosure> shown = new HashMap<>();

    FindingsList(PiHome home, Consumer<Notice> onRepair) {
        this.home = home;
        this.onRepair = onRepair;
    }

    Node of(List<Notice> notices, Node action) {
        Map<String, Disclosure> earlier = Map.copyOf(shown);
        shown.clear();
        VBox list = new VBox(8, Layout.row(8, Layout.filling(Type.CAPTION.line("Findings")), action));
        for (Notice notice : notices) {
            Disclosure row = row(notice);
            Disclosure before = earlier.get(notice.id());
            row.setOpen(before != null && before.isOpen());
            shown.put(notice.id(), row);
            list.getChildren().add(row);
        }
        return list;
    }

    private Disclosure row(Notice notice) {
        Label place = Type.MUTED.line(notice.place());
        return new Disclosure(
                notice.severity().word() + ": " + notice.title(),
                () -> body(notice),
                Layout.rigid(Type.STRONG.line(notice.title())),
                Layout.filling(place),
                Marks.badge(notice.tone(), notice.icon(), notice.severity().word()));
    }

    private Node body(Notice notice) {
        VBox body = Layout.styled(new VBox(Type.BODY.of(notice.message())), "card-body");
        if (notice.file() instanceof Path file) {
            body.getChildren().add(FilePanel.of(file, home, notice.evidence(), notice.tone()));
        }
        HBox cure = Layout.row(16, Layout.filling(new VBox(Marks.remedy(notice.remedy()))));
        if (notice.repair() instanceof String repair) {
            cure.getChildren().add(Buttons.plain(repair + "…", Feather.TOOL, () -> onRepair.accept(notice)));
        }
        body.getChildren().add(cure);
        return body;
    }
}
