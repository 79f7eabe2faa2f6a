package jorgex.pi.policy;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import jorgex.pi.Sandbox;
import jorgex.pi.agent.Snapshot;
import jorgex.pi.host.PiInstall;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LargePolicyTest {
    private static final int RULES = 1000;

    @Test
    void everyRuleOfAProjectMayOpenEveryDenial(@TempDir Path scratch) {
        Sandbox home = new Sandbox(scratch);
        home.write(Sandbox.POLICY, policyOf("\"*.%d\": \"deny\""));
        home.write("../project/.pi/" + Sandbox.POLICY, policyOf("\"%d/*\": \"allow\""));
        Policy policy = Policy.in(PiInstall.setupOf(new Snapshot(home.home(), List.of()), null));

        assertThat(IntStream.range(0, policy.rules().size())
                        .map(index -> policy.denialsOpenedBy(index).size())
                        .sum())
                .isEqualTo(RULES * RULES);
    }

    private static String policyOf(String rule) {
        return IntStream.range(0, RULES)
                .mapToObj(rule::formatted)
                .collect(Collectors.joining(",", "{\"permission\": {\"path\": {", "}}}"));
    }
}
