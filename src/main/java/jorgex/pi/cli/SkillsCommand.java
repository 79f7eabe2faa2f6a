package jorgex.pi.cli;

import java.util.List;
import java.util.function.Consumer;
import jorgex.pi.agent.Flaw;
import jorgex.pi.agent.PiHome;
import jorgex.pi.agent.loading.Setup;
import jorgex.pi.agent.loading.Skill;
import jorgex.pi.host.PiInstall;
import jorgex.pi.json.Json;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import tools.jackson.databind.node.ObjectNode;

@Command(name = "skills", description = "Show each skill, where it comes from, and whether Pi loads it.")
final class SkillsCommand extends SetupCommand {
    SkillsCommand() {
        super("skills");
    }

    @Override
    Consumer<Page> list(Setup setup, @Nullable PiInstall install, ObjectNode result) {
        List<Skill> skills = Skill.in(setup);
        PiHome home = setup.snapshot().home();
        result.putArray("skills")
                .addAll(skills.stream().map(SkillsCommand::json).toList());
        return page -> page.table(
                "Pi finds no skill.",
                List.of("Skill", "From", "State", "File", ""),
                skills.stream()
                        .map(skill -> List.of(
                                skill.name(),
                                skill.candidate().origin().description(),
                                skill.reach().description(),
                                home.nameOf(skill.file()),
                                skill.complaint() instanceof Flaw flaw ? flaw.predicate() : "")));
    }

    private static ObjectNode json(Skill skill) {
        return Json.object()
                .put("name", skill.name())
                .put("description", skill.description())
                .put("origin", Words.of(skill.candidate().origin()))
                .put("state", Words.of(skill.reach()))
                .put("path", skill.file().toString())
                .put("complaint", skill.complaint() instanceof Flaw flaw ? flaw.message() : null);
    }
}
