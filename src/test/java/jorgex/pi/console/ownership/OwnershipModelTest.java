package jorgex.pi.console.ownership;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import jorgex.pi.Sandbox;
import jorgex.pi.console.Bench;
import jorgex.pi.console.state.Load;
import jorgex.pi.lifecycle.Ownership;
import jorgex.pi.lifecycle.Ownership.AtCleanup;
import jorgex.pi.lifecycle.Ownership.Owner;
import jorgex.pi.lifecycle.Receipt;
import jorgex.pi.lifecycle.Untouched;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OwnershipModelTest {
    private static final String EXPERIENCE = "jorgex-pi/experience-lifecycle.v1.json";

    private Sandbox home;
    private Bench bench;
    private OwnershipModel model;

    @BeforeEach
    void sync(@TempDir Path scratch) {
        home = new Sandbox(scratch);
        home.write("settings.json", "{\n  \"quietStartup\": true,\n  \"httpProxy\": \"hunter\"\n}\n");
        home.succeed("sync");
        bench = new Bench(home);
        model = new OwnershipModel(bench.workspace());
    }

    @Test
    void eachOwnerHasItsReasonAndLookingWritesNothing() {
        home.write("settings.json", home.read("settings.json").replace("JorgeX", "dark"));
        Map<String, String> before = home.allFiles();

        assertThat(read().tally()).isEqualTo("6 ours · 1 yours · 1 released");
        assertThat(row("quietStartup").reason()).contains("equals our default");
        assertThat(row("theme").reason()).contains("you have changed it");
        assertThat(List.of(row("theme").current(), row("theme").managed())).containsExactly("\"dark\"", "\"JorgeX\"");
        assertThat(row("theme").atCleanup()).isEqualTo(AtCleanup.RELEASE);
        assertThat(row("hideThinkingBlock").cleanupStep()).isEqualTo("Unset hidden thinking");
        assertThat(read().toString()).contains("httpProxy").doesNotContain("hunter");
        assertThat(home.allFiles()).isEqualTo(before);
    }

    @Test
    void aThemeThatTheUserChoseIsTheirs() {
        bench.workspace().committer().apply(bench.workspace().lifecycle().useTheme("dark", null));
        read();

        assertThat(row("theme").owner()).isEqualTo(Owner.YOURS);
        assertThat(row("theme").lastChange().action().sentence()).isEqualTo("Set the theme to dark");
    }

    @Test
    void brokenSettingsComeFirstAndLeaveOnlyTheirOwnFieldsUnknown() {
        home.write("settings.json", "{\n  \"apiKey\": \"hunter\",\n}\n");

        assertThat(read().tally()).isEqualTo("3 ours · 5 unknown");
        Subject.Broken broken = (Subject.Broken) chosen();
        assertThat(broken.excerpt().lines()).containsExactly("{", "  \"apiKey\": \"••••••••\",", "}");
        assertThat(broken.excerpt().mark().row()).isEqualTo(1);
        assertThat(row("permissions.config").atCleanup()).isEqualTo(AtCleanup.UNKNOWN);
        assertThat(home.run("ownership", "--json").errorCode()).isEqualTo("INVALID_JSON");
    }

    @Test
    void anInvalidReceiptIsMarkedAndItsValuesStillShow() {
        home.write(EXPERIENCE, home.read(EXPERIENCE).replace("JorgeX", "dark"));

        assertThat(read().tally()).isEqualTo("5 ours · 3 unknown");
        Subject.OurReceipt invalid = (Subject.OurReceipt) chosen();
        assertThat(invalid.excerpt().lines().get(invalid.excerpt().mark().row()))
                .contains("\"theme\": \"dark\"");
        assertThat(row("theme").current()).isEqualTo("\"JorgeX\"");
        assertThat(Subject.keyOf(row("theme").doubt().path())).isEqualTo(invalid.key());
    }

    @Test
    void theChoiceOutlivesAnEditAndAReceiptIsReadable() {
        read();
        model.selection().choose(Subject.keyOf(home.path(EXPERIENCE)));
        home.write("models.json", "{");
        read();

        assertThat(((Subject.OurReceipt) chosen()).receipt().claims())
                .containsExactly(
                        new Receipt.Claim("Theme", "\"JorgeX\""), new Receipt.Claim("Hidden thinking", "true"));
        assertThat(row("theme").owner()).isEqualTo(Owner.OURS);
        assertThat(bench.workspace().sources().paths()).contains(home.path("models.json"), home.path(EXPERIENCE));
    }

    @Test
    void theUntouchedPathsAreTheContractsInThisHome() {
        home.write("mcp.json", "{}");

        assertThat(((Subject.NeverTouched) read().subjects().getLast()).paths())
                .doesNotHaveDuplicates()
                .contains(
                        new Untouched("user", home.path("mcp.json"), true),
                        new Untouched("engram", home.path("../home/.engram"), false),
                        new Untouched("pi-web-access", home.path("../home/.config/pi/web-search.json"), false));
    }

    private OwnershipModel.Report read() {
        model.refresh();
        bench.finishJobs();
        return ((Load.Ready<OwnershipModel.Report>) model.report().getValue()).value();
    }

    private Subject chosen() {
        return model.selection().chosen().getValue().orElseThrow();
    }

    private Ownership.Row row(String target) {
        return model.selection().items().getValue().stream()
                .filter(subject -> subject.key().equals(target))
                .map(subject -> ((Subject.Managed) subject).row())
                .findAny()
                .orElseThrow();
    }
}
