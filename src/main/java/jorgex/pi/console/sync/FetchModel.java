package jorgex.pi.console.sync;

import java.nio.file.Path;
import java.util.List;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import jorgex.pi.agent.Problem;
import jorgex.pi.agent.Progress;
import jorgex.pi.agent.Snapshot;
import jorgex.pi.console.state.Errand;
import jorgex.pi.console.state.Load;
import jorgex.pi.console.state.Workspace;
import jorgex.pi.host.Fetcher;
import jorgex.pi.host.PiInstall;
import jorgex.pi.host.PiProgram;
import jorgex.pi.host.PiSearch;
import jorgex.pi.lifecycle.Companions;
import jorgex.pi.lifecycle.bundle.Companion;
import org.jspecify.annotations.Nullable;

/** The companions that an install lacks, and their fetch once the user has agreed to it. */
final class FetchModel {
    final List<Companion> missing;
    final Errand errand;

    private final Workspace workspace;
    private final @Nullable Path piLocation;
    private final ObjectProperty<List<String>> failures = new SimpleObjectProperty<>(List.of());
    private final BooleanProperty isComplete = new SimpleBooleanProperty();

    FetchModel(Workspace workspace, @Nullable Path piLocation, List<Companion> missing) {
        this.workspace = workspace;
        this.piLocation = piLocation;
        this.missing = missing;
        errand = new Errand(workspace.worker());
    }

    /** Refuses if the install would be refused anyway, so that nothing is fetched for it. */
    static List<Companion> missingIn(Workspace workspace, @Nullable Path piLocation) {
        workspace.preview(workspace.lifecycle().install(piLocation, false, true));
        Snapshot snapshot = workspace.look();
        return Companions.in(snapshot, PiSearch.of(snapshot, piLocation).install())
                .toFetch(false);
    }

    ObservableValue<List<String>> failures() {
        return failures;
    }

    ObservableValue<Boolean> isComplete() {
        return isComplete;
    }

    void fetch() {
        failures.set(List.of());
        errand.start("Starting Pi", this::fetch, answer -> {
            if (answer instanceof Load.Failed<List<String>>(Problem problem)) {
                failures.set(List.of(problem.inOneLine()));
            } else if (answer instanceof Load.Ready<List<String>>(List<String> failed)) {
                failures.set(failed);
                isComplete.set(failed.isEmpty());
            }
        });
    }

    private List<String> fetch(Progress progress) {
        Snapshot snapshot = workspace.committer().look();
        PiInstall pi = PiSearch.of(snapshot, piLocation).install();
        return new Fetcher(PiProgram.of(pi, workspace.home().environment()), snapshot)
                .fetch(
                        Companions.in(snapshot, pi).toFetch(false).stream()
                                .map(Companion::source)
                                .toList(),
                        progress);
    }
}
