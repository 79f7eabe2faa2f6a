package jorgex.pi.console.ownership;

import java.nio.file.Path;
import java.util.List;
import jorgex.pi.agent.Flaw;
import jorgex.pi.change.Excerpt;
import jorgex.pi.console.state.Selection;
import jorgex.pi.lifecycle.Ownership;
import jorgex.pi.lifecycle.Receipt;
import jorgex.pi.lifecycle.Untouched;
import org.jspecify.annotations.Nullable;

/** Something on the page's list. */
sealed interface Subject extends Selection.Item {
    String NEEDS_MENDING = "Needs mending";

    /** The key of whichever subject shows this file as broken. */
    static String keyOf(Path file) {
        return file.toString();
    }

    /** A field or a file, with the text of that file. */
    record Managed(Ownership.Row row, @Nullable Excerpt excerpt, boolean hasNoFile) implements Subject {
        @Override
        public String key() {
            return row.target();
        }

        @Override
        public String group() {
            return row.isWholeFile() ? "Files" : "Settings";
        }
    }

    record OurReceipt(Receipt receipt, @Nullable Excerpt excerpt) implements Subject {
        @Override
        public String key() {
            return keyOf(receipt.path());
        }

        @Override
        public String group() {
            return receipt.flaw() == null ? "Receipts" : NEEDS_MENDING;
        }
    }

    /** One of the user's files that cannot be read. */
    record Broken(Flaw flaw, @Nullable Excerpt excerpt) implements Subject {
        @Override
        public String key() {
            return keyOf(flaw.path());
        }

        @Override
        public String group() {
            return NEEDS_MENDING;
        }
    }

    record NeverTouched(List<Untouched> paths) implements Subject {
        @Override
        public String key() {
            return "never-touched";
        }

        @Override
        public String group() {
            return "Everything else";
        }
    }
}
