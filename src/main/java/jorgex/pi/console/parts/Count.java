package jorgex.pi.console.parts;

/** A number with its noun. */
public final class Count {
    private Count() {}

    public static String of(long number, String noun) {
        return number + " " + noun + (number == 1 ? "" : "s");
    }
}
