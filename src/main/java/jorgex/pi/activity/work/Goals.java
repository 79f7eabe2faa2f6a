package jorgex.pi.activity.work;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import jorgex.pi.activity.work.Board.Item;
import jorgex.pi.activity.work.Board.Proof;
import jorgex.pi.agent.Amounts;
import tools.jackson.databind.JsonNode;

/** The goal that pi-goal keeps in a session. */
final class Goals {
    private Goals() {}

    static Stream<Board> in(SessionState session) {
        List<JsonNode> goals = session.latest("goal-state").stream()
                .map(data -> data.path("goal"))
                .toList();
        // A finished goal is cleared at once, so it is found one entry back.
        boolean isCleared = goals.size() > 1
                && !goals.getFirst().isObject()
                && goals.get(1).path("status").stringValue("").equals("complete");
        return goals.stream()
                .skip(isCleared ? 1 : 0)
                .limit(1)
                .filter(goal -> goal.path("status").isString())
                .map(goal -> boardOf(goal, goals, session.file()));
    }

    private static Board boardOf(JsonNode goal, List<JsonNode> earlier, Path file) {
        // Later versions write the text only once.
        String text = earlier.stream()
                .filter(each -> each.path("id").equals(goal.path("id"))
                        && each.path("text").isString())
                .map(each -> each.path("text").stringValue())
                .findFirst()
                .orElse("A goal without words");
        String status = goal.path("status").stringValue();
        Map<String, String> facts = new LinkedHashMap<>();
        facts.put("Turns", goal.path("iteration").asString("0"));
        facts.put(
                "Tokens",
                Amounts.ofTokens(goal.path("tokensUsed").longValue(0))
                        + (goal.path("tokenBudget").isNumber()
                                ? " of "
                                        + Amounts.ofTokens(
                                                goal.path("tokenBudget").longValue(0))
                                : ""));
        Proof proof = switch (status) {
            case "complete" -> Proof.CLAIMED;
            case "active" -> Proof.UNDER_WAY;
            default -> Proof.OPEN;
        };
        String why = goal.at("/waiting/reason")
                .stringValue(goal.path("safetyPauseCause").stringValue("").replace('_', ' '));
        return new Board(
                Board.Kind.GOAL,
                text.lines().findFirst().orElse(""),
                file,
                status.replace('_', ' '),
                facts,
                List.of(new Item("Goal", text.replaceAll("\\s+", " "), proof, why)),
                List.of());
    }
}
