package jorgex.pi.console.health;

import java.nio.file.Path;
import jorgex.pi.change.Excerpt;
import jorgex.pi.console.look.Tone;
import jorgex.pi.health.deep.Diagnosis;
import jorgex.pi.health.deep.Finding;
import jorgex.pi.health.deep.Repair;
import jorgex.pi.health.deep.Severity;
import jorgex.pi.json.Position;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.feather.Feather;

/**
 * A finding made ready to show. It holds only values, so that an unchanged one equals the last.
 *
 * @param place the file's short name and the line
 * @param repair what the repair does, if there is one
 */
record Notice(
        String id,
        Severity severity,
        String title,
        String message,
        String remedy,
        String place,
        @Nullable Path file,
        @Nullable Excerpt evidence,
        @Nullable String repair) {
    private static final int LINES_AROUND = 2;

    static Notice of(Finding finding, Diagnosis diagnosis) {
        String place = finding.path() instanceof Path path ? diagnosis.home().nameOf(path) : "";
        return new Notice(
                finding.id(),
                finding.severity(),
                finding.title(),
                finding.message(),
                finding.remedy(),
                finding.position() instanceof Position at ? place + ":" + at.line() : place,
                finding.path(),
                diagnosis.evidenceFor(finding, LINES_AROUND),
                finding.repair() instanceof Repair repair ? repair.label() : null);
    }

    /** Whether the verdict speaks of it. */
    boolean isPressing() {
        return severity == Severity.ERROR || severity == Severity.WARNING;
    }

    Tone tone() {
        return switch (severity) {
            case ERROR -> Tone.DANGER;
            case WARNING -> Tone.WARNING;
            case UNKNOWN, INFO -> Tone.NEUTRAL;
        };
    }

    Ikon icon() {
        return switch (severity) {
            case ERROR, WARNING -> tone().icon();
            case UNKNOWN -> Feather.HELP_CIRCLE;
            case INFO -> Feather.INFO;
        };
    }
}
