package jorgex.pi.change;

import com.github.difflib.DiffUtils;
import com.github.difflib.patch.AbstractDelta;
import com.github.difflib.patch.DeltaType;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import jorgex.pi.agent.Printable;
import jorgex.pi.json.Json;
import jorgex.pi.json.JsonDocument;
import jorgex.pi.json.Lines;
import jorgex.pi.json.MaskedText;
import jorgex.pi.json.Splice;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.node.ObjectNode;

/** The changed lines of a file with a few around them. It is safe to show: secrets are masked. */
public record Diff(List<Hunk> hunks) {
    private static final int CONTEXT = 3;
    private static final int LONGEST_LINE = 400;

    public enum Kind {
        KEPT,
        REMOVED,
        ADDED
    }

    /** The numbers count from 1; a line that one side lacks has 0 there. */
    public record Line(Kind kind, int numberBefore, int numberAfter, String text) {
        private Line saying(String other) {
            return new Line(kind, numberBefore, numberAfter, other);
        }
    }

    public record Hunk(List<Line> lines) {}

    /** Null stands for an absent file. */
    public static Diff between(@Nullable String before, @Nullable String after) {
        List<Line> lines = align(linesOf(before), linesOf(after));
        MaskedText old = new MaskedText(Objects.requireNonNullElse(before, ""));
        MaskedText next = new MaskedText(Objects.requireNonNullElse(after, ""));
        boolean markChanges = hasByteOrderMark(before) != hasByteOrderMark(after);
        // Lines are compared as they are, since a broken file is masked more strictly than its mended self.
        UnaryOperator<Line> masked =
                line -> line.saying((markChanges && hasByteOrderMark(line.text()) ? "‹byte order mark›" : "")
                        + (line.kind() == Kind.REMOVED
                                ? old.line(line.numberBefore() - 1)
                                : next.line(line.numberAfter() - 1)));
        BitSet near = new BitSet();
        for (int index = 0; index < lines.size(); index++) {
            if (lines.get(index).kind() != Kind.KEPT) {
                near.set(Math.max(0, index - CONTEXT), Math.min(lines.size(), index + CONTEXT + 1));
            }
        }
        List<Hunk> hunks = new ArrayList<>();
        for (int from = near.nextSetBit(0); from >= 0; from = near.nextSetBit(near.nextClearBit(from))) {
            hunks.add(hunkOf(lines.subList(from, near.nextClearBit(from)).stream()
                    .map(masked)
                    .toList()));
        }
        return new Diff(List.copyOf(hunks));
    }

    private static Hunk hunkOf(List<Line> lines) {
        return new Hunk(IntStream.range(0, lines.size())
                .mapToObj(
                        index -> lines.get(index).saying(shown(lines.get(index).text(), firstDifference(lines, index))))
                .toList());
    }

    /** History knows only our edits to a user's document, so its diff has just those members, and no line numbers. */
    public static Diff of(Recorded file) {
        return switch (file) {
            case Recorded.Replaced whole -> between(whole.before(), whole.after());
            case Recorded.Patched patched ->
                new Diff(patched.patches().stream()
                        .map(patch -> of(patch.splice()))
                        .toList());
            case Recorded.Edited edited -> {
                ObjectNode outline = Json.object();
                List<String> after = outlineAfter(edited.edits(), outline);
                List<String> before = outlineAfter(
                        edited.edits().reversed().stream().map(Edit::inverse).toList(), outline);
                List<Line> lines =
                        align(edited.startedFrom(null) ? List.of() : before, edited.deletes() ? List.of() : after)
                                .stream()
                                .map(line -> new Line(line.kind(), 0, 0, shown(line.text())))
                                .toList();
                yield new Diff(List.of(new Hunk(lines)));
            }
        };
    }

    private static Hunk of(Splice splice) {
        return new Hunk(Stream.concat(
                        maskedLines(splice.removed()).stream().map(text -> new Line(Kind.REMOVED, 0, 0, shown(text))),
                        maskedLines(splice.inserted()).stream().map(text -> new Line(Kind.ADDED, 0, 0, shown(text))))
                .filter(line -> !line.text().isEmpty())
                .toList());
    }

