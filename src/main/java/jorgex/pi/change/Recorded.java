package jorgex.pi.change;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.HexFormat;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.zip.CRC32;
import jorgex.pi.agent.FileState;
import jorgex.pi.agent.JsonFile;
import jorgex.pi.agent.PiHome;
import jorgex.pi.json.Dialect;
import org.jspecify.annotations.Nullable;

/** A {@link FileChange} as history keeps it. Null stands for an absent file. */
public sealed interface Recorded {
    /** The file's name within the agent directory. */
    String name();

    boolean deletes();

    boolean startedFrom(@Nullable String text);

    /** What takes the change back from the file as it is now, giving way to whatever the user has done since. */
    Optional<FileChange> revertOn(FileState current);

    static Recorded of(FileChange change, PiHome home) {
        FileState before = change.before();
        String name = home.nameOf(change.path());
        String after = change.after();
        if (change.edits().isEmpty()) {
            return new Replaced(name, before.text(), after);
        }
        return new Edited(name, checksumOf(before.text()), checksumOf(after), change.edits());
    }

    /** Enough to recognise a text again, and far quicker than a hash on a cold JVM. Nothing is deleted on its word. */
    private static @Nullable String checksumOf(@Nullable String text) {
        if (text == null) {
            return null;
        }
        CRC32 checksum = new CRC32();
        checksum.update(text.getBytes(UTF_8));
        return HexFormat.of().toHexDigits((int) checksum.getValue());
    }

    /** A user's document, known by its checksums and our edits alone, since it may hold keys. */
    record Edited(
            String name,
            @Nullable String checksumBefore,
            @Nullable String checksumAfter,
            List<Edit> edits) implements Recorded {
        @Override
        public boolean startedFrom(@Nullable String text) {
            return Objects.equals(checksumBefore, checksumOf(text));
        }

        /** Whether the file is still as this change left it. */
        public boolean left(FileState file) {
            return Objects.equals(checksumAfter, checksumOf(file.text()));
        }

        @Override
        public boolean deletes() {
            return checksumAfter == null;
        }

        @Override
        public Optional<FileChange> revertOn(FileState current) {
            if (current.isAbsent() && !deletes()) {
                return Optional.empty();
            }
            Revision revision = Revision.of(JsonFile.parseSettings(current, Dialect.LENIENT));
            for (Edit edit : edits.reversed()) {
                if (edit.inverse().fits(revision.document())) {
                    revision = revision.then(edit.inverse());
                }
            }
            return Optional.of(
                    checksumBefore == null && revision.isDisposable() ? revision.deleted() : revision.saved());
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
        public boolean startedFrom(@Nullable String text) {
            return Objects.equals(before, text);
        }

        @Override
        public Optional<FileChange> revertOn(FileState current) {
            return current.sameAs(current.holding(after))
                    ? Optional.of(FileChange.ofOurFile(current, before))
                    : Optional.empty();
        }
    }
}
