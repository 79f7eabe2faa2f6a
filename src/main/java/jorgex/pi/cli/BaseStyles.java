package jorgex.pi.cli;

import jorgex.pi.console.look.Look;

/** Prints the parts of AtlantaFX that the console uses, which the build saves so that no start has to pick them out. */
public final class BaseStyles {
    private BaseStyles() {}

    public static void main(String[] arguments) {
        Streams.ofThisProcess().print(Look.base());
    }
}
