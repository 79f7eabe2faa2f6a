package jorgex.pi.console.history;

import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import jorgex.pi.agent.Refusal;
import jorgex.pi.change.History;
import jorgex.pi.change.HistoryEntry;
import jorgex.pi.change.Outcome;
import jorgex.pi.console.review.Proposal;
import jorgex.pi.console.review.ReviewModel;
import jorgex.pi.console.state.Load;
import jorgex.pi.console.state.Loader;
import jorgex.pi.console.state.Selection;
import jorgex.pi.console.state.Workspace;
import jorgex.pi.lifecycle.PolicyBackup;
import org.jspecify.annotations.Nullable;

final class HistoryModel {
    private static final DateTimeFormatter DAY = DateTimeFormatter.ofPattern("d MMMM uuuu", Locale.ENGLISH);
    private static final DateTimeFormatter TIME = DateTimeFormatter.ofPattern("HH:mm", Locale.ENGLISH);

    enum Shelf {
        CHANGES,
        BACKUPS
    }

    /** Both newest first. */
    record Timeline(List<Moment> changes, List<Moment> backups) {
        List<Moment> on(Shelf shelf) {
            return shelf == Shelf.CHANGES ? changes : backups;
        }
    }

    /** A change that has been applied, and that the next timeline will hold. */
    private record Awaited(int historyId, Runnable onShown) {}

    private final Workspace workspace;
    private final ZoneId zone;
    private final Loader<Timeline> timeline;
    private final Loader<Detail> detail;
    private final ObjectProperty<Shelf> shelf = new SimpleObjectProperty<>(Shelf.CHANGES);
    private final Selection<Moment> selection = new Selection<>();
    private @Nullable Awaited awaited;

    HistoryModel(Workspace workspace, ZoneId zone) {
        this.workspace = workspace;
        this.zone = zone;
        this.timeline = new Loader<>(workspace.worker());
        this.detail = new Loader<>(workspace.worker());
        timeline.state().subscribe(_ -> fillList());
        shelf.subscribe(_ -> fillList());
        selection.chosen().subscribe(_ -> readDetail());
    }

    ObservableValue<Load<Timeline>> timeline() {
        return timeline.state();
    }

    ObjectProperty<Shelf> shelf() {
        return shelf;
    }

    Selection<Moment> selection() {
        return selection;
    }

    /** That of the chosen moment. Only its diffs are made, and only its file is read. */
    ObservableValue<Load<Detail>> detail() {
        return detail.state();
    }

    void refresh() {
        timeline.load(this::read);
        readDetail();
    }

    void showChange(int historyId) {
        shelf.set(Shelf.CHANGES);
        selection.choose(Moment.keyOf(historyId));
    }

    /** Once it is applied, the undo is itself the newest change; {@code onShown} runs when that is the chosen one. */
    ReviewModel reviewUndo(Moment.Change change, Runnable onShown) {
        ReviewModel review = new ReviewModel(
                workspace,
                Proposal.undo(workspace.lifecycle().undo(change.entry().id(), workspace.chosenPi())));
        review.state().subscribe(state -> {
            if (state instanceof ReviewModel.Done(Outcome outcome)) {
                awaited = new Awaited(outcome.historyId(), onShown);
                refresh();
            }
        });
        return review;
    }

    private void fillList() {
        if (timeline.state().getValue() instanceof Load.Ready<Timeline>(Timeline ready)) {
            List<Moment> moments = ready.on(shelf.get());
            boolean followsNewest = selection
                    .chosen()
                    .getValue()
                    .equals(selection.items().getValue().stream().findFirst());
            selection.setItems(moments);
            if (followsNewest && !moments.isEmpty()) {
                selection.choose(moments.getFirst().key());
            }
            Awaited arrived = awaited;
            awaited = null;
            if (arrived != null) {
                showChange(arrived.historyId());
                arrived.onShown().run();
            }
        }
    }

    private void readDetail() {
        selection.chosen().getValue().ifPresent(moment -> detail.load(() -> Detail.of(moment, workspace)));
    }

    private Timeline read() {
        workspace.sources().follow(workspace.home().history());
        workspace.sources().follow(workspace.home().policyBackups());
        List<Moment> changes = orUnreadable(this::changes);
        return new Timeline(changes, orUnreadable(() -> backups(changes)));
    }

    private List<Moment> changes() {
        History history = workspace.committer().history();
        TreeMap<Integer, Moment> moments = new TreeMap<>();
        Map<Integer, Integer> undoneBy = history.undoneBy();
        Map<Integer, HistoryEntry> entries =
                history.entries().collect(Collectors.toMap(HistoryEntry::id, entry -> entry));
        entries.forEach((id, entry) -> moments.put(
                id,
                new Moment.Change(
                        entry,
                        undoneBy.getOrDefault(id, 0),
                        entries.get(entry.undoes()),
                        dayOf(entry.time()),
                        timeOf(entry.time()))));
        for (History.Damage damage : history.damage()) {
            var later = moments.higherEntry(damage.id());
            moments.put(
                    damage.id(),
                    new Moment.Damaged(
                            damage,
                            later == null ? "Date unknown" : later.getValue().group()));
        }
        return List.copyOf(moments.descendingMap().values());
    }

    private List<Moment> backups(List<Moment> changes) {
        List<Moment> backups = new ArrayList<>();
        for (PolicyBackup backup : PolicyBackup.in(workspace.home())) {
            int madeBy = 0;
            Instant time = backup.time();
            for (Moment moment : changes) {
                if (moment instanceof Moment.Change change
                        && change.entry().replaced(backup.path(), workspace.home()) != null) {
                    madeBy = change.entry().id();
                    time = change.entry().time();
                    break;
                }
            }
            backups.add(new Moment.Backup(backup, madeBy, dayOf(time), timeOf(time)));
        }
        return List.copyOf(backups);
    }

    private static List<Moment> orUnreadable(Supplier<List<Moment>> reading) {
        try {
            return reading.get();
        } catch (Refusal refusal) {
            return List.of(new Moment.Unreadable(refusal.problem()));
        }
    }

    private String dayOf(Instant time) {
        LocalDate day = LocalDate.ofInstant(time, zone);
        LocalDate today = LocalDate.ofInstant(workspace.clock().instant(), zone);
        if (day.equals(today)) {
            return "Today";
        }
        return day.equals(today.minusDays(1)) ? "Yesterday" : DAY.format(day);
    }

    private String timeOf(Instant time) {
        return TIME.format(time.atZone(zone));
    }
}
