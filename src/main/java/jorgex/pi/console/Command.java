package jorgex.pi.console;

import java.util.List;
import java.util.Locale;
import javafx.scene.input.KeyCombination;
import org.kordamp.ikonli.Ikon;

/** Something that the user can ask of the shell by name, from a menu, or with keys. */
record Command(String title, Ikon icon, KeyCombination keys, Runnable action) {
    Command(String title, Ikon icon, String keys, Runnable action) {
        this(title, icon, KeyCombination.valueOf(keys), action);
    }

    Command(String title, Ikon icon, Runnable action) {
        this(title, icon, KeyCombination.NO_MATCH, action);
    }

    /** Those whose title holds every word of the query. Titles in which they all begin a word come first. */
    static List<Command> matching(String query, List<Command> commands) {
        List<String> words = List.of(query.toLowerCase(Locale.ROOT).strip().split("\\s+"));
        return commands.stream()
                .filter(command -> command.holds(words, ""))
                .sorted((one, other) -> Boolean.compare(other.holds(words, " "), one.holds(words, " ")))
                .toList();
    }

    boolean hasKeys() {
        return !keys.equals(KeyCombination.NO_MATCH);
    }

    private boolean holds(List<String> words, String before) {
        String text = " " + title.toLowerCase(Locale.ROOT);
        return words.stream().allMatch(word -> text.contains(before + word));
    }
}
