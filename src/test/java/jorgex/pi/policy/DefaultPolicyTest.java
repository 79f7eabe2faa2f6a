package jorgex.pi.policy;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import jorgex.pi.Sandbox;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import tools.jackson.databind.JsonNode;

/** Holds our default policy to {@code default-policy.txt}: what runs, what asks, what is refused, and the known gaps. */
public class DefaultPolicyTest {
    public static Stream<String> lines() throws IOException {
        return Files.readAllLines(Path.of("src/test/resources/default-policy.txt")).stream();
    }

    public static Sandbox homeIn(Path scratch) throws IOException {
        Sandbox home = new Sandbox(scratch).installed();
        home.write(Sandbox.POLICY, Files.readString(Sandbox.PRODUCT.asset("permissions/defaults.json")));
        home.write("../project/.env", "");
        return home;
    }

    @ParameterizedTest
    @MethodSource("lines")
    void decides(String line, @TempDir Path scratch) throws IOException {
        String[] wantedAndCommand = line.split(" ", 2);

        JsonNode result = homeIn(scratch)
                .succeed("policy", "explain", "--json", "bash", wantedAndCommand[1])
                .json()
                .path("result");

        assertThat(result.path("decision").asString()).isEqualTo(wantedAndCommand[0].replace("gap", "allow"));
        assertThat(result.path("cautions").toString().contains("slips past"))
                .isEqualTo(wantedAndCommand[0].equals("gap"));
    }
}
