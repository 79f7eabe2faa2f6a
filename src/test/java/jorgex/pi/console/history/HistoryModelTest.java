package jorgex.pi.console.history;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.nio.file.Path;
import java.time.ZoneOffset;
import java.util.List;
import jorgex.pi.Sandbox;
import jorgex.pi.change.Diff;
import jorgex.pi.change.History;
import jorgex.pi.console.Bench;
import jorgex.pi.console.review.Diffs;
import jorgex.pi.console.state.Load;
import jorgex.pi.lifecycle.bundle.Companion;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

class HistoryModelTest {
    private static final String FIRST = "jorgex-pi/history/1.json";

    private Sandbox home;
    private Bench bench;
    private HistoryModel model;

    @BeforeEach
    void syncAndCleanUp(@TempDir Path scratch) {
        home = new Sandbox(scratch);
        home.write("settings.json", "{\"mine\": 1, \"theme\": \"dark\", \"quietStartup\": true}");
        home.succeed("sync", "--keep-model");
        home.succeed("cleanup");
        bench = new Bench(home);
        model = new HistoryModel(bench.workspace(), ZoneOffset.ofHours(2));
    }

    @Test
    void aUsersFileShowsOnlyItsEditedMembersAndOursItsLines() {
        read();
        List<Diffs.FileDiff> files = ((Detail.OfChange) detail()).diffs().files();

        assertThat(files).extracting(Diffs.FileDiff::name).containsExactly("settings.json", Sandbox.POLICY);
        assertThat(files.getFirst().diff().hunks().getFirst().lines())
                .containsExactly(
                        new Diff.Line(Diff.Kind.KEPT, 0, 0, "{"),
                        new Diff.Line(Diff.Kind.REMOVED, 0, 0, "  \"hideThinkingBlock\": true"),
                        new Diff.Line(Diff.Kind.KEPT, 0, 0, "}"));
        assertThat(files.getLast().diff().hunks().getFirst().lines().getFirst())
                .isEqualTo(new Diff.Line(Diff.Kind.REMOVED, 1, 0, "{"));
    }

    @Test
    void aChosenThemeShowsBothValues() {
        bench.workspace().committer().apply(bench.workspace().lifecycle().useTheme("light", null));
        read();
        Detail.OfChange change = (Detail.OfChange) detail();

        assertThat(change.moment().title()).isEqualTo("Theme chosen");
        assertThat(change.diffs().files().getFirst().diff().hunks().getFirst().lines())
                .extracting(Diff.Line::text)
                .containsExactly("{", "  \"theme\": \"dark\"", "  \"theme\": \"light\"", "}");
    }

    @Test
    void daysAreLocalAndTheChoiceOutlivesANewChange() {
        home.write(FIRST, home.read(FIRST).replaceFirst("\\d{13}", "1767222000000"));
        read();
        model.showChange(1);
        home.succeed("sync");

        assertThat(read()).extracting(Moment::key).containsExactly("3", "2", "1");
        Moment.Change chosen = (Moment.Change) detail().moment();
        assertThat(List.of(chosen.group(), chosen.time())).containsExactly("1 January 2026", "01:00");
    }

    @Test
    void theChoiceFollowsTheNewestChangeWhileItRestsThere() {
        read();
        home.succeed("sync");
        read();
        assertThat(detail().moment().key()).isEqualTo("3");

        model.showChange(1);
        model.showChange(3);
        home.succeed("cleanup");
        read();
        assertThat(detail().moment().key()).isEqualTo("4");
    }

    @Test
    void aDamagedEntryKeepsItsPlaceAndSaysWhere() {
        home.write(FIRST, "{\n\"schemaVersion\": 1,,");

        assertThat(read())
                .extracting(Moment::key, Object::getClass)
                .containsExactly(tuple("2", Moment.Change.class), tuple("1", Moment.Damaged.class));
        model.showChange(1);
        assertThat(((Detail.OfDamage) detail()).flaw().position().line()).isEqualTo(2);
    }

    @Test
    void aBackupKnowsItsChangeAndWhetherItIsInForce() {
        model.shelf().set(HistoryModel.Shelf.BACKUPS);
        read();
        Detail.OfBackup backup = (Detail.OfBackup) detail();
        assertThat(backup.moment().madeBy()).isEqualTo(2);
        assertThat(backup.isInForce()).isFalse();

        home.succeed("undo");
        read();
        assertThat(((Detail.OfBackup) detail()).isInForce()).isTrue();
        assertThat(backup.text().lines())
                .hasSameSizeAs(home.read(Sandbox.POLICY).lines().toList());
    }

    @Test
    void backupsShowThoughTheHistoryCannotBeRead() {
        home.write("jorgex-pi/history/3.journal.json", "{");

        assertThat(read()).singleElement().isInstanceOf(Moment.Unreadable.class);
        model.shelf().set(HistoryModel.Shelf.BACKUPS);
        assertThat(detail()).isInstanceOf(Detail.OfBackup.class);
    }

    @Test
    void anEntryStandsUndoneUntilItsUndoIsUndone() {
        home.succeed("undo");
        assertThat(undos())
                .containsExactly("3 undid 2, undone by 0", "2 undid 0, undone by 3", "1 undid 0, undone by 0");
        assertThat(((Moment.Change) detail().moment()).takenBack()).isEqualTo("change 2 (Cleanup)");
        assertThat(home.succeed("history").out()).contains("3  undo of 2  ", "(undone by 3)");

        home.succeed("undo");
        assertThat(undos()).startsWith("4 undid 3, undone by 0", "3 undid 2, undone by 4", "2 undid 0, undone by 0");
        JsonNode entries = home.succeed("history", "--json").json().at("/result/entries");
        assertThat(entries.findValues("undoes")).hasToString("[3, 2, null, null]");
        assertThat(entries.findValues("undoneBy")).hasToString("[null, 4, null, null]");
    }

    @Test
    void anUndoNamesTheEntryThatItWasAskedForThoughThatIsLost() {
        home.succeed("sync");
        home.succeed("undo", "1");
        home.write(FIRST, "{");
        read();

        assertThat(((Moment.Change) detail().moment()).takenBack()).isEqualTo("change 1");
    }

    @Test
    void oneHistoryParsesEachEntryOnce() {
        History history = bench.workspace().committer().history();
        var first = history.entries().toList().getLast();
        home.write(FIRST, "{");

        assertThat(history.damage()).isEmpty();
        assertThat(history.entry(1)).isSameAs(first);
    }

    @Test
    void anInstallShowsTheUsersFilesAndNotThoseOfOurPackage() {
        home.fetched(Companion.values()).succeed("install");
        read();

        assertThat(((Detail.OfChange) detail()).diffs().files())
                .extracting(Diffs.FileDiff::name)
                .containsExactlyInAnyOrder("settings.json", "models.json", Sandbox.POLICY);
    }

    private List<Moment> read() {
        model.refresh();
        bench.finishJobs();
        return model.selection().items().getValue();
    }

    private List<String> undos() {
        return read().stream()
                .map(Moment.Change.class::cast)
                .map(change -> change.key() + " undid " + change.entry().undoes() + ", undone by " + change.undoneBy())
                .toList();
    }

    private Detail detail() {
        bench.finishJobs();
        return ((Load.Ready<Detail>) model.detail().getValue()).value();
    }
}
