package jorgex.pi.agent.loading;

/** Where a theme or a skill comes from. Of two with one name, Pi takes the one that comes first here. */
public enum Origin {
    PROJECT_SETTING("project setting"),
    PROJECT("project"),
    USER_SETTING("your setting"),
    USER("yours"),
    PACKAGE("package"),
    BUILT_IN("built in"),
    /** The JorgeX theme as this program carries it, where Pi does not look. */
    PRODUCT("JorgeX");

    private final String description;

    Origin(String description) {
        this.description = description;
    }

    public String description() {
        return description;
    }
}
