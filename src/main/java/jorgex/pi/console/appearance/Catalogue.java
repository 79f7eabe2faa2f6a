package jorgex.pi.console.appearance;

import java.nio.file.Path;
import jorgex.pi.agent.Snapshot;
import jorgex.pi.branding.HeaderFacts;
import jorgex.pi.console.state.Workspace;
import jorgex.pi.host.PiInstall;
import jorgex.pi.host.PiSearch;
import jorgex.pi.theme.Gallery;
import org.jspecify.annotations.Nullable;

/** All that the page reads from disk. */
record Catalogue(Gallery gallery, PiSearch pi, HeaderFacts facts) {
    static Catalogue read(Workspace workspace, @Nullable Path piLocation) {
        Snapshot snapshot = workspace.look();
        PiSearch pi = PiSearch.of(snapshot, piLocation);
        PiInstall install = pi.install();
        Gallery gallery = Gallery.of(snapshot, workspace.product(), install);
        gallery.directories().forEach(workspace.sources()::follow);
        return new Catalogue(gallery, pi, HeaderFacts.read(snapshot, install == null ? null : install.version()));
    }
}
