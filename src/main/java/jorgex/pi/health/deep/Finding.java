package jorgex.pi.health.deep;

import java.nio.file.Path;
import java.util.List;
import jorgex.pi.agent.Flaw;
import jorgex.pi.agent.JsonFile;
import jorgex.pi.agent.PiHome;
import jorgex.pi.agent.Sha256;
import jorgex.pi.json.JsonDocument;
import jorgex.pi.json.Pointer;
import jorgex.pi.json.Position;
import org.jspecify.annotations.Nullable;

/**
 * One thing that a deep check found. Its words may name keys, packages and files, but never a value that may be a secret.
 *
 * @param check the kind of fault, such as {@code package-twice}
 * @param title a few words for a list, with no full stop
 * @param message what is wrong and what comes of it
 * @param pointer the member, as in {@code packages[4]}; empty if there is none
 * @param subject what tells it from others of its kind in its file; the pointer, unless that would shift
 */
public record Finding(
        Severity severity,
        String check,
        String title,
        String message,
        String remedy,
        @Nullable Path path,
        @Nullable Position position,
        String pointer,
        String subject,
        @Nullable Repair repair) {
    private static final int ID_DIGITS = 6;

    static Finding of(Severity severity, String check, String title, String message, String remedy) {
        return new Finding(severity, check, title, message, remedy, null, null, "", "", null);
    }

    /** A flaw in a file, followed by a sentence on what comes of it. */
    static Finding of(Severity severity, String check, String title, Flaw flaw, String consequence, PiHome home) {
        String message = home.nameOf(flaw.path()) + " " + flaw.predicate() + ". " + consequence;
        return of(severity, check, title, message, flaw.remedy()).at(flaw.path(), flaw.position());
    }

    Finding at(Path file) {
        return at(file, null);
    }

    Finding at(Path file, @Nullable Position place) {
        return new Finding(severity, check, title, message, remedy, file, place, pointer, subject, repair);
    }

    Finding at(JsonFile file, List<String> member) {
        JsonDocument document = file.document();
        Position place = document == null ? null : document.positionOf(member);
        String at = Pointer.to(member, file.value());
        return new Finding(
                severity,
                check,
                title,
                message,
                remedy,
                file.path(),
                place,
                at,
                subject.isEmpty() ? at : subject,
                repair);
    }

    /** Names the thing at fault, so that the id follows it when a list is reordered. */
    Finding about(String thing) {
        return new Finding(severity, check, title, message, remedy, path, position, pointer, thing, repair);
    }

    Finding repairedBy(@Nullable Repair cure) {
        return new Finding(severity, check, title, message, remedy, path, position, pointer, subject, cure);
    }

    /** The same for as long as the fault stays, and different for every other. */
    public String id() {
        return check + "-" + Sha256.of(path + "\0" + subject).substring(0, ID_DIGITS);
    }
}
