package jorgex.pi.lifecycle;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import jorgex.pi.agent.Flaw;
import jorgex.pi.agent.Snapshot;
import jorgex.pi.json.Json;
import org.jspecify.annotations.Nullable;

/** One of the receipts in people's words. An absent or flawed one claims nothing. */
public record Receipt(
        String title,
        String purpose,
        Path path,
        boolean isAbsent,
        List<Claim> claims,
        @Nullable Flaw flaw) {
    /** Something that we wrote, and what it is recognised by. */
    public record Claim(String subject, String detail) {}

    public static List<Receipt> in(Snapshot snapshot) {
        ModelReceipt model = ModelReceipt.in(snapshot);
        ExperienceReceipt experience = ExperienceReceipt.in(snapshot);
        PolicyReceipt policy = PolicyReceipt.in(snapshot);
        ThemeReceipt theme = ThemeReceipt.in(snapshot);
        InstallReceipt install = InstallReceipt.in(snapshot);
        return List.of(
                new Receipt(
                        "Model receipt",
                        "Records the model defaults that we wrote, and what we made to hold our values.",
                        model.file().path(),
                        model.file().isAbsent(),
                        model.flaw() == null ? described(model.claims()) : List.of(),
                        model.flaw()),
                new Receipt(
                        "Experience receipt",
                        "Records that the first sync has happened, and which of its three values we wrote.",
                        experience.file().path(),
                        experience.file().isAbsent(),
                        described(experience.claims()),
                        experience.flaw()),
                new Receipt(
                        "Policy receipt",
                        "Records that the default policy has been offered, and its hash while it is ours.",
                        policy.file().path(),
                        policy.file().isAbsent(),
                        hashed(PolicyFile.LABEL, policy.sha256()),
                        policy.flaw()),
                new Receipt(
                        "Theme receipt",
                        "Records the hash of the JorgeX theme file while it is ours.",
                        theme.file().path(),
                        theme.file().isAbsent(),
                        hashed(ThemeFile.LABEL, theme.sha256()),
                        theme.flaw()),
                new Receipt(
                        "Install receipt",
                        "Records the packages that install listed, and the hash of each file that it placed.",
                        install.file().path(),
                        install.file().isAbsent(),
                        installed(install),
                        install.flaw()));
    }

    private static List<Claim> installed(InstallReceipt receipt) {
        List<Claim> claims = new ArrayList<>();
        receipt.entries()
                .forEach(entry -> claims.add(new Claim(
                        "An entry in packages", (entry.isString() ? entry : entry.path("source")).stringValue())));
        if (!receipt.hashes().isEmpty()) {
            claims.add(
                    receipt.hasPackage()
                            ? new Claim(
                                    "The package and the guard",
                                    receipt.hashes().size() + " files")
                            : new Claim("The guard", "1 file"));
        }
        return List.copyOf(claims);
    }

    private static List<Claim> described(Set<String> claims) {
        List<Claim> described = new ArrayList<>();
        for (ManagedField field : ManagedField.values()) {
            if (claims.contains(field.target())) {
                described.add(new Claim(Sentences.subject(field.label()), Json.compact(field.value())));
            }
        }
        for (ManagedField.Container container : ManagedField.CONTEXT_WINDOW.containers()) {
            if (claims.contains(container.target())) {
                described.add(
                        new Claim("An object that we made", container.path().getLast()));
            }
        }
        for (ConfigFile file : ConfigFile.values()) {
            if (claims.contains(file.key)) {
                described.add(new Claim("A file that we made", file.fileName()));
            }
        }
        return List.copyOf(described);
    }

    private static List<Claim> hashed(String label, @Nullable String sha256) {
        return sha256 == null
                ? List.of()
                : List.of(new Claim(Sentences.subject(label), "SHA-256 " + sha256.substring(0, 12) + "…"));
    }
}
