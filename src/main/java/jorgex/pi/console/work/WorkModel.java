package jorgex.pi.console.work;

import java.util.List;
import javafx.beans.value.ObservableValue;
import jorgex.pi.activity.work.Board;
import jorgex.pi.activity.work.Work;
import jorgex.pi.console.state.Load;
import jorgex.pi.console.state.Loader;
import jorgex.pi.console.state.Selection;
import jorgex.pi.console.state.Workspace;

final class WorkModel {
    record Shown(Board board) implements Selection.Item {
        @Override
        public String key() {
            return board.kind() + " " + board.file();
        }

        @Override
        public String group() {
            return board.kind().title();
        }
    }

    final Selection<Shown> selection = new Selection<>();

    private final Workspace workspace;
    private final Loader<List<Shown>> boards;

    WorkModel(Workspace workspace) {
        this.workspace = workspace;
        boards = new Loader<>(workspace.worker());
        boards.state().subscribe(load -> {
            if (load instanceof Load.Ready<List<Shown>>(List<Shown> all)) {
                selection.setItems(all);
            }
        });
    }

    ObservableValue<Load<List<Shown>>> boards() {
        return boards.state();
    }

    void refresh() {
        boards.load(() -> {
            Work.directoriesOf(workspace.home()).forEach(workspace.sources()::follow);
            return Work.in(workspace.look(), workspace.clock().instant()).stream()
                    .map(Shown::new)
                    .toList();
        });
    }
}
