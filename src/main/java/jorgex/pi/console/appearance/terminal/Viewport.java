package jorgex.pi.console.appearance.terminal;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import jorgex.pi.theme.Token;
import jorgex.pi.theme.screen.Screen;

/** A screen, the rows of it that are in view, and what is pointed at. Grids that share one move together. */
public final class Viewport {
    /** The rows in view, out of so many. */
    public record Rows(int top, int count, int total) {
        public Rows {
            top = Math.clamp(top, 0, Math.max(0, total - count));
        }

        boolean include(int row) {
            return top <= row && row < top + count;
        }
    }

    private final ObjectProperty<Screen> screen = new SimpleObjectProperty<>(new Screen(1, List.of()));
    private final ObjectProperty<Rows> rows = new SimpleObjectProperty<>(new Rows(0, 24, 0));
    private final ObjectProperty<Integer> fittingColumns = new SimpleObjectProperty<>(100);
    private final ObjectProperty<Optional<Run>> pointed = new SimpleObjectProperty<>(Optional.empty());
    private List<Run> runs = List.of();

    public ObservableValue<Screen> screen() {
        return screen;
    }

    public ObservableValue<Rows> rows() {
        return rows;
    }

    /** How many columns a grid has room for at a comfortable size. */
    public ObservableValue<Integer> fittingColumns() {
        return fittingColumns;
    }

    public ObservableValue<Optional<Run>> pointed() {
        return pointed;
    }

    public void show(Screen next) {
        if (!next.equals(screen.get())) {
            runs = Run.allOf(next);
            pointed.set(pointed.get().filter(runs::contains));
            screen.set(next);
            rows.set(new Rows(rows.get().top, rows.get().count, next.lines().size()));
        }
    }

    public void scrollTo(int top) {
        rows.set(new Rows(top, rows.get().count, rows.get().total));
    }

    /** Points at text in this token, and centres it unless it is in view. The sample does not use every token. */
    public void pointAt(Token token) {
        Optional<Run> target = pointed.get()
                .filter(run -> run.shows(token))
                .or(() -> runs.stream()
                        .filter(run -> run.shows(token))
                        .min(Comparator.comparing(run -> !rows.get().include(run.row()))));
        pointed.set(target);
        target.filter(run -> !rows.get().include(run.row()))
                .ifPresent(run -> scrollTo(run.row() - rows.get().count / 2));
    }

    void fitColumns(int columns) {
        fittingColumns.set(columns);
    }

    void fitRows(int count) {
        rows.set(new Rows(rows.get().top, count, rows.get().total));
    }

    void scrollBy(int lines) {
        scrollTo(rows.get().top + lines);
    }

    void pointAt(int row, int column) {
        pointed.set(runs.stream()
                .filter(run -> run.covers(row, column) && rows.get().include(row))
                .findFirst());
    }

    void pointAway() {
        pointed.set(Optional.empty());
    }

    /** Moves on in reading order, or back for a negative direction. */
    void step(int direction) {
        moveTo(beyond(direction).findFirst());
    }

    /** Moves to the next row that has text, or to the one before. */
    void stepRow(int direction) {
        int row = pointed.get().map(Run::row).orElse(-1);
        int column = pointed.get().map(Run::from).orElse(0);
        moveTo(beyond(direction)
                .filter(run -> run.row() != row && !run.isGap())
                .min(Comparator.<Run>comparingInt(run -> run.row() * direction)
                        .thenComparingInt(run -> Math.abs(run.from() - column))));
    }

    /** What lies past the pointer, nearest first. With no pointer in view, the view's own runs. */
    private Stream<Run> beyond(int direction) {
        Stream<Run> ordered = (direction > 0 ? runs : runs.reversed()).stream();
        Run at = pointed.get().filter(run -> rows.get().include(run.row())).orElse(null);
        return at == null
                ? ordered.filter(run -> rows.get().include(run.row()))
                : ordered.dropWhile(run -> !run.equals(at)).skip(1);
    }

    private void moveTo(Optional<Run> run) {
        if (run.isPresent()) {
            point(run);
        }
    }

    private void point(Optional<Run> target) {
        pointed.set(target);
        target.ifPresent(run -> {
            int context = Math.min(2, (rows.get().count - 1) / 2);
            int highest = run.row() + context + 1 - rows.get().count;
            scrollTo(Math.min(Math.max(rows.get().top, highest), run.row() - context));
        });
    }
}
