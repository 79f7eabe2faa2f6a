package jorgex.pi.console.appearance;

import java.util.List;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.VBox;
import jorgex.pi.console.page.Host;
import jorgex.pi.console.parts.Inputs;
import jorgex.pi.console.parts.Layout;
import jorgex.pi.theme.Token;
import org.jspecify.annotations.Nullable;

/** The preview between the gallery and the details. In a narrow window those two share one side, as tabs. */
final class Studio extends BorderPane {
    private static final double ROOM_FOR_BOTH_SIDES = 1240;
    private static final PseudoClass WIDE = PseudoClass.getPseudoClass("wide");

    private enum Tab {
        THEMES("Themes"),
        CHECKS("Checks"),
        COLOURS("Colours");

        private final String title;

        Tab(String title) {
            this.title = title;
        }
    }

    private final GalleryModel model;
    private final PreviewModel preview;
    private final ObjectProperty<Tab> tab = new SimpleObjectProperty<>(Tab.THEMES);
    private final GalleryPanel gallery;
    private final BorderPane tabbed = Layout.styled(new BorderPane(), "side", "tabbed");
    private final Node allTabs = Inputs.tabs(List.of(Tab.values()), each -> each.title, tab);
    private final Node detailTabs = Inputs.tabs(List.of(Tab.CHECKS, Tab.COLOURS), each -> each.title, tab);
    private final VBox centre;
    private @Nullable ChecksPanel checks;
    private @Nullable ColoursPanel colours;
    private boolean isWide;

    Studio(GalleryModel model, Host host) {
        this.model = model;
        preview = new PreviewModel(model, host.workspace().home().environment());
        gallery = new GalleryPanel(model, host);
        VBox top = Layout.styled(new VBox(new Heading(model, host, () -> tab.set(Tab.COLOURS))), "top");
        Node frame = new VBox(
                new TerminalBar(model, preview), Layout.tall(new Screens(preview, this::edit)), new WidthBar(preview));
        centre = Layout.styled(new VBox(top, Layout.tall(Layout.styled(frame, "frame"))), "stage");
        Runnable warn = () -> {
            Catalogue read = model.catalogue().getValue();
            if (read != null) {
                top.getChildren().remove(1, top.getChildren().size());
                top.getChildren()
                        .addAll(Notices.of(
                                model.current().getValue(),
                                read.gallery(),
                                host.workspace().home()));
            }
        };
        model.current().subscribe(_ -> warn.run());
        model.load().subscribe((_, _) -> warn.run());

        tab.subscribe((_, _) -> tabbed.setCenter(panel()));
    }

    /** Here, and not in a listener, so that the first layout is already the right one. */
    @Override
    public void resize(double width, double height) {
        if (getCenter() == null || isWide != width >= ROOM_FOR_BOTH_SIDES) {
            isWide = width >= ROOM_FOR_BOTH_SIDES;
            arrange();
        }
        super.resize(width, height);
    }

    /** Children are added from left to right, which is the order that Tab takes. */
    private void arrange() {
        getChildren().clear();
        pseudoClassStateChanged(WIDE, isWide);
        if (isWide && tab.get() == Tab.THEMES) {
            tab.set(Tab.CHECKS);
        } else if (!isWide && tab.get() == Tab.CHECKS) {
            tab.set(Tab.THEMES);
        }
        tabbed.setCenter(null);
        tabbed.setTop(isWide ? detailTabs : allTabs);
        tabbed.setCenter(panel());
        setLeft(isWide ? Layout.styled(new BorderPane(gallery), "side", "alone") : tabbed);
        setCenter(centre);
        setRight(isWide ? tabbed : null);
        applyCss();
    }

    private Node panel() {
        return switch (tab.get()) {
            case THEMES -> gallery;
            case CHECKS -> checks();
            case COLOURS -> colours();
        };
    }

    private ChecksPanel checks() {
        if (checks == null) {
            checks = new ChecksPanel(model.current(), preview.specimen());
        }
        return checks;
    }

    private ColoursPanel colours() {
        if (colours == null) {
            colours = new ColoursPanel(model, preview);
        }
        return colours;
    }

    private void edit(Token token) {
        tab.set(Tab.COLOURS);
        // A list that was never laid out guesses the height of its rows, and scrolls to the wrong one.
        tabbed.applyCss();
        tabbed.layout();
        colours().edit(token);
    }
}
