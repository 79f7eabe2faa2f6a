package jorgex.pi.console.trials;

import java.nio.file.Path;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.List;
import java.util.function.Consumer;
import javafx.beans.value.ObservableValue;
import jorgex.pi.agent.Environment;
import jorgex.pi.agent.Snapshot;
import jorgex.pi.agent.Tree;
import jorgex.pi.agent.loading.Listing;
import jorgex.pi.console.state.Load;
import jorgex.pi.console.state.Loader;
import jorgex.pi.console.state.Selection;
import jorgex.pi.console.state.Workspace;
import jorgex.pi.host.PiInstall;
import jorgex.pi.host.PiProgram;
import jorgex.pi.host.PiSearch;
import jorgex.pi.host.trial.Difference;
import jorgex.pi.host.trial.NewTrial;
import jorgex.pi.host.trial.Recipe;
import jorgex.pi.host.trial.Trial;

final class TrialsModel {
    record Shown(Trial trial, String lastUsed, long bytes, Load<List<Difference>> differences)
            implements Selection.Item {
        @Override
        public String key() {
            return trial.name();
        }

        @Override
        public String group() {
            return "Private copies";
        }
    }

    final Selection<Shown> selection = new Selection<>();

    private final Workspace workspace;
    private final Loader<List<Shown>> trials;
    private String newest = "";

    TrialsModel(Workspace workspace) {
        this.workspace = workspace;
        trials = new Loader<>(workspace.worker());
        trials.state().subscribe(load -> {
            if (load instanceof Load.Ready<List<Shown>>(List<Shown> all)) {
                selection.setItems(all);
                if (!newest.isEmpty()) {
                    selection.choose(newest);
                    newest = "";
                }
            }
        });
    }

    ObservableValue<Load<List<Shown>>> trials() {
        return trials.state();
    }

    void refresh() {
        Path location = workspace.chosenPi();
        Environment environment = workspace.home().environment();
        trials.load(() -> {
            workspace.sources().follow(Trial.directoryIn(environment));
            PiInstall pi = PiSearch.of(workspace.look(), location).install();
            return Trial.allIn(environment).stream()
                    .map(trial -> {
                        workspace.sources().follow(trial.home(environment).directory());
                        return new Shown(
                                trial,
                                LocalDate.ofInstant(trial.lastUsed(), ZoneId.systemDefault())
                                        .toString(),
                                Tree.bytesIn(trial.root()),
                                Load.of(() -> Difference.between(trial, environment, pi)));
                    })
                    .toList();
        });
    }

    /** The user's own entries, from which a new trial's are chosen. */
    void packages(Consumer<List<Listing>> then) {
        Path location = workspace.chosenPi();
        workspace
                .worker()
                .run(
                        () -> {
                            Snapshot snapshot = workspace.look();
                            return PiInstall.setupOf(
                                            snapshot,
                                            PiSearch.of(snapshot, location).install())
                                    .packages()
                                    .stream()
                                    .filter(listing -> !listing.scope().isProject())
                                    .toList();
                        },
                        load -> then.accept(
                                load instanceof Load.Ready<List<Listing>>(List<Listing> all) ? all : List.of()));
    }

    void create(Recipe recipe, Consumer<Load<Trial>> then) {
        Path location = workspace.chosenPi();
        workspace
                .worker()
                .run(
                        () -> {
                            Snapshot snapshot = workspace.committer().look();
                            PiInstall pi = PiSearch.of(snapshot, location).install();
                            return new NewTrial(PiInstall.setupOf(snapshot, pi), recipe)
                                    .create(PiProgram.of(pi, workspace.home().environment()));
                        },
                        made -> {
                            newest = made instanceof Load.Ready ? recipe.name() : "";
                            then.accept(made);
                        });
    }
}
