package jorgex.pi.health.deep;

import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import jorgex.pi.agent.PiHome;
import jorgex.pi.agent.Product;
import jorgex.pi.agent.Release;
import jorgex.pi.agent.Snapshot;
import jorgex.pi.agent.loading.Setup;
import jorgex.pi.change.Excerpt;
import jorgex.pi.host.ModelChoice;
import jorgex.pi.host.PiInstall;
import jorgex.pi.json.Position;
import org.jspecify.annotations.Nullable;

/** What the deep checks find in one home, the gravest first. They read files only, so Pi need not be able to start. */
public record Diagnosis(Setup setup, @Nullable PiInstall pi, ModelChoice models, List<Finding> findings) {
    private static final List<DeepCheck> CHECKS = List.of(
            // Files that Pi reads
            AgentDirectory::examine,
            SettingsFiles::examine,
            SettingNames::examine,
            SettingValues::examine,
            ModelsFile::examine,
            DefaultModel::examine,
            PiFiles::examine,
            CompanionFiles::examine,
            StackFiles::examine,
            Themes::examine,
            // Packages, MCP servers and skills
            PackageShapes::examine,
            PackageEntries::examine,
            PackageClashes::examine,
            OurPackage::examine,
            McpServerFaults::examine,
            Context7Obstacle::examine,
            EngramSetUp::examine,
            SkillFaults::examine,
            // The permission policy
            Enforcement::examine,
            PolicyFiles::examine,
            PolicyRules::examine,
            // Locks, our own records and secrets
            StuckLocks::examine,
            OurRecords::examine,
            ExposedSecrets::examine,
            // Last, once the others have searched
            ClosedDirectories::examine);

    /** Nobody reads more than these of one kind. */
    private static final int MOST_FROM_A_CHECK = 50;

    public static Diagnosis of(Snapshot snapshot, Product product, @Nullable PiInstall pi, Instant now) {
        Patient patient = Patient.of(snapshot, product, pi, now);
        List<Finding> findings = CHECKS.stream()
                .flatMap(check -> bounded(check.examine(patient)))
                .sorted(Comparator.comparing(Finding::severity))
                .toList();
        return new Diagnosis(patient.setup(), pi, patient.models(), findings);
    }

    private static Stream<Finding> bounded(Stream<Finding> all) {
        List<Finding> findings = new ArrayList<>(all.limit(MOST_FROM_A_CHECK * 10L)
                .sorted(Comparator.comparing(Finding::severity))
                .limit(MOST_FROM_A_CHECK + 1)
                .toList());
        if (findings.size() > MOST_FROM_A_CHECK) {
            Finding next = findings.removeLast();
            String message = "The check for " + next.check() + " stopped after " + MOST_FROM_A_CHECK + " findings.";
            Finding more = Finding.of(
                            Severity.UNKNOWN, "more-findings", "There is more", message, "Mend those, and check again.")
                    .about(next.check());
            findings.add(next.path() instanceof Path path ? more.at(path) : more);
        }
        return findings.stream();
    }

    public PiHome home() {
        return setup.snapshot().home();
    }

    /** Whose rules were applied. */
    public String basis() {
        Release release = setup.release();
        if (pi == null) {
            return "No Pi was found, so by the rules of Pi " + release.version();
        }
        return "Pi " + pi.version()
                + (pi.version().equals(release.version()) ? "" : ", by the rules of " + release.version());
    }

    /** A finding's file and line for people; empty if it has none. */
    public String placeOf(Finding finding) {
        Path path = finding.path();
        return path == null
                ? ""
                : home().environment().abbreviate(path) + (finding.position() == null ? "" : ", " + finding.position());
    }

    /** The masked lines around a finding. Only JSON can be masked well enough to be shown. */
    public @Nullable Excerpt evidenceFor(Finding finding, int context) {
        return finding.path() instanceof Path path
                        && finding.position() instanceof Position place
                        && path.toString().endsWith(".json")
                ? Excerpt.around(setup.snapshot().file(path), place, context)
                : null;
    }

    public long count(Severity severity) {
        return findings.stream()
                .filter(finding -> finding.severity() == severity)
                .count();
    }

    /** One line for people, which answers whether the next start of Pi will work and be protected. */
    public String verdict() {
        long errors = count(Severity.ERROR);
        long warnings = count(Severity.WARNING);
        if (errors > 0) {
            return errors == 1 ? "One thing needs mending" : errors + " things need mending";
        }
        if (warnings > 0) {
            return "Pi will start, but " + (warnings == 1 ? "one thing needs" : warnings + " things need") + " a look";
        }
        if (count(Severity.UNKNOWN) > 0) {
            return "No fault found, but not all could be checked";
        }
        return pi == null ? "No fault found in the files" : "All is well";
    }
}
