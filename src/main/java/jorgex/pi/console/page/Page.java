package jorgex.pi.console.page;

import java.nio.file.Path;
import java.util.List;
import javafx.scene.Node;

/** One page, for one Pi home. It is built when first opened, or before that out of sight, and dropped when the home changes. */
public interface Page {
    Node view();

    /** Reads the files again. The shell calls this whenever the page comes into view, and on every outside edit. */
    void refresh();

    /** For a page that is built ahead of its first visit. One whose reading is heavy does none of it. */
    default void prepare() {
        refresh();
    }

    /** What changes too often to be followed once the user has gone to another page. */
    default List<Path> followedWhileShown() {
        return List.of();
    }
}
