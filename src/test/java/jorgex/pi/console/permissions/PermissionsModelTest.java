package jorgex.pi.console.permissions;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import jorgex.pi.Sandbox;
import jorgex.pi.console.Bench;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PermissionsModelTest {
    @Test
    void noRuleLightsUpWhereNoneDecides(@TempDir Path scratch) {
        Sandbox home = new Sandbox(scratch).installed();
        home.succeed("sync");
        Bench bench = new Bench(home);
        PermissionsModel model = new PermissionsModel(bench.workspace());
        model.refresh();

        model.typed().set("dd x");
        bench.finishJobs();
        assertThat(model.lines().chosen().getValue().map(Line::text)).contains("dd *");

        model.typed().set("> x");
        bench.finishJobs();
        assertThat(model.answer().getValue().toString()).contains("No command could be made out");
        assertThat(model.lines().chosen().getValue()).isEmpty();

        home.write(Sandbox.POLICY, "{\"permission\": {\"bash\": \"allow\"}}");
        model.refresh();
        bench.finishJobs();
        assertThat(model.lines().chosen().getValue()).isEmpty();
    }
}
