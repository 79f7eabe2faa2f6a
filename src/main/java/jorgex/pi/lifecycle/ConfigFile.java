package jorgex.pi.lifecycle;

import java.nio.file.Path;
import jorgex.pi.agent.JsonFile;
import jorgex.pi.agent.PiHome;
import jorgex.pi.agent.Snapshot;

/** The two files of the user's in which we keep fields. */
public enum ConfigFile {
    SETTINGS("settings"),
    MODELS("models");

    /** The file's name in the model receipt. */
    final String key;

    ConfigFile(String key) {
        this.key = key;
    }

    /** The file's name on disk, in actions and in claims. */
    public String fileName() {
        return key + ".json";
    }

    public Path path(PiHome home) {
        return this == SETTINGS ? home.settings() : home.models();
    }

    JsonFile in(Snapshot snapshot) {
        return this == SETTINGS ? snapshot.settings() : snapshot.models();
    }
}
