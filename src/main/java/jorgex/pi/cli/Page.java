package jorgex.pi.cli;

import java.util.List;
import java.util.stream.Stream;
import jorgex.pi.agent.Printable;
import jorgex.pi.theme.screen.Line;

/** Text for people. Whatever is put on it is made printable, so only the page's own colours reach the terminal. */
final class Page {
    enum Ink {
        PLAIN(""),
        BOLD("1"),
        DIM("2"),
        RED("31"),
        GREEN("32"),
        YELLOW("33");

        private final String code;

        Ink(String code) {
            this.code = code;
        }
    }

    private final boolean colour;
    private final StringBuilder text = new StringBuilder();

    Page(boolean colour) {
        this.colour = colour;
    }

    Page put(Ink ink, String words) {
        String printable = printable(words);
        text.append(colour && ink != Ink.PLAIN ? "\033[" + ink.code + "m" + printable + "\033[0m" : printable);
        return this;
    }

    Page line(Ink ink, String words) {
        put(ink, words).text.append('\n');
        return this;
    }

    Page line(String words) {
        return line(Ink.PLAIN, words);
    }

    /** Starts a part of the page, after a blank line. */
    Page heading(String words) {
        return (text.isEmpty() ? this : line("")).line(Ink.BOLD, words);
    }

    /** A table, or a line in its place if it has no rows. */
    Page table(String ifEmpty, List<String> heading, Stream<List<String>> rows) {
        List<List<String>> all = Stream.concat(Stream.of(heading), rows).toList();
        return all.size() == 1 ? line(ifEmpty) : table(all);
    }

    /** The first row is the heading. */
    Page table(List<List<String>> written) {
        List<List<String>> rows = written.stream()
                .map(row -> row.stream().map(Page::printable).toList())
                .toList();
        int[] widths = new int[rows.getFirst().size()];
        for (List<String> row : rows) {
            for (int column = 0; column < widths.length; column++) {
                widths[column] = Math.max(widths[column], widthOf(row.get(column)));
            }
        }
        Ink ink = Ink.BOLD;
        for (List<String> row : rows) {
            StringBuilder cells = new StringBuilder();
            for (int column = 0; column < widths.length; column++) {
                cells.append(padded(row.get(column), widths[column] + 2));
            }
            line(ink, cells.toString().stripTrailing());
            ink = Ink.PLAIN;
        }
        return this;
    }

    private static String printable(String words) {
        return Printable.line(words).replace("\t", "    ");
    }

    static String padded(String words, int width) {
        return words + " ".repeat(Math.max(0, width - widthOf(words)));
    }

    /** In a terminal's cells. Loading the tables of widths takes time, so ASCII goes without. */
    static int widthOf(String words) {
        String shown = printable(words);
        return shown.chars().allMatch(character -> character < 0x80)
                ? shown.length()
                : Line.plain(shown).width();
    }

    @Override
    public String toString() {
        return text.toString();
    }
}
