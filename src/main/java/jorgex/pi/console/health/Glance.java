package jorgex.pi.console.health;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import jorgex.pi.agent.JsonFile;
import jorgex.pi.agent.Refusal;
import jorgex.pi.console.parts.Count;
import jorgex.pi.console.review.Recap;
import jorgex.pi.console.state.Workspace;
import jorgex.pi.health.deep.Diagnosis;
import jorgex.pi.host.Model;
import tools.jackson.databind.JsonNode;

/** What the agent directory's settings choose, and what was last done to it, in a few words each. */
record Glance(String model, String theme, String packages, List<Change> changes) {
    private static final int CHANGES = 4;

    record Change(String title, String summary, String when) {}

    static Glance of(Diagnosis diagnosis, Workspace workspace) {
        JsonFile settings = diagnosis.setup().user().settings();
        List<Change> changes = changes(workspace);
        if (settings.flaw() != null) {
            return new Glance("unknown", "unknown", "unknown", changes);
        }
        JsonNode values = settings.value();
        int packages = values.path("packages").size();
        return new Glance(
                diagnosis.models().used().map(Model::reference).orElse("Pi's own choice"),
                values.path("theme").stringValue("Pi's default"),
                packages == 0 ? "none" : packages + " listed",
                changes);
    }

    private static List<Change> changes(Workspace workspace) {
        Instant now = workspace.clock().instant();
        try {
            return workspace
                    .committer()
                    .history()
                    .entries()
                    .limit(CHANGES)
                    .map(entry -> new Change(
                            Recap.title(entry), Recap.summary(entry), ago(Duration.between(entry.time(), now))))
                    .toList();
        } catch (Refusal refusal) {
            // The checks matter more, and do not need it.
            return List.of(
                    new Change("The history cannot be read", refusal.problem().message(), ""));
        }
    }

    private static String ago(Duration since) {
        if (since.toDays() > 0) {
            return Count.of(since.toDays(), "day") + " ago";
        }
        // No finer, or nearly every refresh would have a new page to draw.
        return since.toHours() > 0 ? Count.of(since.toHours(), "hour") + " ago" : "in the last hour";
    }
}
