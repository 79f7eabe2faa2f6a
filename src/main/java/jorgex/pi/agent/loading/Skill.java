package jorgex.pi.agent.loading;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import jorgex.pi.agent.FileState;
import jorgex.pi.agent.Flaw;
import jorgex.pi.agent.JsonFile;
import jorgex.pi.agent.Release;
import jorgex.pi.json.Dialect;
import jorgex.pi.json.Position;
import jorgex.pi.json.Syntax;
import org.jspecify.annotations.Nullable;

/**
 * One skill, as Pi's loader judges it.
 *
 * @param complaint what Pi warns of; the skill may load all the same
 * @param shadowedBy the file that Pi takes for this name instead
 */
public record Skill(
        String name,
        String description,
        Candidate candidate,
        @Nullable Flaw complaint,
        @Nullable Path shadowedBy) {
    private static final int LONGEST_DESCRIPTION = 1024;
    private static final Pattern SOUND_NAME = Pattern.compile("(?=.{1,64}$)[a-z0-9]++(?:-[a-z0-9]++)*+");

    /** In Pi's order of precedence. */
    public static List<Skill> in(Setup setup) {
        Map<String, Path> taken = new HashMap<>();
        return new Resources(setup, Resource.SKILLS)
                .candidates().stream()
                        .flatMap(candidate -> read(candidate, setup).stream())
                        .map(skill -> skill.reach() == Reach.FOUND
                                        && taken.putIfAbsent(skill.name, skill.file()) instanceof Path first
                                ? new Skill(
                                        skill.name,
                                        skill.description,
                                        skill.candidate.with(Reach.SHADOWED),
                                        skill.complaint,
                                        first)
                                : skill)
                        .toList();
    }

    public Path file() {
        return candidate.file();
    }

    public Reach reach() {
        return candidate.reach();
    }

    /** After 0.84.2, a loose file without a description is just a note, and no skill at all. */
    private static Optional<Skill> read(Candidate candidate, Setup setup) {
        Path file = candidate.file();
        boolean isOldest = setup.release() == Release.V0_84_2;
        String text = Objects.requireNonNullElse(setup.snapshot().file(file).text(), "");
        boolean isMarked = text.startsWith("\uFEFF");
        Frontmatter head = Frontmatter.of(isMarked && !isOldest ? text.substring(1) : text);
        String name = head.text("name").isEmpty()
                ? String.valueOf(file.resolveSibling("").getFileName())
                : head.text("name");
        String description = head.text("description");
        if (!description.isBlank()) {
            return Optional.of(new Skill(name, description, candidate, quibbleWith(name, description, file), null));
        }
        if (!isOldest && !file.endsWith(Walk.SKILL)) {
            return Optional.empty();
        }
        Candidate rejected = candidate.reach() == Reach.FOUND ? candidate.with(Reach.REJECTED) : candidate;
        return Optional.of(new Skill(
                name, "", rejected, whyUndescribed(setup.snapshot().file(file), head, isMarked && isOldest), null));
    }

    private static Flaw whyUndescribed(FileState file, Frontmatter head, boolean tripsOnMark) {
        if (!file.isPresent()) {
            Flaw unread = JsonFile.parse(file, Dialect.STRICT).flaw();
            return unread == null ? flaw(file.path(), null, "is gone", "Check again.") : unread;
        }
        if (tripsOnMark) {
            return flaw(
                    file.path(),
                    new Position(1, 1),
                    "starts with a byte order mark, which hides its description",
                    Syntax.BYTE_ORDER_MARK.remedy());
        }
        return head.faultAt() == null
                ? flaw(
                        file.path(),
                        null,
                        "has no description",
                        "Add a line \"description: …\" between the two lines of dashes at its top.")
                : flaw(
                        file.path(),
                        head.faultAt(),
                        "starts with YAML that cannot be read",
                        "Put quotes around a value that holds a colon, and indent with spaces.");
    }

    private static @Nullable Flaw quibbleWith(String name, String description, Path file) {
        if (description.length() > LONGEST_DESCRIPTION) {
            return flaw(file, null, "has a description of over " + LONGEST_DESCRIPTION + " characters", "Shorten it.");
        }
        return SOUND_NAME.matcher(name).matches()
                ? null
                : flaw(
                        file,
                        null,
                        "has a name that breaks the rules for skills",
                        "Use at most 64 lower-case letters, digits and single hyphens.");
    }

    private static Flaw flaw(Path file, @Nullable Position position, String predicate, String remedy) {
        return new Flaw(Flaw.Kind.MISSHAPEN, file, position, predicate, remedy);
    }
}
