package jorgex.pi.health.deep;

import java.nio.file.Path;
import java.time.Instant;
import java.util.stream.Stream;
import jorgex.pi.agent.PiHome;
import jorgex.pi.agent.Product;
import jorgex.pi.agent.Release;
import jorgex.pi.agent.Snapshot;
import jorgex.pi.agent.loading.Scope;
import jorgex.pi.agent.loading.Setup;
import jorgex.pi.host.ModelChoice;
import jorgex.pi.host.PiInstall;
import jorgex.pi.policy.Policy;
import org.jspecify.annotations.Nullable;

/**
 * All that the deep checks look at.
 *
 * @param pi null if no Pi was found, in which case the newest release's rules apply
 */
record Patient(Setup setup, Product product, @Nullable PiInstall pi, ModelChoice models, Policy policy, Instant now) {
    static Patient of(Snapshot snapshot, Product product, @Nullable PiInstall pi, Instant now) {
        Setup setup = PiInstall.setupOf(snapshot, pi);
        return new Patient(setup, product, pi, new ModelChoice(setup, pi), Policy.in(setup), now);
    }

    Snapshot snapshot() {
        return setup.snapshot();
    }

    PiHome home() {
        return snapshot().home();
    }

    Release release() {
        return setup.release();
    }

    /** The user's and the project's, trusted or not. */
    Stream<Scope> scopes() {
        return Stream.of(setup.user(), setup.project());
    }

    /** A file's name for people. */
    String nameOf(Path file) {
        return home().nameOf(file);
    }
}
