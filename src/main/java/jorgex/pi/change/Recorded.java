package jorgex.pi.change;

import java.util.List;
import java.util.Optional;
import jorgex.pi.agent.FileState;
import jorgex.pi.agent.JsonFile;
import jorgex.pi.agent.PiHome;
import jorgex.pi.agent.Sha256;
import jorgex.pi.json.Dialect;
import org.jspecify.annotations.Nullable;

/** A {@link FileChange} as history keeps it. Null stands for an absent file. */
public sealed interface Recorded {
    /** The file's name within the agent directory. */
    String name();

    boolean deletes();

    /** The change made again on the file as it is now, giving way to whatever the user has done to it since. */
    Optional<FileChange> replayOn(FileState current);

    static Recorded of(FileChange change, PiHome home) {
        FileState before = change.before();
        String name = home.nameOf(change.path());
        String after = change.after();
        if (change.edits().isEmpty()) {
            return new Replaced(name, before.text(), after);
        }
        return new Edited(
                name,
                before.isPresent() ? before.sha256() : null,
                after == null ? null : Sha256.of(after),
                change.edits());
    }

    /** A user's document, known by its hashes and our edits alone, since it may hold keys. */
    record Edited(
            String name,
            @Nullable String sha256Before,
            @Nullable String sha256After,
            List<Edit> edits) implements Recorded {
        @Override
        public boolean deletes() {
            return sha256After == null;
        }

        @Override
        public Optional<FileChange> replayOn(FileState current) {
            Revision revision = Revision.of(JsonFile.parseSettings(current, Dialect.LENIENT));
            boolean deletedSince = current.isAbsent() && sha256Before != null;
            for (Edit edit : edits) {
                if (!deletedSince && edit.fits(revision.document())) {
                    revision = revision.then(edit);
                }
            }
            return Optional.of(deletes() && revision.isDisposable() ? revision.deleted() : revision.saved());
        }
    }

    /** A file that is ours as a whole. */
    record Replaced(
            String name, @Nullable String before, @Nullable String after) implements Recorded {
        @Override
        public boolean deletes() {
            return after == null;
        }

        @Override
        public Optional<FileChange> replayOn(FileState current) {
            return current.sameAs(current.holding(before))
                    ? Optional.of(FileChange.ofOurFile(current, after))
                    : Optional.empty();
        }
    }
}
