package jorgex.pi.console.history;

import jorgex.pi.agent.Problem;
import jorgex.pi.change.History;
import jorgex.pi.change.HistoryEntry;
import jorgex.pi.console.review.Recap;
import jorgex.pi.console.state.Selection;
import jorgex.pi.lifecycle.PolicyBackup;
import org.jspecify.annotations.Nullable;

/** Something on the timeline. Its group is its day. */
sealed interface Moment extends Selection.Item {
    static String keyOf(int historyId) {
        return Integer.toString(historyId);
    }

    /** {@code undoneBy} is 0 unless it stands undone. {@code undid} is null unless it took back an entry that can be read. */
    record Change(
            HistoryEntry entry, int undoneBy, @Nullable HistoryEntry undid, String group, String time)
            implements Moment {
        @Override
        public String key() {
            return keyOf(entry.id());
        }

        String title() {
            return Recap.title(entry);
        }

        /** For an undo, as in "change 3 (Cleanup)". */
        String takenBack() {
            return "change " + entry.undoes() + (undid == null ? "" : " (" + Recap.title(undid) + ")");
        }
    }

    /** It has no time that can be read, so it stands with the entry after it. */
    record Damaged(History.Damage damage, String group) implements Moment {
        @Override
        public String key() {
            return keyOf(damage.id());
        }
    }

    /** {@code madeBy} is 0 if the history does not hold the change that made it. */
    record Backup(PolicyBackup backup, int madeBy, String group, String time) implements Moment {
        @Override
        public String key() {
            return backup.path().toString();
        }
    }

    /** Stands in for a list that cannot be read, so that the other list still shows. */
    record Unreadable(Problem problem) implements Moment {
        @Override
        public String key() {
            return "unreadable";
        }

        @Override
        public String group() {
            return "Needs mending";
        }
    }
}
