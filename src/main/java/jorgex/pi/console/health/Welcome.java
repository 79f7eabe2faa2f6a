package jorgex.pi.console.health;

import java.util.List;
import javafx.scene.Node;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.VBox;
import jorgex.pi.agent.PiHome;
import jorgex.pi.console.look.Tone;
import jorgex.pi.console.page.Host;
import jorgex.pi.console.parts.Buttons;
import jorgex.pi.console.parts.Disclosure;
import jorgex.pi.console.parts.Layout;
import jorgex.pi.console.parts.Marks;
import jorgex.pi.console.parts.Tiles;
import jorgex.pi.console.parts.Type;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** The first screen of someone who has neither Pi nor its settings. */
record Welcome(Host host, PiPanel panel) {
    private static final String INSTALL = "npm install -g --ignore-scripts @earendil-works/pi-coding-agent";

    Node[] around(Hero hero, Runnable showChecks) {
        Node title = new VBox(
                4,
                Type.DISPLAY.of("Welcome to JorgeX Pi"),
                Type.BODY.of("Pi is a coding agent that works in your terminal. This console keeps its settings"
                        + " healthy, and changes nothing without showing you first."));
        Node actions = new FlowPane(
                8, 8, Buttons.primary("Try the demo", host::tryDemo), Buttons.plain("Show the checks", showChecks));
        Disclosure searched = panel.searched();
        searched.setOpen(true);
        return new Node[] {
            hero.showing(
                    Tone.ACCENT, Marks.badge(Tone.NEUTRAL, Feather.SEARCH, "Pi was not found"), title, actions, null),
            Layout.section("Get started", new VBox(16, new Tiles(416, 16, List.of(install(), locate())), searched))
        };
    }

    private static Node install() {
        return card(
                Feather.DOWNLOAD,
                "Install Pi",
                Type.BODY.of("It needs Node.js 22.19 or later. Other ways to install it are at pi.dev."),
                Marks.remedy("Run: " + INSTALL),
                Type.MUTED.of("Then run pi once, and come back to this window."));
    }

    private Node locate() {
        PiHome home = host.workspace().home();
        VBox card = card(
                Feather.MAP_PIN,
                "Already have it?",
                Type.BODY.of("Pi is in none of the usual places, and "
                        + home.environment().abbreviate(home.directory()) + " holds no settings."),
                new FlowPane(
                        8,
                        8,
                        Buttons.plain("Point to Pi…", panel::point),
                        Buttons.plain("Choose the agent directory…", host::chooseAgentDirectory)),
                Type.MUTED.of("The agent directory is the one with settings.json in it."));
        panel.pointer().ifPresent(card.getChildren()::add);
        return card;
    }

    private static VBox card(Ikon icon, String title, Node... content) {
        VBox card = new VBox(Layout.row(10, new FontIcon(icon), Type.HEADING.line(title)));
        card.getChildren().addAll(content);
        return Layout.styled(card, "panel", "card-body");
    }
}
