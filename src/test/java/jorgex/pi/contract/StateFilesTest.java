package jorgex.pi.contract;

import static jorgex.pi.Sandbox.MAPPER;
import static org.assertj.core.api.Assertions.assertThat;

import com.networknt.schema.Schema;
import java.nio.file.Path;
import java.util.List;
import jorgex.pi.Sandbox;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

/** The schemas and the code give one verdict on state files that differ slightly from real ones. */
class StateFilesTest {
    private Sandbox home;

    @BeforeEach
    void writeEveryStateFile(@TempDir Path scratch) {
        home = new Sandbox(scratch);
        // Upgrade goes first because only it records policyVersion.
        home.succeed("upgrade");
        home.succeed("sync");
    }

    @ParameterizedTest
    @ValueSource(strings = {"sol", "experience", "permissions", "theme"})
    void theCodeRefusesExactlyTheReceiptsThatTheSchemaRefuses(String subject) {
        String name = "jorgex-pi/" + subject + "-lifecycle.v1.json";
        Schema schema = Contract.schema(subject + "Lifecycle");
        List<JsonNode> receipts = Mutations.all(MAPPER.readTree(home.read(name)));

        assertThat(receipts)
                .extracting(receipt -> schema.validate(receipt).isEmpty())
                .contains(true, false);
        assertThat(receipts).allSatisfy(receipt -> {
            home.write(name, receipt.toString());
            assertThat(home.run("cleanup", "--dry-run").errorCode())
                    .isEqualTo(schema.validate(receipt).isEmpty() ? "" : "INVALID_RECEIPT");
        });
    }

    /** The schema describes what is written, and the reader forgives more, so this holds one way only. */
    @Test
    void theCodeReadsEveryHistoryEntryThatTheSchemaAccepts() {
        String name = "jorgex-pi/history/2.json";
        Schema schema = Contract.schema("historyEntry");
        List<JsonNode> entries = Mutations.all(MAPPER.readTree(home.read(name)));
        List<JsonNode> valid = entries.stream()
                .filter(entry -> schema.validate(entry).isEmpty())
                .toList();

        assertThat(valid).isNotEmpty().hasSizeLessThan(entries.size()).allSatisfy(entry -> {
            home.write(name, entry.toString());
            assertThat(home.succeed("history", "--json").json().requiredAt("/result/damaged"))
                    .isEmpty();
        });
    }
}
