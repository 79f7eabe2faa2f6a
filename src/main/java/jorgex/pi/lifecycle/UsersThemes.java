package jorgex.pi.lifecycle;

import java.nio.file.Path;
import jorgex.pi.agent.FileState;
import jorgex.pi.agent.JsonFile;
import jorgex.pi.change.Action;
import jorgex.pi.change.Action.Verb;
import jorgex.pi.change.Draft;
import jorgex.pi.change.FileChange;
import jorgex.pi.change.HistoryEntry;
import jorgex.pi.change.Recorded;
import jorgex.pi.json.Dialect;
import jorgex.pi.theme.ThemeFormat;
import tools.jackson.databind.JsonNode;

/** Takes back what was saved in the user's own theme files, wherever they have not changed it since. */
final class UsersThemes {
    private UsersThemes() {}

    static void undo(HistoryEntry entry, JsonNode settings, Draft draft) {
        for (Action action : entry.actions()) {
            for (Recorded file : entry.files()) {
                if (action.verb() == Verb.SAVED && file.name().equals(action.target())) {
                    revert(file, settings, draft);
                }
            }
        }
    }

    private static void revert(Recorded file, JsonNode settings, Draft draft) {
        Path path = draft.home().directory().resolve(file.name());
        FileState current = draft.snapshot().file(path);
        FileChange change =
                file.revertOn(current).filter(found -> !found.isIdle()).orElse(null);
        String name = ThemeFormat.nameIn(JsonFile.parse(current, Dialect.STRICT));
        if (change == null || (change.after() == null && current.isLinked())) {
            draft.leaveAlone(file.name(), "It is no longer as that change left it.");
        } else if (change.after() == null && ThemeFile.isSelected(name, settings, draft)) {
            draft.leaveAlone(file.name(), "It is the theme in use. Choose another first.");
        } else {
            String sentence;
            if (change.after() == null) {
                sentence = "Delete the theme " + name;
            } else {
                sentence = current.isAbsent() ? "Bring back " + file.name() : "Put back the colours of " + name;
            }
            draft.act(Verb.SAVED, file.name(), sentence);
            draft.change(change);
        }
    }
}
