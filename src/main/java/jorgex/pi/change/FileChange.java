package jorgex.pi.change;

import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import jorgex.pi.agent.FileState;
import jorgex.pi.json.Splice;
import org.jspecify.annotations.Nullable;

/**
 * One file before and after a plan.
 *
 * @param after null if the file is deleted
 * @param edits how a user's document got there; empty for a file that is ours as a whole
 * @param splices how a repair got there, in place of edits
 */
public record FileChange(FileState before, @Nullable String after, List<Edit> edits, List<Splice> splices) {
    FileChange(FileState before, @Nullable String after, List<Edit> edits) {
        this(before, after, edits, List.of());
    }

    /** Each splice counts its offset in the text that the one before it left. */
    public static FileChange spliced(FileState before, List<Splice> splices) {
        String text = Objects.requireNonNull(before.text());
        for (Splice splice : splices) {
            text = splice.applyTo(text);
        }
        return new FileChange(before, text, List.of(), List.copyOf(splices));
    }

    /** History keeps both texts of such a change, so it is not for files that may hold keys. */
    public static FileChange ofOurFile(FileState before, @Nullable String after) {
        return new FileChange(before, after, List.of());
    }

    public Path path() {
        return before.path();
    }

    public Diff diff() {
        return Diff.between(before.text(), after);
    }

    FileState outcome() {
        return before.holding(after);
    }

    public boolean isIdle() {
        return before.sameAs(outcome());
    }
}
