package jorgex.pi.cli;

import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import jorgex.pi.agent.Flaw;
import jorgex.pi.agent.Snapshot;
import jorgex.pi.agent.loading.Setup;
import jorgex.pi.health.Inspection.Failure;
import jorgex.pi.host.PiInstall;
import jorgex.pi.json.Json;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import tools.jackson.databind.node.ObjectNode;

/** A command that lists something that Pi loads. It fails if Pi cannot read what the list rests on. */
abstract class SetupCommand extends ReportingCommand {
    @Mixin
    PiOption pi = new PiOption();

    SetupCommand(String name) {
        super(name);
    }

    /** Fills in the result, and returns the same as text. */
    abstract Consumer<Page> list(Setup setup, @Nullable PiInstall install, ObjectNode result);

    @Override
    final Reply reply(Context context) {
        Snapshot snapshot = context.committer().look();
        PiInstall install = pi.search(snapshot).install();
        Setup setup = PiInstall.setupOf(snapshot, install);
        ObjectNode result = Json.object().put("release", setup.release().version());
        Consumer<Page> text = list(setup, install, result);
        Stream<Flaw> denials = snapshot.filesRead().stream().flatMap(file -> Stream.ofNullable(file.denial()));
        List<Flaw> flaws = Stream.of(
                        setup.scopesInEffect().stream()
                                .flatMap(scope ->
                                        Stream.ofNullable(scope.settings().flaw())),
                        setup.closures().stream(),
                        denials)
                .flatMap(each -> each)
                .distinct()
                .toList();
        return new Reply(
                result,
                flaws.isEmpty()
                        ? null
                        : new Failure("settings", flaws.getFirst().inConfig()),
                page -> {
                    flaws.forEach(flaw -> page.line(Page.Ink.RED, flaw.message())
                            .line(flaw.remedy() + " Until then, this is what Pi is left with.")
                            .line(""));
                    text.accept(page);
                });
    }
}