    public long count(Kind kind) {
        return hunks.stream()
                .flatMap(hunk -> hunk.lines().stream())
                .filter(line -> line.kind() == kind)
                .count();
    }

    /** A line of the user's that only gains or loses its comma stays beside its new self, apart from our lines. */
    private static List<Line> align(List<String> before, List<String> after) {
        List<Line> lines = new ArrayList<>();
        for (AbstractDelta<String> delta : DiffUtils.diff(withoutCommas(before), withoutCommas(after), true)
                .getDeltas()) {
            int from = delta.getSource().getPosition();
            int to = delta.getTarget().getPosition();
            boolean paired = delta.getType() == DeltaType.EQUAL;
            for (String text : before.subList(from, from + delta.getSource().size())) {
                if (paired && text.equals(after.get(to))) {
                    lines.add(new Line(Kind.KEPT, ++from, ++to, text));
                } else {
                    lines.add(new Line(Kind.REMOVED, ++from, 0, text));
                    if (paired) {
                        lines.add(new Line(Kind.ADDED, 0, to + 1, after.get(to++)));
                    }
                }
            }
            for (String text : after.subList(
                    to, delta.getTarget().getPosition() + delta.getTarget().size())) {
                lines.add(new Line(Kind.ADDED, 0, ++to, text));
            }
        }
        return lines;
    }

    private static List<String> withoutCommas(List<String> lines) {
        return lines.stream()
                .map(line -> line.endsWith(",") ? line.substring(0, line.length() - 1) : line)
                .toList();
    }

    private static boolean hasByteOrderMark(@Nullable String text) {
        return text != null && text.startsWith("\uFEFF");
    }

    /** A byte order mark stays on its line, which so differs from one without. */
    private static List<String> linesOf(@Nullable String text) {
        if (text == null) {
            return List.of();
        }
        Lines lines = new Lines(text);
        return IntStream.range(0, lines.count())
                .mapToObj(row -> text.substring(row == 0 ? 0 : lines.startOf(row), lines.endOf(row)))
                .toList();
    }

    private static List<String> maskedLines(String text) {
        MaskedText masked = new MaskedText(text);
        return IntStream.range(0, masked.lines().count()).mapToObj(masked::line).toList();
    }

    /** The object that holds a member, made on the way if need be. */
    private static ObjectNode ownerOf(List<String> member, ObjectNode root) {
        ObjectNode owner = root;
        for (String name : JsonDocument.parentOf(member)) {
            owner = owner.get(name) instanceof ObjectNode inner ? inner : owner.putObject(name);
        }
        return owner;
    }

    /** Makes the edits to an outline, and returns its lines. An empty object gets two, to match a full one. */
    private static List<String> outlineAfter(List<Edit> edits, ObjectNode outline) {
        for (Edit edit : edits) {
            ObjectNode owner = ownerOf(edit.path(), outline);
            if (edit.after() == null) {
                owner.remove(edit.path().getLast());
            } else {
                owner.set(edit.path().getLast(), edit.after().deepCopy());
            }
        }
        return maskedLines(Json.indented(outline).replaceAll("(?md)^( *+)(.*)\\{}(,?)$", "$1$2{\n$1}$3"));
    }

    /** Where a removed line and the added one after it part. */
    private static int firstDifference(List<Line> lines, int index) {
        int removed = lines.get(index).kind() == Kind.ADDED ? index - 1 : index;
        boolean isPair = removed >= 0
                && removed + 1 < lines.size()
                && lines.get(removed).kind() == Kind.REMOVED
                && lines.get(removed + 1).kind() == Kind.ADDED;
        return isPair
                ? Arrays.mismatch(
                        lines.get(removed).text().toCharArray(),
                        lines.get(removed + 1).text().toCharArray())
                : 0;
    }

    private static String shown(String line) {
        return shown(line, 0);
    }

    /** A file saved on one line can be a megabyte wide, so only the part around the point of interest is kept. */
    private static String shown(String line, int focus) {
        int from = Math.clamp(focus - LONGEST_LINE / 4, 0, Math.max(0, line.length() - LONGEST_LINE));
        int to = Math.min(line.length(), from + LONGEST_LINE);
        return Printable.line((from > 0 ? "… " : "") + line.substring(from, to) + (to < line.length() ? " …" : ""));
    }
}
