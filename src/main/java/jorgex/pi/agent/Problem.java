package jorgex.pi.agent;

/** Why something cannot go on: a code for programs, and two sentences for people that never quote a file. */
public record Problem(String code, String message, String remedy) {
    public Refusal refusal() {
        return new Refusal(this, false);
    }

    /** The message and the remedy, as one line. */
    public String inOneLine() {
        return message + " " + remedy;
    }
}
