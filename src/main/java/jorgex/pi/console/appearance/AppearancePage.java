package jorgex.pi.console.appearance;

import javafx.scene.Node;
import javafx.scene.layout.BorderPane;
import jorgex.pi.agent.Problem;
import jorgex.pi.console.page.Host;
import jorgex.pi.console.page.Page;
import jorgex.pi.console.parts.Buttons;
import jorgex.pi.console.parts.Inputs;
import jorgex.pi.console.parts.Layout;
import jorgex.pi.console.parts.Placeholders;
import jorgex.pi.console.parts.Sheet;
import jorgex.pi.console.state.Load;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** How Pi will look in each theme. The gallery is never empty, since it always holds the JorgeX theme. */
public final class AppearancePage implements Page {
    private final Host host;
    private final GalleryModel model;
    private final BorderPane view = Layout.dressed(
            Inputs.dressed(Layout.styled(new BorderPane(), "appearance")), AppearancePage.class, "appearance.css");
    private @Nullable Studio studio;

    public AppearancePage(Host host) {
        this.host = host;
        this.model = new GalleryModel(host.workspace());
        model.load().subscribe(load -> view.setCenter(viewOf(load)));
    }

    @Override
    public Node view() {
        return view;
    }

    @Override
    public void refresh() {
        model.refresh();
    }

    private Node viewOf(Load<Catalogue> load) {
        return switch (load) {
            case Load.Loading<Catalogue> _ -> Placeholders.loading("Finding your themes");
            case Load.Failed<Catalogue>(Problem problem) -> {
                Node again = Buttons.plain("Read again", Feather.ROTATE_CW, model::refresh);
                yield new Sheet("Appearance", Placeholders.failure("The themes could not be read", problem, again));
            }
            case Load.Ready<Catalogue> _ -> {
                if (studio == null) {
                    studio = new Studio(model, host);
                }
                yield studio;
            }
        };
    }
}
