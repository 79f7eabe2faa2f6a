package jorgex.pi.console.appearance;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import jorgex.pi.agent.Release;
import jorgex.pi.agent.loading.Origin;
import jorgex.pi.console.look.Tone;
import jorgex.pi.console.parts.Buttons;
import jorgex.pi.console.parts.Layout;
import jorgex.pi.console.parts.Marks;
import jorgex.pi.console.parts.Sheet;
import jorgex.pi.console.parts.Type;
import jorgex.pi.theme.Contrast;
import jorgex.pi.theme.Fault;
import jorgex.pi.theme.Theme;
import jorgex.pi.theme.Token;
import jorgex.pi.theme.Verdict;
import org.kordamp.ikonli.javafx.FontIcon;

/** Which releases of Pi load the theme, what is wrong with it, and how well it reads. */
final class ChecksPanel extends StackPane {
    private static final int FEW_FAULTS = 2;
    private static final int FEW_PAIRS = 10;

    private final Sheet sheet = new Sheet("Checks of this theme");
    private final ObservableValue<Specimen> specimen;
    private final ObservableValue<Boolean> isBuiltIn;
    private final Set<String> unfolded = new HashSet<>();

    ChecksPanel(ObservableValue<Card> card, ObservableValue<Specimen> shown) {
        isBuiltIn = card.map(each -> each.entry().origin() == Origin.BUILT_IN && each.draft() == null);
        getStyleClass().add("checks");
        getChildren().add(sheet);
        specimen = shown.when(sceneProperty().isNotNull());
        specimen.map(Specimen::name).subscribe((_, _) -> unfolded.clear());
        specimen.subscribe(_ -> show());
    }

    private void show() {
        Theme theme = specimen.getValue().theme();
        Node[] verdicts = Stream.of(Release.values())
                .map(release -> verdict(release, theme.verdict(release)))
                .toArray(Node[]::new);
        VBox versions = Layout.section("Pi versions", verdicts);
        List<Node> sections = new ArrayList<>(List.of(versions));
        if (isBuiltIn.getValue()) {
            versions.getChildren()
                    .add(Type.MUTED.of("Each Pi brings its own built-in themes, so this matters only for a copy."));
        } else if (!theme.faults().isEmpty()) {
            sections.add(Layout.section("Faults", folded("faults", theme.faults(), FEW_FAULTS, ChecksPanel::fault)));
        }
        List<Contrast> pairs = specimen.getValue().contrasts().stream()
                .sorted(Comparator.comparing(Contrast::isEnough))
                .toList();
        if (!pairs.isEmpty()) {
            sections.add(Layout.section("Contrast", summary(pairs), folded("pairs", pairs, FEW_PAIRS, this::pair)));
        }
        sheet.setContent(sections.toArray(Node[]::new));
    }

    private <T> Node folded(String plural, List<T> items, int few, Function<T, Node> view) {
        int count = unfolded.contains(plural) ? items.size() : Math.min(few, items.size());
        VBox list = new VBox(8, items.stream().limit(count).map(view).toArray(Node[]::new));
        if (count < items.size()) {
            list.getChildren().add(Buttons.plain("Show all " + items.size() + " " + plural, () -> {
                unfolded.add(plural);
                show();
            }));
        }
        return list;
    }

    private static Node verdict(Release release, Verdict verdict) {
        Tone tone = verdict == Verdict.LOADS ? Tone.SUCCESS : Tone.DANGER;
        String word = switch (verdict) {
            case LOADS -> "Loads it";
            case CRASHES -> "Crashes on it";
            case REJECTS -> "Rejects it";
        };
        return Layout.row(
                8, Layout.filling(Type.PLAIN.line("Pi " + release.version())), Marks.badge(tone, tone.icon(), word));
    }

    private static Node fault(Fault fault) {
        String affected = Stream.of(Release.values())
                .filter(release -> fault.verdict(release) != Verdict.LOADS)
                .map(Release::version)
                .collect(Collectors.joining(", "));
        VBox words = new VBox(6, Type.CAPTION.of(affected.isEmpty() ? "Pi overlooks this" : "Pi " + affected));
        words.getChildren().add(Type.PLAIN.of(fault.sentence()));
        if (fault.flaw().position() != null) {
            words.getChildren().add(Type.CODE.of(String.valueOf(fault.flaw().position())));
        }
        words.getChildren().add(Type.MUTED.of(fault.flaw().remedy()));
        return Layout.styled(words, "panel", "fault");
    }

    private Node summary(List<Contrast> pairs) {
        long enough = pairs.stream().filter(Contrast::isEnough).count();
        String share = enough == pairs.size() ? "All " + enough : enough + " of " + pairs.size();
        return Type.BODY.of(share + " pairs meet WCAG AA on "
                + specimen.getValue().terminal().name() + ". The weakest:");
    }

    private Node pair(Contrast pair) {
        Specimen shown = specimen.getValue();
        Token panel = pair.background();
        Tone tone = pair.isEnough() ? Tone.SUCCESS : Tone.WARNING;
        Label verdict = tone.tint(Layout.styled(new Label(pair.isEnough() ? "AA" : "Low"), "status"));
        verdict.setGraphic(new FontIcon(tone.icon()));
        Node figure =
                Layout.rigid(Layout.styled(new VBox(Type.CODE.line(Specimen.ratio(pair.ratio())), verdict), "figure"));
        VBox names = new VBox(
                Type.CODE.line(pair.foreground().key()),
                Type.CAPTION.line("on " + (panel == null ? "the terminal" : panel.key())));
        Node sample = Chips.letters(shown.colour(pair.foreground()), shown.ground(panel));
        return Layout.styled(Layout.row(8, sample, Layout.filling(names), figure), "pair");
    }
}
