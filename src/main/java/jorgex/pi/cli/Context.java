package jorgex.pi.cli;

import java.time.Clock;
import jorgex.pi.agent.PiHome;
import jorgex.pi.agent.Printable;
import jorgex.pi.agent.Product;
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

    /** Says how long work is going, on standard error. */
    void tell(String news) {
        streams.printError(Printable.line(news) + "\n");
    }
}
