package jorgex.pi.host.trial;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import jorgex.pi.agent.Environment;
import jorgex.pi.agent.JsonFile;
import jorgex.pi.agent.PiHome;
import jorgex.pi.agent.Snapshot;
import jorgex.pi.agent.loading.Listing;
import jorgex.pi.agent.loading.Setup;
import jorgex.pi.host.PiInstall;
import jorgex.pi.json.Dialect;
import jorgex.pi.json.Json;
import jorgex.pi.json.Secrets;
import org.jspecify.annotations.Nullable;

/** One way in which a trial is not as its real home is now. The values are safe to show, and empty where absent. */
public record Difference(String subject, String real, String trial) {
    /** Both sides are read as a copy would be made, so that what copying itself changes does not show. */
    public static List<Difference> between(Trial trial, Environment environment, @Nullable PiInstall pi) {
        PiHome own = trial.home(environment);
        Setup real = PiInstall.setupOf(
                new Snapshot(
                        new PiHome(
                                environment.locate(trial.origin()), PiHome.Origin.CHOSEN, own.project(), environment),
                        List.of()),
                pi);
        Map<String, Side> before = sidesOf(real);
        Map<String, Side> after = sidesOf(PiInstall.setupOf(new Snapshot(own, List.of()), pi));
        return Stream.concat(before.keySet().stream(), after.keySet().stream())
                .distinct()
                .map(subject -> Map.entry(
                        subject,
                        List.of(before.getOrDefault(subject, Side.ABSENT), after.getOrDefault(subject, Side.ABSENT))))
                .filter(both -> !both.getValue()
                        .getFirst()
                        .content
                        .equals(both.getValue().getLast().content))
                .map(both -> {
                    String was = both.getValue().getFirst().shown;
                    String is = both.getValue().getLast().shown;
                    return new Difference(both.getKey(), was, is.equals(was) ? "different" : is);
                })
                .toList();
    }

    private record Side(String content, String shown) {
        static final Side ABSENT = new Side("", "");
    }

    private static Map<String, Side> sidesOf(Setup setup) {
        Map<String, String> files =
                new ConfigCopy(setup, ConfigCopy.Keys.NONE, _ -> false, List.of(), false).contents();
        Map<String, Side> sides = new LinkedHashMap<>();
        JsonFile settings = JsonFile.parse(
                setup.snapshot().settings().state().holding(files.remove("settings.json")), Dialect.STRICT);
        settings.value()
                .forEachEntry(
                        (name, value) -> sides.put(name, new Side(Json.canonical(value), Secrets.mask(name, value))));
        sides.keySet().removeAll(List.of("packages", "lastChangelogVersion"));
        for (Listing listing : setup.packages()) {
            String state = String.join(
                    ", ",
                    Stream.concat(
                                    Stream.of(
                                            listing.state() == Listing.State.LOADED ? "listed" : "listed, not on disk"),
                                    listing.filters().stream())
                            .toList());
            sides.putIfAbsent(
                    "Package " + listing.name(), new Side(listing.source().root() + state, state));
        }
        files.remove("models-store.json");
        files.forEach((name, content) -> sides.put(name, new Side(content, "there")));
        return sides;
    }
}
