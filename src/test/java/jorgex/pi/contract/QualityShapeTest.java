package jorgex.pi.contract;

import static org.assertj.core.api.Assertions.assertThat;

import com.networknt.schema.Schema;
import java.nio.file.Path;
import java.util.List;
import jorgex.pi.Sandbox;
import jorgex.pi.activity.work.QualityShape;
import jorgex.pi.agent.FileState;
import jorgex.pi.agent.JsonFile;
import jorgex.pi.json.Dialect;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class QualityShapeTest {
    @Test
    void theCodeRefusesExactlyTheReceiptsThatTheSchemaRefuses() {
        JsonNode sound = Sandbox.MAPPER.readTree("""
                {"namespace": "jorgex.quality.receipt", "version": 1, "authority": "enforced",
                 "identity": {"profile": "high", "baseSha": "%1$s", "headSha": "%1$s", "policyDigest": "%2$s"},
                 "commands": [{"commandId": "c", "executable": "make", "argv": ["test"], "exitCode": -1, "durationMs": 2.5, "excerpt": "", "outputDigest": "%2$s"}],
                 "results": [{"controlId": "unit", "status": "pass", "evidence": "exit=0"}, {"controlId": "lint", "status": "fail", "reason": "x"}],
                 "provenance": {"issuer": "ci", "executionId": "1", "evidenceLocator": "https://example.com/1", "evidenceDigest": "%2$s"}}
                """.formatted("aB".repeat(20), "c".repeat(64)));
        Schema schema = Contract.schema("qualityReceipt");
        List<JsonNode> receipts = Mutations.all(sound);

        assertThat(receipts)
                .extracting(receipt -> schema.validate(receipt).isEmpty())
                .contains(true, false);
        assertThat(receipts).allSatisfy(receipt -> {
            JsonFile file =
                    JsonFile.parse(FileState.read(Path.of("absent.json")).holding(receipt.toString()), Dialect.STRICT);
            assertThat(QualityShape.faultsIn(file).isEmpty())
                    .isEqualTo(schema.validate(receipt).isEmpty());
        });
    }
}
