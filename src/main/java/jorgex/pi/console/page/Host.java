package jorgex.pi.console.page;

import jorgex.pi.console.look.Tone;
import jorgex.pi.console.parts.Overlay;
import jorgex.pi.console.parts.Toast;
import jorgex.pi.console.state.Workspace;

/** What the shell offers a page. */
public interface Host {
    Workspace workspace();

    Overlay overlay();

    /** Goes to the review of a sync. */
    void reviewSync();

    /** Goes to the page of this name. */
    void open(String page);

    /** Says something in passing. A change that is applied in the review's dialog is announced without this. */
    default void announce(Tone tone, String news) {
        overlay().announce(new Toast(tone, news));
    }

    /** Asks the user for another agent directory, and opens it. */
    void chooseAgentDirectory();

    /** Opens a throwaway home, until the user leaves it. */
    void tryDemo();
}
