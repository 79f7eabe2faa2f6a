package jorgex.pi.console.appearance;

import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;
import jorgex.pi.console.look.Tone;
import jorgex.pi.console.page.Host;
import jorgex.pi.console.parts.Buttons;
import jorgex.pi.console.parts.Inputs;
import jorgex.pi.console.parts.Layout;
import jorgex.pi.console.parts.ListDetail;
import jorgex.pi.console.parts.Status;
import jorgex.pi.console.parts.Type;
import jorgex.pi.host.PiInstall;
import jorgex.pi.host.PiSearch;
import org.kordamp.ikonli.javafx.FontIcon;

/** The themes by origin under a search field, and the Pi that they were judged for. */
final class GalleryPanel extends VBox {
    GalleryPanel(GalleryModel model, Host host) {
        VBox header = new VBox(16);
        ListDetail<Card> list = new ListDetail<>("Themes", header, model.matches(), GalleryPanel::row);
        header.getChildren().add(Inputs.search("Search themes", model.query(), list::revealChosen));
        model.matches().items().map(List::isEmpty).subscribe(none -> {
            header.getChildren().remove(1, header.getChildren().size());
            if (none) {
                header.getChildren().add(Type.MUTED.of("No theme matches. Try part of a name, “dark” or “light”."));
            }
        });
        model.current().map(Card::key).subscribe(_ -> {
            // A choice that the user did not make here, such as the theme in use, may lie out of view.
            if (!isFocusWithin()) {
                list.revealChosen();
            }
        });
        Button pi = Layout.styled(Buttons.plain("", () -> PiDialog.open(host, model)), "quiet", "pi");
        model.catalogue().map(Catalogue::pi).subscribe(found -> {
            if (found != null) {
                describe(found, pi);
            }
        });
        VBox foot = Layout.styled(new VBox(pi), "foot");
        model.catalogue().map(Catalogue::gallery).subscribe(gallery -> {
            if (gallery != null) {
                foot.getChildren().remove(0, foot.getChildren().indexOf(pi));
                foot.getChildren().addAll(0, Notices.unlisted(gallery));
            }
        });
        getStyleClass().add("gallery");
        getChildren().addAll(Layout.tall(list), foot);
    }

    private static ListDetail.Row row(Card card) {
        Status badge = ThemeBadge.of(card);
        Label status = badge.tone().tint(Layout.styled(new Label(badge.word()), "status"));
        status.setGraphic(new FontIcon(badge.icon()));
        Node thumbnail = Chips.thumbnail(new Specimen(card.name(), card.theme(), card.terminal()));
        VBox words = new VBox(2, Type.STRONG.line(card.name()), status);
        return new ListDetail.Row(
                Layout.row(10, thumbnail, Layout.filling(words)),
                card.name() + ", " + card.group() + ", " + badge.word());
    }

    private static void describe(PiSearch search, Button button) {
        PiInstall install = search.install();
        Tone tone = search.wrongChoice() != null ? Tone.WARNING : install == null ? Tone.NEUTRAL : Tone.SUCCESS;
        String title = install == null ? "Pi was not found" : "Pi " + install.version();
        String detail = search.wrongChoice() != null
                ? "Not where you pointed"
                : install == null
                        ? "See where we looked"
                        : "Found: " + install.place().kind().description();
        button.setGraphic(Layout.row(
                10,
                tone.tint(new FontIcon(tone.icon())),
                new VBox(Type.STRONG.line(title), Type.CAPTION.line(detail))));
        button.setAccessibleText(title + ". " + detail);
    }
}
