package jorgex.pi.cli;

import java.util.Locale;

/** How the JSON answers spell an enum's constant. */
final class Words {
    private Words() {}

    static String of(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
