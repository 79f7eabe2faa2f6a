package jorgex.pi.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import jorgex.pi.agent.Environment;
import jorgex.pi.agent.PiHome;
import jorgex.pi.agent.Problem;
import jorgex.pi.agent.Snapshot;
import jorgex.pi.host.PiInstall;
import jorgex.pi.host.PiSearch;
import jorgex.pi.theme.Gallery;
import jorgex.pi.theme.Theme;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** A mixin for the commands that need the installed Pi, and through it all the themes. */
final class PiOption {
    static final String SEE_LIST = "See jorgex-pi theme list for the names.";

    @Option(
            names = "--pi",
            paramLabel = "PATH",
            converter = Subcommand.NotEmpty.class,
            description = "Pi's program or package. Default: the first Pi found.")
    @Nullable
    String path;

    /** What one look found. */
    record Found(Snapshot snapshot, PiSearch search, Gallery gallery) {
        /** The theme of that name, or else the one in that file. */
        Theme theme(String nameOrFile) {
            Gallery.Entry entry = gallery.named(nameOrFile);
            if (entry != null) {
                return entry.theme();
            }
            Path file = snapshot.home().environment().locate(nameOrFile);
            if (!Files.exists(file)) {
                throw new Problem("THEME_NOT_FOUND", "There is no theme file for \"" + nameOrFile + "\".", SEE_LIST)
                        .refusal();
            }
            return Theme.of(snapshot.file(file));
        }
    }

    Found look(Context context) {
        Snapshot snapshot = context.committer().look();
        PiSearch search = search(snapshot);
        return new Found(snapshot, search, Gallery.of(snapshot, context.product(), search.install()));
    }

    /** For a planner, which looks for Pi by itself if this is null. */
    @Nullable
    Path chosen(Context context) {
        PiInstall install =
                path == null ? null : search(context.committer().look()).install();
        return install == null ? null : install.directory();
    }

    /** This option as the end of another command line; empty if it was not given. */
    String repeated(Environment environment) {
        return path == null
                ? ""
                : " --pi " + PiHome.quoted(environment.locate(path).toString());
    }

    /** Refuses a {@code --pi} that leads to no Pi. */
    PiSearch search(Snapshot snapshot) {
        PiSearch search = PiSearch.of(
                snapshot, path == null ? null : snapshot.home().environment().locate(path));
        Problem wrong = search.wrongChoice();
        if (wrong != null) {
            throw wrong.refusal();
        }
        return search;
    }
}
