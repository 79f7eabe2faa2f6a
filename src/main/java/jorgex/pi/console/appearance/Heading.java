package jorgex.pi.console.appearance;

import java.util.List;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import javafx.scene.layout.VBox;
import jorgex.pi.agent.Printable;
import jorgex.pi.agent.loading.Origin;
import jorgex.pi.agent.loading.Reach;
import jorgex.pi.console.look.Tone;
import jorgex.pi.console.page.Host;
import jorgex.pi.console.parts.Buttons;
import jorgex.pi.console.parts.Count;
import jorgex.pi.console.parts.Layout;
import jorgex.pi.console.parts.Marks;
import jorgex.pi.console.parts.Type;
import jorgex.pi.console.review.ReviewView;
import jorgex.pi.lifecycle.ThemeChange;
import jorgex.pi.theme.Gallery;
import org.kordamp.ikonli.feather.Feather;

/** The name of the theme on show, and what can be done with it. */
final class Heading extends HBox {
    private final Host host;
    private final Label title = Type.DISPLAY.line("");
    private final TextField copyName = new TextField();
    private final Label detail = Type.CODE.line("");
    private final VBox words = Layout.filling(new VBox(2));
    private final Label inUse = Marks.badge(Tone.SUCCESS, Tone.SUCCESS.icon(), "In use");
    private final Button duplicate;
    private final Button use;
    private final Button discard;
    private final Button save;

    Heading(GalleryModel model, Host host, Runnable onDuplicate) {
        this.host = host;
        duplicate = Buttons.plain("Duplicate", Feather.COPY, () -> {
            model.duplicate();
            onDuplicate.run();
            copyName.requestFocus();
            copyName.selectAll();
        });
        use = Buttons.primary("Use this theme", () -> ReviewView.openDialog(host.overlay(), model.reviewUse()));
        discard = Buttons.plain("Discard", model::discard);
        save = Buttons.primary("Save the theme", () -> ReviewView.openDialog(host.overlay(), model.reviewSave()));
        copyName.setAccessibleText("Name of the copy");
        copyName.setOnAction(_ -> save.fire());
        use.disableProperty()
                .bind(model.catalogue()
                        .flatMap(read -> model.current()
                                .map(card -> !card.isUsable()
                                        || !Notices.allowsChoosing(
                                                read.gallery(), host.workspace().home())))
                        .orElse(false));
        model.current().subscribe(this::show);
        copyName.textProperty().subscribe((_, name) -> {
            ThemeChange draft = model.current().getValue().draft();
            if (draft != null && !name.equals(draft.copyName())) {
                model.nameCopy(name);
            }
        });
        getStyleClass().add("theme-heading");
        setFillHeight(false);
        setAlignment(Pos.CENTER_LEFT);
    }

    private void show(Card card) {
        ThemeChange draft = card.draft();
        String name = draft == null ? null : draft.copyName();
        boolean isInUse = card.entry().selected() == Gallery.Selected.ALWAYS
                && card.entry().reach() == Reach.FOUND
                && !card.isBroken();
        title.setText(Printable.line(card.name()));
        detail.setText(Printable.line(draft == null ? place(card) : progress(card, draft)));
        if (name != null && !name.equals(copyName.getText())) {
            copyName.setText(name);
        }
        duplicate.setDisable(!card.isEditable());
        fill(words, List.of(name == null ? title : copyName, detail));
        fill(this, draft != null ? List.of(words, discard, save) : List.of(words, duplicate, isInUse ? inUse : use));
    }

    private String place(Card card) {
        if (card.entry().origin() == Origin.PRODUCT) {
            return "Comes with this console";
        }
        if (card.entry().origin() == Origin.BUILT_IN) {
            return "Comes with Pi";
        }
        String source = card.entry().source();
        return source.isEmpty() ? host.workspace().home().environment().abbreviate(card.file()) : source;
    }

    private static String progress(Card card, ThemeChange draft) {
        String changes = Count.of(draft.colours().size(), "colour") + " changed";
        if (draft.copyName() == null) {
            return changes;
        }
        return draft.colours().isEmpty() ? "A copy of " + card.name() : "A copy, " + changes;
    }

    /** Putting the same nodes in again would take the keyboard from the one that has it. */
    private static void fill(Pane pane, List<Node> nodes) {
        if (!pane.getChildren().equals(nodes)) {
            pane.getChildren().setAll(nodes);
        }
    }
}
