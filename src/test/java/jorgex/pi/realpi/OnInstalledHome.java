package jorgex.pi.realpi;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.AfterParameterizedClassInvocation;
import org.junit.jupiter.params.BeforeParameterizedClassInvocation;

/** For tests that share one {@link InstalledHome} for each release. */
abstract class OnInstalledHome {
    static InstalledHome installed;

    final PiRelease pi;
    final PiHome home;
    final MockModel model;

    OnInstalledHome(PiRelease pi) {
        this.pi = pi;
        home = installed.home;
        model = installed.model;
    }

    @BeforeParameterizedClassInvocation
    static void install(PiRelease pi, @TempDir Path scratch) throws Exception {
        installed = new InstalledHome(pi, scratch);
    }

    @AfterParameterizedClassInvocation
    static void stopTheModel() {
        installed.close();
    }

    @AfterEach
    void putBack() throws IOException {
        installed.reset();
    }
}
