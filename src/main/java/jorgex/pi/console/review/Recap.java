package jorgex.pi.console.review;

import java.util.List;
import jorgex.pi.change.HistoryEntry;

/** The words for a change that has been applied. */
public final class Recap {
    private Recap() {}

    public static String title(HistoryEntry entry) {
        return switch (entry.command()) {
            case "theme use" -> "Theme chosen";
            case "theme save" -> "Theme saved";
            case "" -> "Change";
            case String command -> Character.toUpperCase(command.charAt(0)) + command.substring(1);
        };
    }

    /** Never empty. */
    public static List<Review.Sentence> sentences(HistoryEntry entry) {
        List<Review.Sentence> told = Review.Sentence.allIn(entry.actions());
        return told.isEmpty() ? List.of(new Review.Sentence(null, "Update the receipts")) : told;
    }

    /** The first sentence, and how many follow. */
    public static String summary(HistoryEntry entry) {
        List<Review.Sentence> told = sentences(entry);
        return told.getFirst().text() + (told.size() == 1 ? "" : ", and " + (told.size() - 1) + " more");
    }
}
