package jorgex.pi.console.appearance;

import java.util.Optional;
import java.util.function.Consumer;
import javafx.geometry.Side;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.MenuItem;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import jorgex.pi.agent.Printable;
import jorgex.pi.console.parts.Buttons;
import jorgex.pi.console.parts.Layout;
import jorgex.pi.console.parts.Type;
import jorgex.pi.theme.Terminal;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** Chooses the terminal's background and colour depth, and a theme to compare with. */
final class TerminalBar extends HBox {
    private final GalleryModel gallery;
    private final PreviewModel preview;

    TerminalBar(GalleryModel gallery, PreviewModel preview) {
        this.gallery = gallery;
        this.preview = preview;
        Button background = menuButton(this::offerBackgrounds);
        preview.specimen().map(Specimen::terminal).subscribe(terminal -> {
            background.setAccessibleText("Terminal background: " + terminal.name());
            background.setGraphic(Layout.row(
                    8,
                    Chips.round(Specimen.paint(terminal.background())),
                    Type.STRONG.line("On " + terminal.name()),
                    new FontIcon(Feather.CHEVRON_DOWN)));
        });
        CheckBox only256 = Layout.rigid(new CheckBox("256 colours"));
        only256.selectedProperty().bindBidirectional(preview.only256());
        Button compare = menuButton(this::offerRivals);
        compare.setText("Compare…");
        compare.setGraphic(new FontIcon(Feather.COLUMNS));
        getStyleClass().add("terminal-bar");
        getChildren().addAll(background, only256, Layout.filling(new Region()), compare);
    }

    private void offerBackgrounds(ContextMenu menu) {
        Optional<Terminal> chosen = preview.background().get();
        add(
                menu,
                "Dark or light, to suit the theme",
                chosen.isEmpty(),
                () -> preview.background().set(Optional.empty()));
        for (Terminal terminal : Terminal.PRESETS) {
            Optional<Terminal> choice = Optional.of(terminal);
            add(
                    menu,
                    terminal.name(),
                    choice.equals(chosen),
                    () -> preview.background().set(choice));
        }
    }

    private void offerRivals(ContextMenu menu) {
        add(
                menu,
                "One theme at a time",
                preview.rival().getValue().isEmpty(),
                () -> preview.rivalKey().set(""));
        for (Card card : gallery.cards().getValue()) {
            boolean isOnShow = card.key().equals(gallery.current().getValue().key());
            if (isOnShow && card.draft() == null) {
                continue;
            }
            boolean isChosen = card.key().equals(preview.rivalKey().get());
            add(
                    menu,
                    "Beside " + card.name() + (card.draft() == null ? "" : ", as saved"),
                    isChosen,
                    () -> preview.rivalKey().set(card.key()));
        }
    }

    private static void add(ContextMenu menu, String choice, boolean isChosen, Runnable onChoose) {
        FontIcon tick = new FontIcon(Feather.CHECK);
        tick.setVisible(isChosen);
        MenuItem item = new MenuItem(Printable.line(choice), tick);
        item.setMnemonicParsing(false);
        item.setOnAction(_ -> onChoose.run());
        menu.getItems().add(item);
    }

    private static Button menuButton(Consumer<ContextMenu> filler) {
        Button button = Layout.styled(Buttons.plain("", () -> {}), "quiet");
        button.setOnAction(_ -> {
            ContextMenu menu = new ContextMenu();
            filler.accept(menu);
            menu.show(button, Side.BOTTOM, 0, 4);
        });
        return button;
    }
}
