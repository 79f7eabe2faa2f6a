package jorgex.pi.agent.loading;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import jorgex.pi.agent.Links;
import jorgex.pi.agent.PiHome;
import jorgex.pi.agent.Release;
import jorgex.pi.json.Dialect;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/**
 * Whether Pi reads the project's own files.
 *
 * @param decidedAt the project or ancestor that trust.json names, if it names one
 */
public record Trust(State state, @Nullable Path decidedAt, String explanation) {
    private static final List<String> GUARDED =
            List.of("settings.json", "extensions", "skills", "prompts", "themes", "SYSTEM.md", "APPEND_SYSTEM.md");

    public enum State {
        /** The project has nothing that trust would let in. */
        NOT_NEEDED("Nothing to trust"),
        TRUSTED("Trusted"),
        REFUSED("Not trusted"),
        UNDECIDED("Not decided");

        private final String word;

        State(String word) {
            this.word = word;
        }

        public String word() {
            return word;
        }
    }

    static Trust in(Setup setup) {
        Trust decided = decidedIn(setup);
        return isNeededIn(setup)
                ? decided
                : new Trust(State.NOT_NEEDED, null, "The project has no Pi settings, skills or extensions of its own.");
    }

    /** The nearest decision on record, or else the user's default, also where Pi would not ask. */
    public static Trust decidedIn(Setup setup) {
        PiHome home = setup.snapshot().home();
        JsonNode decisions = setup.read(home.trust(), Dialect.STRICT).value();
        for (Path place = Links.followed(home.project()); place != null; place = place.getParent()) {
            JsonNode decision = decisions.path(place.toString());
            if (decision.isBoolean()) {
                String verb = decision.booleanValue() ? "trusts " : "refuses ";
                return new Trust(
                        decision.booleanValue() ? State.TRUSTED : State.REFUSED,
                        place,
                        "trust.json " + verb + home.environment().abbreviate(place) + ".");
            }
        }
        return switch (setup.user()
                .settings()
                .value()
                .path("defaultProjectTrust")
                .stringValue("")) {
            case "always" -> new Trust(State.TRUSTED, null, "defaultProjectTrust trusts every project.");
            case "never" -> new Trust(State.REFUSED, null, "defaultProjectTrust refuses every project.");
            default ->
                new Trust(
                        State.UNDECIDED,
                        null,
                        "Pi will ask whether to trust the project. Where it cannot ask, it ignores the project's files.");
        };
    }

    public boolean isNeeded() {
        return state != State.NOT_NEEDED;
    }

    public boolean admitsProject() {
        return state == State.TRUSTED || state == State.NOT_NEEDED;
    }

    private static boolean isNeededIn(Setup setup) {
        Path directory = setup.project().directory();
        return GUARDED.stream().anyMatch(name -> Files.exists(directory.resolve(name)))
                || (setup.release() == Release.V1_11_0 && Files.exists(directory.resolve("mcp.json")))
                || Resources.sharedSkillDirectories(setup.snapshot().home()).anyMatch(Files::exists);
    }
}
