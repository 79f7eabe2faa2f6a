package jorgex.pi.health.deep;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import jorgex.pi.agent.Flaw;
import jorgex.pi.agent.loading.Reach;
import jorgex.pi.agent.loading.Skill;
import jorgex.pi.json.Secrets;
import org.jspecify.annotations.Nullable;

/** Skills that Pi warns of, leaves out, or takes another for. */
final class SkillFaults {
    private SkillFaults() {}

    static Stream<Finding> examine(Patient patient) {
        List<Skill> skills = Skill.in(patient.setup());
        Stream<Finding> unsearched = Optional.ofNullable(patient.setup().searchFlaw()).stream()
                .map(flaw -> Finding.of(
                        Severity.UNKNOWN,
                        "search-limit",
                        "A directory was not searched",
                        flaw,
                        "Its skills and themes are unchecked.",
                        patient.home()));
        return Stream.concat(skills.stream().flatMap(skill -> Stream.ofNullable(examine(skill, patient))), unsearched);
    }

    private static @Nullable Finding examine(Skill skill, Patient patient) {
        if (skill.shadowedBy() instanceof Path winner) {
            String message = "Two skills are named " + Secrets.maskName(skill.name()) + ". Pi loads "
                    + patient.nameOf(winner) + ", and not this one.";
            return Finding.of(
                            Severity.INFO,
                            "skill-shadowed",
                            "Two skills share a name",
                            message,
                            "Rename one, unless the first is meant to replace this.")
                    .at(skill.file());
        }
        Flaw complaint = skill.complaint();
        if (complaint == null || (skill.reach() != Reach.FOUND && skill.reach() != Reach.REJECTED)) {
            return null;
        }
        if (complaint.isPastOurLimits()) {
            return Finding.of(
                    Severity.UNKNOWN,
                    "skill-rejected",
                    "A skill is too large to check",
                    complaint,
                    "Pi may still load it.",
                    patient.home());
        }
        return skill.reach() == Reach.REJECTED
                ? Finding.of(
                        Severity.WARNING,
                        "skill-rejected",
                        "Pi leaves a skill out",
                        complaint,
                        "Pi does not load the skill.",
                        patient.home())
                : Finding.of(
                        Severity.INFO,
                        "skill-irregular",
                        "Pi warns of a skill",
                        complaint,
                        "Pi loads it, with a warning at start.",
                        patient.home());
    }
}
