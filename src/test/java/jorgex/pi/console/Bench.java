package jorgex.pi.console;

import java.time.Clock;
import java.util.ArrayDeque;
import java.util.Deque;
import jorgex.pi.Sandbox;
import jorgex.pi.console.state.Worker;
import jorgex.pi.console.state.Workspace;

/** A workspace for view models with no window. Background jobs wait until the test lets them run. */
public final class Bench {
    private final Deque<Runnable> jobs = new ArrayDeque<>();
    private final Workspace workspace;

    public Bench(Sandbox sandbox) {
        workspace =
                new Workspace(Sandbox.PRODUCT, sandbox.home(), Clock.systemUTC(), new Worker(jobs::add, Runnable::run));
    }

    public Workspace workspace() {
        return workspace;
    }

    public void finishJobs() {
        while (!jobs.isEmpty()) {
            jobs.removeFirst().run();
        }
    }
}
