package jorgex.pi.console.page;

import jorgex.pi.console.parts.Overlay;
import jorgex.pi.console.state.Workspace;

/** What the shell offers a page. */
public interface Host {
    Workspace workspace();

    Overlay overlay();

    /** Goes to the review of a sync. */
    void reviewSync();
}
