package jorgex.pi.console.configuration;

import java.util.ArrayList;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.layout.VBox;
import jorgex.pi.agent.Problem;
import jorgex.pi.console.code.FilePanel;
import jorgex.pi.console.configuration.ConfigurationModel.Detail;
import jorgex.pi.console.look.Tone;
import jorgex.pi.console.page.FramedPage;
import jorgex.pi.console.page.Host;
import jorgex.pi.console.parts.Buttons;
import jorgex.pi.console.parts.Facts;
import jorgex.pi.console.parts.Inputs;
import jorgex.pi.console.parts.Layout;
import jorgex.pi.console.parts.ListDetail;
import jorgex.pi.console.parts.Placeholders;
import jorgex.pi.console.parts.Type;
import jorgex.pi.console.state.Load;
import org.kordamp.ikonli.feather.Feather;

/** Settings, packages, MCP servers and skills in one list that can be searched, beside the files that decide each. */
public final class ConfigurationPage extends FramedPage {
    private final Host host;
    private final ConfigurationModel model;
    private final ListDetail<Entry> list;

    public ConfigurationPage(Host host) {
        this.host = host;
        Inputs.dressed(frame);
        model = new ConfigurationModel(host.workspace());
        VBox header = new VBox(12, Type.DISPLAY.of("Configuration"));
        list = new ListDetail<>("What is in effect", header, model.matches(), ConfigurationPage::row);
        header.getChildren().add(Inputs.search("Search what is in effect", model.query(), list::revealChosen));
        model.detail().subscribe(this::showDetail);
        model.matches().chosen().subscribe(_ -> showDetail());
        model.entries()
                .subscribe(load ->
                        showLoad(load, "Seeing what is in effect", "The configuration could not be read", _ -> list));
    }

    @Override
    public void refresh() {
        model.refresh();
    }

    private void showDetail() {
        if (model.matches().chosen().getValue().isEmpty()) {
            list.showDetail(
                    "",
                    Layout.tall(
                            Placeholders.message(
                                    Tone.NEUTRAL,
                                    Feather.SEARCH,
                                    "Nothing matches",
                                    "Try part of a name, or “project”, “packages” or “skills”. A setting that no file has keeps Pi's default.")));
        } else if (model.detail().getValue() instanceof Load.Ready<Detail>(Detail detail)) {
            list.showDetail(detail.entry().key(), contentOf(detail));
        } else if (model.detail().getValue() instanceof Load.Failed<Detail>(Problem problem)) {
            list.showDetail("", failure("Its files could not be read", problem));
        }
    }

    private Node[] contentOf(Detail detail) {
        Entry entry = detail.entry();
        List<Node> content = new ArrayList<>();
        content.add(new VBox(
                8,
                Layout.row(
                        12,
                        Layout.filling(Type.DISPLAY.of(entry.title())),
                        entry.status().badge()),
                Type.BODY.of(entry.explanation())));
        if (!entry.facts().isEmpty()) {
            content.add(Facts.panel(entry.facts()));
        }
        if (entry.status().tone() == Tone.DANGER || entry.status().tone() == Tone.WARNING) {
            content.add(Buttons.plain("Open the health page", Feather.ACTIVITY, () -> host.open("health")));
        }
        Tone mark = entry.status().tone() == Tone.DANGER ? Tone.DANGER : Tone.ACCENT;
        for (ConfigurationModel.Source source : detail.sources()) {
            content.add(FilePanel.of(source.file(), host.workspace().home(), source.text(), mark));
            // Only the first file decides.
            mark = Tone.NEUTRAL;
        }
        return content.toArray(Node[]::new);
    }

    private static ListDetail.Row row(Entry entry) {
        VBox words = Layout.filling(new VBox(1, Type.STRONG.line(entry.title()), Type.CODE.line(entry.gist())));
        return new ListDetail.Row(
                Layout.row(8, words, entry.status().badge()),
                entry.title() + ", " + entry.status().word() + ", " + entry.gist());
    }
}
