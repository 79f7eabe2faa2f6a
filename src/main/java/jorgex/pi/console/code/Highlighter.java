package jorgex.pi.console.code;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import jorgex.pi.json.Lexeme;
import org.fxmisc.richtext.model.ReadOnlyStyledDocumentBuilder;
import org.fxmisc.richtext.model.SegmentOps;
import org.fxmisc.richtext.model.StyledDocument;
import org.fxmisc.richtext.model.StyledSegment;

/** Gives lines their style classes. Each is coloured by itself, since those of a diff do not follow one another. */
final class Highlighter {
    private Highlighter() {}

    static StyledDocument<Collection<String>, String, Collection<String>> document(List<CodeLine> lines) {
        var document = new ReadOnlyStyledDocumentBuilder<Collection<String>, String, Collection<String>>(
                SegmentOps.styledTextOps(), List.of());
        lines.forEach(line -> document.addParagraph(segments(line), groundOf(line)));
        return document.build();
    }

    static List<String> groundOf(CodeLine line) {
        return line.tone() == null ? List.of() : List.of("tinted", line.tone().styleClass());
    }

    /** White space and punctuation run together, which halves the number of nodes. */
    private static List<StyledSegment<String, Collection<String>>> segments(CodeLine line) {
        // A fault at the end of a line needs a character to stand on.
        String text = line.fault() == line.text().length() ? line.text() + " " : line.text();
        List<StyledSegment<String, Collection<String>>> segments = new ArrayList<>();
        int done = line.indent();
        add(text, 0, done, "indent", CodeLine.NO_FAULT, segments);
        for (Lexeme token : Lexeme.in(text)) {
            if (token.kind() != Lexeme.Kind.PUNCTUATION) {
                add(text, done, token.start(), "punctuation", line.fault(), segments);
                add(
                        text,
                        token.start(),
                        token.end(),
                        token.kind().name().toLowerCase(Locale.ROOT),
                        line.fault(),
                        segments);
                done = token.end();
            }
        }
        add(text, done, text.length(), "punctuation", line.fault(), segments);
        return segments.isEmpty() ? List.of(new StyledSegment<>("", List.of())) : segments;
    }

    private static void add(
            String text,
            int from,
            int to,
            String style,
            int fault,
            List<StyledSegment<String, Collection<String>>> segments) {
        if (from <= fault && fault < to) {
            int next = text.offsetByCodePoints(fault, 1);
            add(text, from, fault, style, CodeLine.NO_FAULT, segments);
            add(text, fault, next, "fault", CodeLine.NO_FAULT, segments);
            add(text, next, to, style, CodeLine.NO_FAULT, segments);
        } else if (from < to) {
            segments.add(new StyledSegment<>(text.substring(from, to), List.of("json-" + style)));
        }
    }
}
