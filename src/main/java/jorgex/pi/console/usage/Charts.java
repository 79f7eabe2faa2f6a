package jorgex.pi.console.usage;

import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import jorgex.pi.activity.usage.Usage;
import jorgex.pi.console.parts.Layout;
import jorgex.pi.console.parts.Type;

/** A column for each day, and a table whose rows carry their own bars. */
final class Charts {
    private static final int HEIGHT = 128;
    private static final int MOST_ROWS = 30;
    private static final DateTimeFormatter DAY = DateTimeFormatter.ofPattern("d MMM", Locale.ENGLISH);

    private Charts() {}

    static Node ofDays(List<Usage.Group> days, Measure measure) {
        Usage.Group peak = days.stream()
                .max(Comparator.comparingDouble(day -> measure.of(day.spend())))
                .orElseThrow();
        String highest = "Highest: " + measure.shown(peak.spend()) + " on " + nameOf(peak);
        Label reading = Type.MUTED.of(highest);
        HBox columns = Layout.styled(new HBox(), "columns");
        for (Usage.Group day : days) {
            Region bar = Layout.styled(new Region(), "bar");
            bar.setMaxHeight(Math.max(2, HEIGHT * shareOf(day, peak, measure)));
            StackPane column = Layout.styled(
                    Layout.filling(new StackPane(bar)), "column", measure.of(day.spend()) > 0 ? "used" : "idle");
            column.setMinHeight(HEIGHT);
            column.setOnMouseEntered(_ -> reading.setText(nameOf(day) + ": " + measure.shown(day.spend())));
            columns.getChildren().add(column);
        }
        columns.setOnMouseExited(_ -> reading.setText(highest));
        Node axis = Layout.row(
                8,
                Layout.filling(Type.CAPTION.of(nameOf(days.getFirst()))),
                Layout.rigid(Type.CAPTION.line(nameOf(days.getLast()))));
        VBox chart = Layout.styled(new VBox(8, reading, columns, axis), "panel", "chart");
        chart.setAccessibleText(measure.title + " by day. " + highest);
        return chart;
    }

    static Node table(Usage usage, Usage.Grouping grouping, Measure measure, UnaryOperator<String> naming) {
        List<Usage.Group> groups = new ArrayList<>(usage.by(grouping));
        Comparator<Usage.Group> byMeasure = Comparator.comparingDouble(group -> measure.of(group.spend()));
        Usage.Group peak = groups.stream().max(byMeasure).orElseThrow();
        if (grouping != Usage.Grouping.DAY) {
            groups.sort(byMeasure.reversed());
        }
        List<Node> rows = new ArrayList<>(List.of(row(
                Type.CAPTION.of(grouping.title()),
                new Region(),
                Stream.of("Sessions", "Tokens", "Cost", "Disk").map(Type.CAPTION::of))));
        for (Usage.Group group : groups.subList(0, Math.min(MOST_ROWS, groups.size()))) {
            Region bar = Layout.styled(new Region(), "bar");
            HBox track = new HBox(bar);
            bar.prefWidthProperty().bind(track.widthProperty().multiply(shareOf(group, peak, measure)));
            rows.add(row(
                    Type.PLAIN.line(naming.apply(group.name())),
                    track,
                    Stream.concat(
                                    Stream.of(Long.toString(group.spend().sessions())),
                                    Stream.of(Measure.values()).map(each -> each.shown(group.spend())))
                            .map(Type.CODE::line)));
        }
        if (groups.size() > MOST_ROWS) {
            rows.add(Type.MUTED.of("and " + (groups.size() - MOST_ROWS) + " more, which the export has"));
        }
        return Layout.styled(Layout.rows(rows), "panel", "figures");
    }

    private static HBox row(Label name, Region track, Stream<Label> figures) {
        HBox row = Layout.row(
                12, Layout.styled(Layout.filling(name), "name"), Layout.styled(Layout.filling(track), "track"));
        figures.forEach(figure -> row.getChildren().add(Layout.styled(figure, "figure")));
        return row;
    }

    private static double shareOf(Usage.Group group, Usage.Group peak, Measure measure) {
        return measure.of(peak.spend()) > 0 ? Math.max(0, measure.of(group.spend()) / measure.of(peak.spend())) : 0;
    }

    private static String nameOf(Usage.Group day) {
        return DAY.format(LocalDate.parse(day.name()));
    }
}
