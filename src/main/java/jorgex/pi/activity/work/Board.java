package jorgex.pi.activity.work;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import jorgex.pi.json.Secrets;

/**
 * One piece of work, whichever tool keeps it.
 *
 * @param status in the tool's own word
 * @param gaps what is wrong with its structure, or could not be read
 */
public record Board(
        Kind kind,
        String title,
        Path file,
        String status,
        Map<String, String> facts,
        List<Item> items,
        List<String> gaps) {
    public enum Kind {
        PLAN("JorgeX plans"),
        GOAL_PLAN("Goal plans"),
        GOAL("Goals"),
        UES("UES runs"),
        RECEIPT("Quality receipts");

        private final String title;

        Kind(String title) {
            this.title = title;
        }

        public String title() {
            return title;
        }
    }

    public enum Proof {
        /** Done, by a file or a receipt that is still there. */
        EVIDENCED("Evidenced"),
        /** Done, by someone's word. */
        CLAIMED("Claimed"),
        FAILED("Failed"),
        UNDER_WAY("Under way"),
        OPEN("Open"),
        DROPPED("Dropped");

        private final String word;

        Proof(String word) {
            this.word = word;
        }

        public String word() {
            return word;
        }
    }

    /** Plans quote commands, and commands can hold keys. */
    public record Item(String group, String title, Proof proof, String detail) {
        public Item {

            title = Secrets.maskWords(title);
            detail = Secrets.maskWords(detail);
        }
    }

    public Board {
        title = Secrets.maskWords(title);
        status = Secrets.maskWords(status);
        facts = new LinkedHashMap<>(facts);
        facts.replaceAll((_, value) -> Secrets.maskWords(value));
        gaps = gaps.stream().map(Secrets::maskWords).toList();
    }

    public static Board unreadable(Kind kind, String title, Path file, String why) {
        return new Board(kind, title, file, "unreadable", Map.of(), List.of(), List.of(why));
    }

    public long count(Proof proof) {
        return items.stream().filter(item -> item.proof == proof).count();
    }

    /** As in "2 evidenced, 1 open". */
    public String tally() {
        String tally = Stream.of(Proof.values())
                .filter(proof -> count(proof) > 0)
                .map(proof -> count(proof) + " " + proof.word.toLowerCase(Locale.ROOT))
                .collect(Collectors.joining(", "));
        return tally.isEmpty() ? "no items" : tally;
    }
}
