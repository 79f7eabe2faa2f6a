package jorgex.pi.health;

import static jorgex.pi.health.Check.Subject.CONTEXT7;

import jorgex.pi.agent.Context7;

final class Context7Check {
    private Context7Check() {}

    static Check of(Inspection inspection) {
        Context7.Obstacle obstacle = inspection.context7();
        if (obstacle == null) {
            return Check.ok(
                    CONTEXT7, "The documentation server can be registered.", "No MCP file defines another context7");
        }
        if (obstacle.state() == Context7.State.MISSING) {
            return Check.notSetUp(
                    CONTEXT7,
                    "The documentation server needs Engram's Pi packages.",
                    "No pinned gentle-engram with pi-mcp-adapter in settings.json",
                    obstacle.flaw().remedy());
        }
        if (obstacle.isBrokenSettings()
                && obstacle.flaw().path().equals(inspection.home().settings())) {
            String summary = "This can be checked once settings.json is mended.";
            return new Check(CONTEXT7, Check.State.UNKNOWN, false, summary, "The packages in settings.json", null);
        }
        return Check.broken(CONTEXT7, obstacle.flaw(), inspection.home());
    }
}
