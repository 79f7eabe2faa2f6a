package jorgex.pi.cli;

import java.time.Clock;
import jorgex.pi.agent.PiHome;
import jorgex.pi.agent.Product;
import jorgex.pi.agent.Progress;
import jorgex.pi.change.Committer;

/** All that a command works with. */
record Context(Product product, PiHome home, Streams streams, Clock clock) {
    Committer committer() {
        return new Committer(home, clock);
    }

    /** An empty page for standard output, in colour if a person is looking and has not said no. */
    Page page() {
        boolean refused = !home.environment().get("NO_COLOR").isEmpty()
                || home.environment().get("TERM").equals("dumb");
        return new Page(streams.outIsTerminal() && !refused);
    }

    /** Says what is no part of the answer, on standard error. */
    void tell(String news) {
        streams.printError(new Page(false).line(news).toString());
    }

    /** One line that rewrites itself and is gone at the end, for a person who is watching. */
    Progress progress() {
        return !streams.errIsTerminal()
                ? Progress.NONE
                : (doing, share) -> streams.printError(
                        share > 0.97 ? "\r\033[K" : "\r" + doing + ": " + (int) (share * 100) + "%\r");
    }
}
