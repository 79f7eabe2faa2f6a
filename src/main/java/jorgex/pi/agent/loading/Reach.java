package jorgex.pi.agent.loading;

/** Whether Pi comes to a theme or a skill, and if not, why. */
public enum Reach {
    FOUND("available", "Pi finds it by name."),
    SHADOWED("shadowed", "Pi takes another of this name instead."),
    REJECTED("rejected", "Your Pi cannot load it."),
    SWITCHED_OFF("switched off", "A filter in the settings leaves it out."),
    UNTRUSTED("project not trusted", "Pi reads it only once you trust the project."),
    WRONG_VERSION("wrong version", "The installed package is not the version that the settings pin."),
    NOT_INSTALLED("not installed", "It is not among Pi's themes yet.");

    private final String description;
    private final String explanation;

    Reach(String description, String explanation) {
        this.description = description;
        this.explanation = explanation;
    }

    public String description() {
        return description;
    }

    public String explanation() {
        return explanation;
    }
}
