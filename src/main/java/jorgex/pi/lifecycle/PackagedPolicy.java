package jorgex.pi.lifecycle;

import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import jorgex.pi.agent.FileState;
import jorgex.pi.agent.Flaw;
import jorgex.pi.agent.JsonFile;
import jorgex.pi.agent.PackageEntry;
import jorgex.pi.agent.Product;
import jorgex.pi.agent.Refusal;
import jorgex.pi.agent.Registration;
import jorgex.pi.agent.Snapshot;
import jorgex.pi.json.Dialect;

/** The default policy: the registered package's if it is on disk, so that its runner and this one agree, or ours. */
public record PackagedPolicy(String text, String version) {
    private static final String ASSET = "permissions/defaults.json";
    private static final String REMEDY = "Install the package or program that holds it again.";

    /** Whether the policy in place is ours, and an upgrade would replace it. */
    public static boolean hasMovedOn(Snapshot snapshot, Product product) {
        FileState policy = snapshot.file(snapshot.home().policy());
        try {
            return !in(snapshot, product).text.equals(policy.text())
                    && PolicyReceipt.in(snapshot).standingOf(policy) == Standing.OURS;
        } catch (Refusal _) {
            // With no default to go by, there is nothing to upgrade to.
            return false;
        }
    }

    static PackagedPolicy in(Snapshot snapshot, Product product) {
        Path installed =
                snapshot.home().npmPackage(Product.NAME).resolve("assets").resolve(ASSET);
        if (!snapshot.file(installed).isAbsent()) {
            Flaw settingsFlaw = snapshot.settings().flaw();
            if (settingsFlaw != null) {
                throw settingsFlaw.inConfig().refusal();
            }
            PackageEntry entry = Registration.in(snapshot).entry();
            if (entry != null && !entry.isPlaced()) {
                return read(snapshot, installed, Objects.requireNonNull(entry.version()));
            }
        }
        return read(snapshot, product.asset(ASSET), product.version());
    }

    private static PackagedPolicy read(Snapshot snapshot, Path path, String version) {
        JsonFile file = snapshot.json(path, Dialect.POLICY);
        String text = file.state().text();
        if (text != null && file.value().path("permission").isObject()) {
            return new PackagedPolicy(text, version);
        }
        String code = switch (file.state().kind()) {
            case PRESENT -> "INVALID_DEFAULTS";
            case TOO_LARGE -> "DEFAULTS_TOO_LARGE";
            case ABSENT, NOT_A_FILE, UNREADABLE -> "READ_DEFAULTS_FAILED";
        };
        throw file.misshapen(List.of(), "is not a usable default policy", REMEDY)
                .as(code)
                .refusal();
    }
}
