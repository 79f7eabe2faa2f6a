package jorgex.pi.cli;

import java.time.Duration;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Function;
import jorgex.pi.branding.Header;
import jorgex.pi.branding.HeaderFacts;
import jorgex.pi.branding.Reveal;
import jorgex.pi.host.PiInstall;
import jorgex.pi.theme.Colour;
import jorgex.pi.theme.Gallery;
import jorgex.pi.theme.Theme;
import jorgex.pi.theme.Token;
import jorgex.pi.theme.screen.Ansi;
import jorgex.pi.theme.screen.Screen;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import tools.jackson.databind.node.ObjectNode;

@Command(name = "header", description = "Draw the JorgeX header, with what is installed.")
final class HeaderCommand extends ReportingCommand {
    @Mixin
    ScreenOptions options = new ScreenOptions();

    @Mixin
    PiOption pi = new PiOption();

    HeaderCommand() {
        super("header");
    }

    static Header headerOf(PiOption.Found found) {
        PiInstall install = found.search().install();
        return new Header(HeaderFacts.read(found.snapshot(), install == null ? null : install.version()));
    }

    /** The theme that Pi would use on a dark terminal, or failing that ours. */
    static Gallery.Entry themeInUse(Gallery gallery) {
        return gallery.entries().stream()
                .filter(entry -> entry.isSelected() && entry.selected() != Gallery.Selected.WHEN_LIGHT)
                .findFirst()
                .orElse(gallery.entries().getFirst());
    }

    @Override
    Reply reply(Context context) {
        PiOption.Found found = pi.look(context);
        Header header = headerOf(found);
        TerminalSize terminal = TerminalSize.of(context);
        Screen atRest = header.at(options.widthIn(terminal));
        return new Reply(json(header.facts(), atRest), null, _ -> {
            Ansi ansi = new Ansi(colours(themeInUse(found.gallery())), options.depth(context));
            if (moves(atRest, terminal, context)) {
                reveal(header, atRest, ansi, context.streams());
            } else {
                context.streams().print(ansi.paint(atRest));
            }
        });
    }

    /** A theme that was not chosen for this terminal might paint white on white, so its text gives way. */
    private static Function<Token, Colour> colours(Gallery.Entry entry) {
        Theme theme = entry.theme();
        boolean isChosen = entry.selected() == Gallery.Selected.ALWAYS;
        return token -> token == Token.TEXT && !isChosen ? Colour.DEFAULT : theme.colour(token);
    }

    /** The cursor can only go back over rows that neither wrapped nor scrolled away. */
    private static boolean moves(Screen atRest, TerminalSize terminal, Context context) {
        return context.streams().outIsTerminal()
                && Reveal.isWanted(context.home().environment())
                && Header.Layout.at(atRest.width()).moves()
                && atRest.width() <= terminal.columns()
                && atRest.lines().size() < terminal.rows();
    }

    /** Each frame covers the last and leaves the cursor under it, so an interrupt leaves nothing to put right. */
    private static void reveal(Header header, Screen atRest, Ansi ansi, Streams streams) {
        String backToTop = "\r\033[" + atRest.lines().size() + "A";
        long frame = Reveal.FRAME.toNanos();
        streams.print(ansi.paint(header.at(atRest.width(), Duration.ZERO)));
        long start = System.nanoTime();
        for (Duration elapsed = Duration.ZERO; elapsed.compareTo(Reveal.DURATION) < 0; ) {
            LockSupport.parkNanos(frame - (System.nanoTime() - start) % frame);
            elapsed = Duration.ofNanos(System.nanoTime() - start);
            streams.print(backToTop + ansi.paint(header.at(atRest.width(), elapsed)));
        }
    }

    private static ObjectNode json(HeaderFacts facts, Screen screen) {
        ObjectNode result = ScreenJson.of(screen).put("layout", Words.of(Header.Layout.at(screen.width())));
        result.putObject("facts")
                .put("piVersion", facts.piVersion())
                .put("packageVersion", facts.packageVersion())
                .put("agents", facts.agents())
                .put("skills", facts.skills())
                .put("workspace", facts.workspace())
                .put("status", Words.of(facts.status()));
        return result;
    }
}
