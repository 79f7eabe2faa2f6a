package jorgex.pi.console.configuration;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import jorgex.pi.agent.Snapshot;
import jorgex.pi.agent.loading.Setup;
import jorgex.pi.change.Excerpt;
import jorgex.pi.console.state.Load;
import jorgex.pi.console.state.Loader;
import jorgex.pi.console.state.Selection;
import jorgex.pi.console.state.Workspace;
import jorgex.pi.host.PiInstall;
import jorgex.pi.host.PiSearch;
import jorgex.pi.json.Dialect;
import org.jspecify.annotations.Nullable;

final class ConfigurationModel {
    /** An entry with the text of its files, which takes time to mask. */
    record Detail(Entry entry, List<Source> sources) {}

    record Source(Path file, @Nullable Excerpt text) {}

    private final Workspace workspace;
    private final Loader<List<Entry>> entries;
    private final Loader<Detail> detail;
    private final StringProperty query = new SimpleStringProperty("");
    private final Selection<Entry> matches = new Selection<>();

    ConfigurationModel(Workspace workspace) {
        this.workspace = workspace;
        entries = new Loader<>(workspace.worker());
        detail = new Loader<>(workspace.worker());
        entries.state().subscribe(this::filter);
        query.subscribe(this::filter);
        matches.chosen().subscribe(_ -> readDetail());
    }

    ObservableValue<Load<List<Entry>>> entries() {
        return entries.state();
    }

    ObservableValue<Load<Detail>> detail() {
        return detail.state();
    }

    StringProperty query() {
        return query;
    }

    Selection<Entry> matches() {
        return matches;
    }

    void refresh() {
        Path pointedTo = workspace.chosenPi();
        entries.load(() -> {
            Snapshot snapshot = workspace.look();
            PiInstall pi = PiSearch.of(snapshot, pointedTo).install();
            Setup setup = PiInstall.setupOf(snapshot, pi);
            List<Entry> all = Stream.concat(
                            new Entries(setup, pi).all().stream(),
                            new JorgeXEntries(setup, workspace.product()).all().stream())
                    .toList();
            setup.directories().forEach(workspace.sources()::follow);
            return all;
        });
        // A file may have changed around an entry that has not.
        readDetail();
    }

    private void filter() {
        if (entries.state().getValue() instanceof Load.Ready<List<Entry>>(List<Entry> all)) {
            matches.setItems(
                    all.stream().filter(entry -> entry.matches(query.get())).toList());
        }
    }

    private void readDetail() {
        matches.chosen()
                .getValue()
                .ifPresent(entry -> detail.load(() -> {
                    Snapshot snapshot = workspace.look();
                    return new Detail(
                            entry,
                            entry.places().stream()
                                    .map(place -> new Source(
                                            place.file(),
                                            Excerpt.of(
                                                    snapshot.json(
                                                            place.file(),
                                                            place.member().isEmpty()
                                                                    ? Dialect.STRICT
                                                                    : Dialect.LENIENT),
                                                    place.member())))
                                    .toList());
                }));
    }
}
