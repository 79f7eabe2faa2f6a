package jorgex.pi.policy;

import jorgex.pi.agent.JsonFile;
import jorgex.pi.agent.PackageEntry;
import jorgex.pi.agent.PiHome;
import jorgex.pi.agent.Product;

/** The Pi extension that enforces the policy. Without it the policy is only a file. */
public final class PermissionSystem {
    private static final String NAME = "pi-permission-system";

    private PermissionSystem() {}

    /** Whether sound settings list neither it, from any source, nor the JorgeX package, which bundles it. */
    public static boolean isMissingFrom(JsonFile settings) {
        return PackageEntry.flawIn(settings) == null
                && PackageEntry.in(settings).stream().noneMatch(entry -> entry.isOf(NAME) || entry.isOf(Product.NAME));
    }

    public static String installCommand(PiHome home) {
        return home.commandHere("pi install npm:@gotgenes/" + NAME);
    }
}
