package jorgex.pi.theme.screen;

import jorgex.pi.agent.Printable;

/** Text in one style. It never holds a control character: tabs become three spaces, as in Pi, and the rest escapes. */
public record Span(String text, Style style) {
    public Span {
        text = Printable.line(text).replace("\t", "   ");
    }
}
