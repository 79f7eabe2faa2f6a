package jorgex.pi.realpi;

import java.nio.file.Path;

/** The Pi releases that {@code scripts/real-pi} installs. */
public enum PiRelease {
    V0_84_2("0.84.2"),
    V0_85_1("0.85.1"),
    V1_11_0("1.11.0");

    private final String version;

    PiRelease(String version) {
        this.version = version;
    }

    public String version() {
        return version;
    }

    Path program() {
        return modules().resolve(".bin/pi");
    }

    Path packageRoot() {
        return modules().resolve("@earendil-works/pi-coding-agent");
    }

    private Path modules() {
        return Installed.realPi().resolve("pi-" + version).resolve("node_modules");
    }

    @Override
    public String toString() {
        return "Pi " + version;
    }
}
