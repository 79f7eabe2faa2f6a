package jorgex.pi.health;

import static jorgex.pi.health.Check.Subject.CONTEXT7;

import jorgex.pi.agent.Context7;
import jorgex.pi.agent.PackageEntry;

final class Context7Check {
    private Context7Check() {}

    static Check of(Inspection inspection) {
        Context7.Obstacle obstacle = inspection.context7();
        if (PackageEntry.flawIn(inspection.settings()) != null) {
            String summary = "This can be checked once settings.json is mended.";
            return new Check(
                    CONTEXT7, Check.State.UNKNOWN, obstacle == null, summary, "The packages in settings.json", null);
        }
        if (obstacle == null) {
            return Check.ok(
                    CONTEXT7,
                    "Nothing keeps Pi from looking up library documentation.",
                    "No MCP file defines another context7");
        }
        if (obstacle.state() == Context7.State.MISSING) {
            return Check.notSetUp(
                    CONTEXT7,
                    "Looking up library documentation needs Engram's Pi packages.",
                    "No pinned gentle-engram with pi-mcp-adapter in settings.json",
                    obstacle.flaw().remedy());
        }

        return Check.broken(CONTEXT7, obstacle.flaw(), inspection.home());
    }
}
