package jorgex.pi.theme.screen;

import java.util.EnumSet;
import java.util.Set;
import jorgex.pi.theme.Token;
import org.jspecify.annotations.Nullable;

/** How text is painted. A null token is the terminal's own colour. */
public record Style(@Nullable Token foreground, @Nullable Token background, Set<Emphasis> emphases) {
    public static final Style PLAIN = new Style(null, null, Set.of());

    public enum Emphasis {
        BOLD,
        ITALIC,
        UNDERLINE,
        /** The foreground and the background change places. */
        INVERSE
    }

    public Style {
        emphases = Set.copyOf(emphases);
    }

    public static Style of(Token foreground) {
        return new Style(foreground, null, Set.of());
    }

    public Style on(Token ground) {
        return new Style(foreground, ground, emphases);
    }

    public Style with(Emphasis emphasis) {
        Set<Emphasis> more = EnumSet.of(emphasis);
        more.addAll(emphases);
        return new Style(foreground, background, more);
    }

    public boolean has(Emphasis emphasis) {
        return emphases.contains(emphasis);
    }
}
