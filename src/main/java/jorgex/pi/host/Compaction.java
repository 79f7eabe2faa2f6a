package jorgex.pi.host;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import jorgex.pi.agent.PiHome;
import jorgex.pi.agent.Progress;
import jorgex.pi.agent.Refusal;
import jorgex.pi.host.Answer.Verdict;
import jorgex.pi.json.Json;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Has Pi compact one session. Unlike a probe this runs on the real home, calls the model, and adds to the transcript. */
public record Compaction(PiHome home, @Nullable PiInstall pi, Path session, Path project, Duration patience) {
    /** Pi would answer for a session that is not there, so the state is asked for first. */
    public Answer run(String instructions, Progress progress) {
        long start = System.nanoTime();
        try (Rpc rpc = new Rpc(
                PiProgram.of(pi, home.environment())
                        .with(PiHome.VARIABLE, home.directory().toString()),
                Objects.requireNonNull(pi).version(),
                project,
                List.of("--offline", "--session", session.toString()),
                progress)) {
            JsonNode state = rpc.ask(Json.object().put("type", "get_state"), patience);
            if (!state.path("success").booleanValue(false)) {
                return Answer.of(Verdict.UNKNOWN, Probe.refusalIn(state));
            }
            if (state.at("/data/messageCount").longValue(0) == 0) {
                return Answer.of(Verdict.NO, "The session has no messages.");
            }
            ObjectNode request = Json.object().put("type", "compact");
            JsonNode response = rpc.ask(
                    instructions.isEmpty() ? request : request.put("customInstructions", instructions),
                    patience.minusNanos(System.nanoTime() - start));
            return response.path("success").booleanValue(false)
                    ? Answer.of(Verdict.YES, "The session is compacted.")
                            .with(
                                    "tokensBefore",
                                    response.at("/data/tokensBefore").asString(""))
                            .with(
                                    "estimatedTokensAfter",
                                    response.at("/data/estimatedTokensAfter").asString(""))
                    : Answer.of(Verdict.NO, Probe.refusalIn(response));
        } catch (Rpc.Silence silence) {
            return silence.answer();
        } catch (Refusal refusal) {
            return Answer.preventedBy(refusal.problem());
        }
    }
}
