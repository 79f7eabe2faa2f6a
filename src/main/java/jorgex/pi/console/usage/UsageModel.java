package jorgex.pi.console.usage;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import jorgex.pi.activity.Transcripts;
import jorgex.pi.activity.usage.Spend;
import jorgex.pi.activity.usage.Usage;
import jorgex.pi.agent.Problem;
import jorgex.pi.agent.Progress;
import jorgex.pi.agent.Snapshot;
import jorgex.pi.agent.Tree;
import jorgex.pi.console.state.Errand;
import jorgex.pi.console.state.Load;
import jorgex.pi.console.state.Workspace;
import jorgex.pi.scratch.OwnFile;

final class UsageModel {
    private static final int DAYS_CHARTED = 30;

    final Errand errand;
    final ObjectProperty<Measure> measure = new SimpleObjectProperty<>(Measure.TOKENS);
    final ObjectProperty<Usage.Grouping> grouping = new SimpleObjectProperty<>(Usage.Grouping.PROJECT);

    private final Workspace workspace;
    private final ObjectProperty<Load<Usage>> usage = new SimpleObjectProperty<>(new Load.Loading<>());
    private volatile List<Path> directories = List.of();
    private boolean isOutOfDate;

    UsageModel(Workspace workspace) {
        this.workspace = workspace;
        errand = new Errand(workspace.worker());
    }

    ObservableValue<Load<Usage>> usage() {
        return usage;
    }

    /** After a cancel, only the user starts it again. */
    void refresh() {
        if (!(usage.get() instanceof Load.Failed<Usage>(Problem problem)
                && problem.code().equals("CANCELLED"))) {
            count();
        }
    }

    /** A count that is under way may have passed the change already, so another follows it. */
    void count() {
        isOutOfDate = errand.isRunning();
        errand.start("Reading the transcripts", this::read, answer -> {
            usage.set(answer);
            if (isOutOfDate) {
                refresh();
            }
        });
    }

    /** Where the last count found transcripts, or looked for them. */
    List<Path> directories() {
        return directories;
    }

    private Usage read(Progress progress) {
        Snapshot snapshot = workspace.look();
        Path directory = Transcripts.directoryOf(snapshot);
        directories = Stream.concat(
                        Stream.of(directory),
                        Tree.childrenOf(directory).stream().filter(Files::isDirectory))
                .toList();
        return Usage.of(snapshot, ZoneId.systemDefault(), progress);
    }

    void export(Usage counted, Path file, Consumer<Load<Path>> then) {
        workspace
                .worker()
                .run(
                        () -> {
                            OwnFile.replace(file, counted.csv());
                            return file;
                        },
                        then);
    }

    /** The days up to the latest with any use, the idle ones included. */
    static List<Usage.Group> daysOf(Usage usage) {
        Map<String, Spend> byDay =
                usage.by(Usage.Grouping.DAY).stream().collect(Collectors.toMap(Usage.Group::name, Usage.Group::spend));
        return byDay.keySet().stream()
                .filter(day -> day.matches("\\d{4}-\\d\\d-\\d\\d"))
                .max(Comparator.naturalOrder())
                .map(LocalDate::parse)
                .stream()
                .flatMap(last -> last.minusDays(DAYS_CHARTED - 1).datesUntil(last.plusDays(1)))
                .map(day -> new Usage.Group(day.toString(), byDay.getOrDefault(day.toString(), Spend.NONE)))
                .toList();
    }
}
