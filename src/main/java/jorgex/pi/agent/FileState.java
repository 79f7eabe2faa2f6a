package jorgex.pi.agent;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.DirectoryNotEmptyException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.NotDirectoryException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import jorgex.pi.json.Dialect;
import jorgex.pi.json.JsonDocument;
import jorgex.pi.json.MaskedText;
import org.jspecify.annotations.Nullable;

/** What one path held at the moment it was read. */
public final class FileState {
    public static final int MAX_BYTES = 1 << 20;

    private static final byte[] NOTHING = {};

    public enum Kind {
        PRESENT,
        /** Nothing is there, or only a link that leads nowhere. */
        ABSENT,
        NOT_A_FILE,
        TOO_LARGE,
        UNREADABLE
    }

    private final Path path;
    private final Kind kind;
    private final boolean linked;
    private final byte[] bytes;
    private final String failure;

    // Parsing is the costly part of a look, so each way of it is done once.
    private final Map<Dialect, JsonDocument> documents = new HashMap<>();
    private @Nullable MaskedText masked;

    private FileState(Path path, Kind kind, boolean linked, byte[] bytes, String failure) {
        this.path = path;
        this.kind = kind;
        this.linked = linked;
        this.bytes = bytes;
        this.failure = failure;
    }

    public static FileState read(Path path) {
        return read(path, MAX_BYTES);
    }

    public static FileState read(Path path, int maxBytes) {
        boolean linked = false;
        try {
            BasicFileAttributes own = Files.readAttributes(path, BasicFileAttributes.class, NOFOLLOW_LINKS);
            linked = own.isSymbolicLink();
            BasicFileAttributes real = linked ? Files.readAttributes(path, BasicFileAttributes.class) : own;
            if (!real.isRegularFile() || real.size() > maxBytes) {
                return new FileState(
                        path, real.isRegularFile() ? Kind.TOO_LARGE : Kind.NOT_A_FILE, linked, NOTHING, "");
            }
            return new FileState(path, Kind.PRESENT, linked, Files.readAllBytes(path), "");
        } catch (NoSuchFileException _) {
            return new FileState(path, Kind.ABSENT, linked, NOTHING, "");
        } catch (IOException failure) {
            return new FileState(path, Kind.UNREADABLE, linked, NOTHING, reasonFor(failure));
        }
    }

    /** The operating system's reason, without the path that Java puts before it. */
    public static String reasonFor(IOException failure) {
        String reason = switch (failure) {
            case AccessDeniedException _ -> "Permission denied";
            case NoSuchFileException _ -> "No such file or directory";
            case FileAlreadyExistsException _ -> "Something else is in the way";
            case DirectoryNotEmptyException _ -> "Directory not empty";
            case NotDirectoryException _ -> "Not a directory";
            case FileSystemException named -> named.getReason();
            default -> failure.getMessage();
        };
        return Objects.requireNonNullElse(reason, "The system gave no reason");
    }

    /** Null unless the system refused to read it, in which case nothing is known of what it holds. */
    public @Nullable Flaw denial() {
        return kind == Kind.UNREADABLE ? JsonFile.parse(this, Dialect.STRICT).flaw() : null;
    }

    /** For where "it has changed" or "it is not there" would be a false answer. */
    public FileState requireReadable() {
        if (denial() instanceof Flaw flaw) {
            throw flaw.inConfig().refusal();
        }
        return this;
    }

    /** This file as it will be once it holds {@code text}, or is deleted. */
    public FileState holding(@Nullable String text) {
        return text == null
                ? new FileState(path, Kind.ABSENT, linked && isAbsent(), NOTHING, "")
                : new FileState(path, Kind.PRESENT, linked, text.getBytes(UTF_8), "");
    }

    public Path path() {
        return path;
    }

    public Kind kind() {
        return kind;
    }

    public boolean isPresent() {
        return kind == Kind.PRESENT;
    }

    public boolean isAbsent() {
        return kind == Kind.ABSENT;
    }

    /** Whether the path itself is a symbolic link. */
    public boolean isLinked() {
        return linked;
    }

    public int size() {
        return bytes.length;
    }

    /** The content, for files known to be text; null unless the file is present. */
    public @Nullable String text() {
        return isPresent() ? new String(bytes, UTF_8) : null;
    }

    /** The text in a form that may be shown; null unless the file is present. */
    public synchronized @Nullable MaskedText masked() {
        if (masked == null && text() instanceof String text) {
            masked = new MaskedText(text);
        }
        return masked;
    }

    /** Whether the file is present and all UTF-8, so that its text stands for its bytes. */
    public boolean isText() {
        return isPresent() && sameAs(holding(text()));
    }

    public String sha256() {
        return Sha256.of(bytes);
    }

    public boolean sameAs(FileState other) {
        return kind == other.kind && linked == other.linked && Arrays.equals(bytes, other.bytes);
    }

    /** Throws what {@link JsonDocument#parse} does. */
    synchronized JsonDocument document(Dialect dialect) {
        return documents.computeIfAbsent(dialect, _ -> JsonDocument.parse(bytes, dialect));
    }

    String failure() {
        return failure;
    }
}
