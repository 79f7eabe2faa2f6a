package jorgex.pi.console;

/** JavaFX cannot draw here. The message is one line on what is missing or what to install. */
public final class NoWindow extends Exception {
    NoWindow(String advice) {
        super(advice);
    }
}
