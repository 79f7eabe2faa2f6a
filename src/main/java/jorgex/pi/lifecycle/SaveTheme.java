package jorgex.pi.lifecycle;

import java.nio.file.Path;
import java.util.List;
import jorgex.pi.agent.FileState;
import jorgex.pi.agent.JsonFile;
import jorgex.pi.agent.Printable;
import jorgex.pi.agent.Problem;
import jorgex.pi.agent.Product;
import jorgex.pi.agent.Refusal;
import jorgex.pi.agent.Release;
import jorgex.pi.change.Action.Verb;
import jorgex.pi.change.Draft;
import jorgex.pi.change.Edit;
import jorgex.pi.change.FileChange;
import jorgex.pi.change.Plan;
import jorgex.pi.change.Planner;
import jorgex.pi.change.Revision;
import jorgex.pi.json.Dialect;
import jorgex.pi.theme.Theme;
import jorgex.pi.theme.Verdict;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** Writes a theme in the user's folder at their request. It is theirs: no receipt claims it. */
record SaveTheme(Product product, ThemeChange change) implements Planner {
    /** A copy is named like its file, which Pi needs in order to reload it when it changes. */
    private static final String USABLE_NAME = "[\\p{L}\\p{N}][\\p{L}\\p{N} ._-]{0,59}(?<![ .])";

    /** A file has one action, since undo reverts it once for each. So its colours share a sentence. */
    private static final int COLOURS_NAMED = 4;

    @Override
    public Plan plan(Draft draft) {
        JsonFile source = draft.snapshot().json(change.source(), Dialect.STRICT);
        Revision original = Revision.of(source);
        if (!source.value().path("colors").isObject()) {
            throw source.misshapen(List.of("colors"), "has no colours to start from", "Choose another theme.")
                    .as("INVALID_THEME")
                    .refusal();
        }
        Revision edited = change.appliedTo(original);
        Theme before = Theme.of(source);
        refuseNewFaults(before, before.withText(edited.document().text()));
        String colours = changedColours(original, edited);
        String copyName = change.copyName();
        if (copyName == null) {
            saveInPlace(edited, before, colours, draft);
        } else {
            saveCopy(edited, before, copyName, colours, draft);
        }
        return draft.toPlan("theme save");
    }

    private void saveInPlace(Revision edited, Theme theme, String colours, Draft draft) {
        if (!draft.home().themes().equals(change.source().getParent())) {
            throw refusal(change.source() + " is not in your themes folder.", "Duplicate it, and change the copy.");
        }
        if (!colours.isEmpty()) {
            String sentence = "In " + theme.title() + ", change " + colours;
            draft.act(Verb.SAVED, draft.home().nameOf(change.source()), sentence);
            draft.change(edited.saved());
        }
    }

    private void saveCopy(Revision edited, Theme original, String name, String colours, Draft draft) {
        if (!name.matches(USABLE_NAME)) {
            throw refusal("A theme cannot have that name.", "Use up to 60 letters, digits, spaces, dots and dashes.");
        }
        Path path = draft.home().themes().resolve(name + ".json");
        FileState target = draft.snapshot().file(path);
        if (!target.isAbsent() || ThemeChoice.in(draft, product, null).isTaken(name)) {
            throw refusal("There is a theme named " + name + " already.", "Choose another name.");
        }
        String sentence = "Save a copy of " + original.title() + " as " + name;
        draft.act(
                Verb.SAVED,
                draft.home().nameOf(path),
                colours.isEmpty() ? sentence : sentence + ", and change " + colours);
        draft.change(FileChange.ofOurFile(target, edited.document().text()));
    }

    /** As in "accent from cyan to #ff00aa, error from red to 9"; empty if no colour changes. */
    private static String changedColours(Revision original, Revision edited) {
        List<String> changes = edited.edits().stream()
                .map(Edit::path)
                .filter(path -> path.getFirst().equals("colors"))
                .map(path -> path.getLast() + " from " + spoken(original.at(path)) + " to " + spoken(edited.at(path)))
                .toList();
        int unnamed = changes.size() - COLOURS_NAMED;
        return unnamed > 0
                ? String.join(", ", changes.subList(0, COLOURS_NAMED)) + " and " + unnamed + " more"
                : String.join(", ", changes);
    }

    private static String spoken(@Nullable JsonNode colour) {
        if (colour == null) {
            return "unset";
        }
        String written = colour.isString() ? colour.stringValue() : colour.toString();
        return written.isEmpty() ? "the terminal's own" : Printable.line(written);
    }

    /** A release that loads the theme today must load it afterwards. */
    private static void refuseNewFaults(Theme before, Theme after) {
        for (Release release : Release.values()) {
            if (before.verdict(release) == Verdict.LOADS && after.verdict(release) != Verdict.LOADS) {
                var fault = after.faults(release).getFirst();
                String message = "Pi " + release.version() + " could not use the result. " + fault.sentence();
                throw refusal(message, fault.flaw().remedy());
            }
        }
    }

    private static Refusal refusal(String message, String remedy) {
        return new Problem("INVALID_THEME", message, remedy).refusal();
    }
}
