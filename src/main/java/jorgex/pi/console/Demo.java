package jorgex.pi.console;

import java.time.Clock;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import jorgex.pi.agent.Environment;
import jorgex.pi.agent.PiHome;
import jorgex.pi.agent.Product;
import jorgex.pi.agent.Snapshot;
import jorgex.pi.branding.Reveal;
import jorgex.pi.change.Committer;
import jorgex.pi.change.Planner;
import jorgex.pi.host.PiInstall;
import jorgex.pi.host.PiProgram;
import jorgex.pi.host.trial.NewTrial;
import jorgex.pi.host.trial.Recipe;
import jorgex.pi.lifecycle.Lifecycle;
import jorgex.pi.scratch.DemoActivity;
import jorgex.pi.scratch.DemoHome;
import jorgex.pi.scratch.DemoThemes;

/** A demo home with a past, made by the real planners. It has kept its own model, so a sync still has work to do. */
public final class Demo {
    private Demo() {}

    /** The home is deleted when the process exits. Of the user's environment it keeps only the wish for stillness. */
    public static PiHome open(Product product, Clock clock, Environment users) {
        DemoHome demo = DemoHome.create();
        Runtime.getRuntime().addShutdownHook(new Thread(demo::close));
        DemoThemes.writeTo(demo.home(), product);
        DemoActivity.writeTo(demo.home(), clock.instant());
        live(demo, new Lifecycle(product), clock);
        Recipe recipe = new Recipe("without-engram", List.of("gentle-engram"), List.of(), false, false);
        new NewTrial(PiInstall.setupOf(new Snapshot(demo.home(), List.of()), null), recipe)
                .create(new PiProgram(List.of("pi"), Map.of()));
        Environment own = demo.home().environment();
        Map<String, String> variables = new HashMap<>(own.variables());
        variables.put(Reveal.VARIABLE, users.get(Reveal.VARIABLE));
        return PiHome.resolve(new Environment(variables, own.workingDirectory(), own.accountHome()), null, null);
    }

    static void live(DemoHome demo, Lifecycle lifecycle, Clock clock) {
        apply(lifecycle.sync(true), demo, clock, Duration.ofDays(12).plusMinutes(205));
        demo.showThinkingAgain();
        apply(lifecycle.sync(true), demo, clock, Duration.ofDays(5).plusMinutes(97));
        apply(lifecycle.cleanup(), demo, clock, Duration.ofMinutes(141));
        apply(lifecycle.undoLatest(null), demo, clock, Duration.ofMinutes(134));
    }

    private static void apply(Planner planner, DemoHome demo, Clock clock, Duration ago) {
        new Committer(demo.home(), Clock.offset(clock, ago.negated())).apply(planner);
    }
}
