package jorgex.pi.activity.ues;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import jorgex.pi.Sandbox;
import jorgex.pi.agent.Sha256;
import jorgex.pi.agent.Snapshot;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

class EvidenceStoreTest {
    @Test
    void theBrokersFileIsReadOnceForAllReceipts(@TempDir Path scratch) throws IOException {
        Sandbox home = new Sandbox(scratch);
        EvidenceStore store = Ues.in(new Snapshot(home.home(), List.of())).store();
        home.write(store.blobOf(Sha256.of("passed")).toString(), "passed");
        Path broker = home.write("../project/.ues-cache/verification-broker-v1.json", """
                {"entries": {"%s": {"receipt": {"id": "r"}, "stdoutRef": "sha256:%s"}}}""".formatted(
                        Sha256.of("[\"make\",[]]"), Sha256.of("passed")));
        JsonNode receipt = Sandbox.MAPPER.readTree("{\"id\": \"r\", \"command\": \"make\", \"args\": []}");

        assertThat(store.keepsOutputOf(receipt)).isTrue();
        Files.delete(broker);
        assertThat(store.keepsOutputOf(receipt)).isTrue();
    }
}
