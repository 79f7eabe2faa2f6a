package jorgex.pi.change;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import jorgex.pi.agent.FileState;
import jorgex.pi.agent.JsonFile;
import jorgex.pi.agent.PiHome;
import jorgex.pi.json.Dialect;
import jorgex.pi.json.Splice;
import org.jspecify.annotations.Nullable;

/** A {@link FileChange} as history keeps it. Null stands for an absent file. */
public sealed interface Recorded {
    /** The file's name within the agent directory, or its whole path if a repair reached outside. */
    String name();

    boolean deletes();

    boolean startedFrom(@Nullable String text);

    /** What takes the change back from the file as it is now, giving way to whatever the user has done since. */
    Optional<FileChange> revertOn(FileState current);

    static Recorded of(FileChange change, PiHome home) {
        FileState before = change.before();
        String name = nameOf(change.path(), home);
        String after = change.after();
        if (!change.splices().isEmpty()) {
            return Patched.of(name, Objects.requireNonNull(before.text()), change.splices());
        }
        if (change.edits().isEmpty()) {
            return new Replaced(name, before.text(), after);
        }
        return new Edited(name, checksumOf(before.text()), checksumOf(after), change.edits());
    }

    /** Unlike the name for people, this one leads back to the file from wherever it is read. */
    static String nameOf(Path file, PiHome home) {
        return file.startsWith(home.directory()) ? home.nameOf(file) : file.toString();
    }

    private static @Nullable String checksumOf(@Nullable String text) {
        return text == null ? null : Checksum.of(text);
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

    /** A user's text after a repair, which may have started from something that is not JSON. */
    record Patched(String name, String checksumBefore, List<Patch> patches) implements Recorded {
        static Patched of(String name, String before, List<Splice> splices) {
            List<Patch> patches = new ArrayList<>();
            String text = before;
            for (Splice splice : splices) {
                patches.add(Patch.of(splice, text));
                text = splice.applyTo(text);
            }
            return new Patched(name, Checksum.of(before), List.copyOf(patches));
        }

        @Override
        public boolean deletes() {
            return false;
        }

        @Override
        public boolean startedFrom(@Nullable String text) {
            return checksumBefore.equals(checksumOf(text));
        }

        /** Half a repair would be a new fault, so it is all or nothing. */
        @Override
        public Optional<FileChange> revertOn(FileState current) {
            String text = current.text();
            if (text == null || !current.isText()) {
                return Optional.empty();
            }
            List<Splice> inverses = new ArrayList<>();
            for (Patch patch : patches.reversed()) {
                Splice inverse = patch.inverseOn(text).orElse(null);
                if (inverse == null) {
                    return Optional.empty();
                }
                inverses.add(inverse);
                text = inverse.applyTo(text);
            }
            return Optional.of(FileChange.spliced(current, inverses));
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
